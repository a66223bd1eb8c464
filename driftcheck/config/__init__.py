"""Reads `.driftcheck.yaml` and the rule blocks of a decisions file."""
