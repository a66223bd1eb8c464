"""Parses source code, once for each version of a file, into one tree for all languages."""
