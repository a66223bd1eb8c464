"""Reads Python. libcst decides; plain text rules files out, and stands in where libcst cannot parse."""
