"""Reads decisions from Markdown: tables, lists, entries under headings, and ADRs."""
