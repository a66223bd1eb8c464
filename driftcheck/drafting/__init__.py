"""Drafts a decisions table from the stack that a repository already uses."""
