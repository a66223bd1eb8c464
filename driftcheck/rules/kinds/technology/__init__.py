"""A chosen technology: its rivals stay out, it stays declared, and it stays at its stated major version."""
