"""Dependency policy: the standard library only, a freeze, or an allow-list."""
