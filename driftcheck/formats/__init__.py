"""Data formats as flat entries with line numbers, read as far as a broken file allows."""
