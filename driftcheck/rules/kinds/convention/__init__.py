"""Named, built-in rules that wording switches on. They are data, in `catalog/data/conventions/`."""
