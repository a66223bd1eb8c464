"""Schema: the database's tables stay as they are, or only grow."""
