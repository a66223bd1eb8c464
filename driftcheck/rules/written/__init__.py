"""Rules that a person or a planning agent wrote for a row. docs/rules.md teaches the language."""
