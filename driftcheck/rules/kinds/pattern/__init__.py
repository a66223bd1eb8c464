"""Ways of writing code that show in its shape, and the implementation language."""
