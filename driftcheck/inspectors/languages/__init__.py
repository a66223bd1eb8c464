"""One module per language. Each has `HIDING`, the pattern of its comments and strings, and `imports`."""
