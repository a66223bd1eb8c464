"""Switches `discover` on in the project's configuration."""

import os

from driftcheck.basics.errors import DriftcheckError
from driftcheck.basics.storage import write_atomically
from driftcheck.config.editor import with_discover
from driftcheck.config.model import CONFIG_NAMES
from driftcheck.decisions.model import Document


def save_discover(root: str, config: Document | None) -> None:
    name = config.path if config else CONFIG_NAMES[0]
    place = os.path.realpath(os.path.join(root, name))
    if not place.startswith(os.path.join(root, "")):
        raise DriftcheckError(f"{name} is a link that leads out of the repository, so it is not written")
    write_atomically(place, with_discover(config.data if config else None))
