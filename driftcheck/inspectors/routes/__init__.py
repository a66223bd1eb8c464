"""The HTTP routes that one file declares, and the routers that they hang from."""
