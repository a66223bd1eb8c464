"""Gathers the decisions and the configuration, and compiles them into the rules to enforce."""
