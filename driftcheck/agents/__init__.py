"""Hooks for coding agents: one policy, and a thin adapter for each client."""
