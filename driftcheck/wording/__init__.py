"""Reads a sentence for what it chooses, allows, rejects or only mentions."""
