"""API stability: what callers could use at the baseline must still work."""
