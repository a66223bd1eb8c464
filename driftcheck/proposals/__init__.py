"""Checks a proposal in prose against the decisions, before any code exists."""
