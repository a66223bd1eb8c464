"""The result of a run, and one module per way to print it."""
