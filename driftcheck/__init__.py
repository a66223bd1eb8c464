"""Checks that the code a coding agent writes still agrees with the decisions it locked."""

__version__ = "0.1.0"
