"""Placement: what may be imported or done where."""
