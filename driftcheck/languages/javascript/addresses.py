"""The packages that are loaded by their address."""

import re

from driftcheck.catalog.loader import vocabulary


def package_at(address: str) -> str | None:
    """The import that a CDN's address, or Deno's `npm:` or `jsr:` form, stands for."""
    for pattern in vocabulary("paths")["package_addresses"]:
        if found := re.match(rf"(?:https?:)?(?://)?{pattern}", address):
            return found[1]
    return None
