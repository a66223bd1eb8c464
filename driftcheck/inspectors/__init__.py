"""Turns one file into facts. Nothing here knows of decisions."""
