"""The formats that decisions are kept in: one module each, listed in `registry`."""
