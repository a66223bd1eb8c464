"""Undoes major drift, having backed it up, and undoes that again on request."""
