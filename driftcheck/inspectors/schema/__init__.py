"""What one file declares of a database schema, or does to one."""
