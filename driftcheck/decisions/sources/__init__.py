"""The places beyond the usual ones where decisions live: one module each, listed in `registry`."""
