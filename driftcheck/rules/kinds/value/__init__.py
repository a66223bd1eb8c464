"""Locked values: constants, settings, ports and base images."""
