"""What both placement rules ask of places: which files they hold, and how a finding names them."""

from collections.abc import Iterable

from driftcheck.basics.text import listed
from driftcheck.catalog.file_types import is_migration, is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.places import Place, is_tooling_path


def any_holds(places: Iterable[Place], path: str) -> bool:
    return any(place.holds(path) for place in places)


def is_layered(path: str, places: Iterable[Place]) -> bool:
    """Whether the file must keep to the layers.

    Tests, migrations and scripts reach across every layer, unless the row itself speaks of them.
    """
    file_type = language_of(path).name
    if not file_type or file_type in vocabulary("placement")["unlayered_files"]:
        return False
    if not (is_tooling_path(path) or is_test(path) or is_migration(path)):
        return True
    for place in places:
        if place.holds(path) and any(_is_for_such_files(f"{name}/", path) for name in place.names):
            return True
    return False


def _is_for_such_files(folder: str, path: str) -> bool:
    """Whether the folder's name speaks of tests, migrations or scripts like the one at the path."""
    if is_test(path):
        return is_test(folder)
    return is_migration(folder) or folder.partition("/")[0] == path.partition("/")[0]


def labels_of(places: Iterable[Place]) -> str:
    return listed([place.label for place in places])


def with_exceptions(summary: str, excepted: tuple[Place, ...]) -> str:
    if excepted:
        return f"{summary}, except {labels_of(excepted)}"
    return summary


def reason_for(summary: str) -> str:
    return f"The row says {summary}, and a crossed boundary changes the architecture."
