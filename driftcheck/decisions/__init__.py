"""Finds decision records in any layout and reads them into one model."""
