"""Reads the names in a placement sentence: places, technologies, modules and kinds of work."""

import re
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from driftcheck.catalog.ecosystems import ecosystems, is_standard_module
from driftcheck.catalog.file_types import language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.kinds.placement.targets import Target
from driftcheck.rules.phrasing import any_of, unmasked
from driftcheck.rules.places import Place, named_place

T = TypeVar("T")

_JOINER = r"(?i),? (?:and/or|and|or|nor|&|\+|/) |, "
_NAME = r"[\w@.*~:/\\\[\]-]+"


class Names:
    def __init__(self, catalog: Catalog, of_imports: bool, of_boundaries: bool) -> None:
        """The flags say whether the sentence speaks of importing, and whether its subject is a boundary."""
        self._catalog = catalog
        self.of_imports = of_imports
        self._of_boundaries = of_boundaries

    def places(self, text: str) -> list[Place | None]:
        return _each(text, self.place)

    def targets(self, text: str) -> list[Target | None]:
        return _each(text, self.target)

    def place(self, item: str) -> Place | None:
        item = _trimmed(item)
        bare = re.sub(rf"(?i) {any_of(vocabulary('placement')['place_nouns'])}$", "", item)
        if layer := layer_named(item) or layer_named(bare):
            return Place(item, tuple(layer["folders"]), is_layer=True)
        name = unmasked(bare)
        if (
            not re.fullmatch(_NAME, name)
            or not re.search(r"[^\W\d]", name)
            or re.match(r"/\w+/[:{]|/api\b|\w+://", name)
        ):
            return None
        is_other_file = (
            "/" in name and re.fullmatch(r"[a-z]{1,4}", suffix_of(name)) and not language_of(name).name
        )
        if is_other_file or bare.lower() in vocabulary("placement")["no_place"]:
            return None
        is_evident = self.of_imports and self._of_boundaries and name.islower()
        return (
            named_place(name)
            if bare.startswith("`") or _is_path(name) or bare != item or is_evident
            else None
        )

    def target(self, item: str) -> Target | None:
        item = _trimmed(item)
        for label, concern in vocabulary("placement")["concerns"].items():
            if item.lower() in concern["say"]:
                fields: dict[str, Any] = {
                    key: tuple(v) if isinstance(v, list) else v for key, v in concern.items() if key != "say"
                }
                folder = self.place(item) if self.of_imports and layer_named(item) else None
                return Target(label, folder, is_work=not self.of_imports and label != "a framework", **fields)
        layer = layer_named(item)
        if layer and layer.get("vague") and not self.of_imports:
            return None
        return (None if layer else self._outside(item)) or self._own(item)

    def _own(self, item: str) -> Target | None:
        place = self.place(item)
        if place is None:
            return None
        name = place.text
        if place.is_layer or name.endswith("/") or language_of(name).name:
            return Target(name if place.is_layer else f"`{name}`", place)
        # `legacy` or `acme.billing` may be a folder or a package. In other company it may be any identifier.
        is_package = bool(re.search(r"[@/-]", name))
        if not (is_package or self.of_imports or (self._of_boundaries and name.islower())):
            return None
        return Target(f"`{name}`", place, modules=(name.removesuffix("/*"),))

    def _outside(self, item: str) -> Target | None:
        bare = re.sub(rf"(?i) {any_of(vocabulary('placement')['technology_nouns'])}$", "", item)
        name, literal = unmasked(bare).removesuffix("()").removeprefix("node:"), bare.startswith("`")
        if name in vocabulary("placement")["symbols"] and (literal or name == "fetch" or not name.isalpha()):
            return Target(f"`{name}`", symbols=(name,))
        if name.endswith("/") or (literal and (layer_named(name) or language_of(name).name)):
            return None
        top = name.partition(".")[0]
        if literal and (
            top in sys.stdlib_module_names
            or is_standard_module(name, "js")
            or re.match(r"(?:net|os|database|io)/|std::", name)
        ):
            symbols = (name,) if "." in name else ()
            return Target(
                f"`{name}`", named_place(name) if name.isalpha() else None, (name,), symbols=symbols
            )
        known = tuple(each.technology for each in self._catalog.spelled(name))
        if (
            known
            and self._catalog.technology(known[0]).category not in vocabulary("placement")["unimported_roles"]
        ):
            label = f"`{name}`" if literal else self._catalog.technology(known[0]).name
            queries = (
                "any" if not self.of_imports and self._catalog.technology(known[0]).category == "orm" else ""
            )
            return Target(label, modules=(name,) * literal, technologies=known, queries=queries)
        if literal and any(self._catalog.identify("import", each, name) for each in ecosystems()):
            return Target(f"`{name}`", modules=(name,))
        return None


def layer_named(text: str) -> dict[str, Any] | None:
    return next((layer for layer in vocabulary("placement")["layers"] if text.lower() in layer["say"]), None)


def _each(text: str, read: Callable[[str], T | None]) -> list[T | None]:
    found: list[T | None] = []
    for item in filter(None, re.split(_JOINER, text.strip(" ,"))):
        # "routes/controllers" lists two words, where `app/db` is one path.
        parts = _trimmed(item).split("/")
        words = len(parts) > 1 and "`" not in item and all(map(layer_named, parts))
        found += map(read, parts) if words else [read(item)]
    return found


def _trimmed(item: str) -> str:
    known = vocabulary("placement")
    item = re.sub(rf"(?i)^(?:{any_of(known['before_name'])} )+", "", item.strip())
    return re.sub(rf"(?i)(?: {any_of(known['after_name'])})+$", "", item)


def _is_path(name: str) -> bool:
    return (
        (name.islower() and "/" in name and name != "i/o")
        or name.endswith("/")
        or bool(language_of(name).name and name.islower())
    )
