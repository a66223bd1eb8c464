"""Puts a plan and a change together and reaches a verdict."""
