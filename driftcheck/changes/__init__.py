"""Reads from git what changed between two trees."""
