"""Naming conventions for code, files, tables and routes."""
