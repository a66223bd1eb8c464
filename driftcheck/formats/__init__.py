"""One reader for each data format. Each gives line numbers, and reads as far as a broken file allows."""
