"""Reads the names in a placement sentence: places, technologies, modules and kinds of work."""

import re
from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystems, is_standard_module
from driftcheck.catalog.file_types import language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import Catalog
from driftcheck.rules.kinds.placement.targets import Target
from driftcheck.rules.place_names import layer_named, place_named, spelled
from driftcheck.rules.places import Place, named_place
from driftcheck.wording.model import Word

Name = tuple[Word, ...]


class Names(NamedTuple):
    """Reads the names of one sentence."""

    catalog: Catalog
    of_imports: bool  # the sentence speaks of importing
    of_boundaries: bool  # the row's subject is a boundary
    of_calls: bool  # it speaks of calling, so importing a type or an error does not count

    def place(self, name: Name) -> Place | None:
        return place_named(name, any_word=self.of_imports and self.of_boundaries)

    def target(self, name: Name) -> Target | None:
        if work := self._kind_of_work(name):
            return work
        layer = layer_named(spelled(name))
        if not layer:
            outside = self._outside(name)
            if outside and self.of_calls:
                return outside._replace(only_calls=True)
            return outside or self._own(name)
        if layer.get("vague") and not self.of_imports:
            return None
        return self._own(name)

    def _kind_of_work(self, name: Name) -> Target | None:
        text = spelled(name)
        for label, concern in vocabulary("placement")["concerns"].items():
            if text.lower() not in concern["say"]:
                continue
            folder = None
            if self.of_imports and layer_named(text):
                folder = self.place(name)
            return Target(
                label,
                folder,
                modules=tuple(concern.get("modules", ())),
                categories=tuple(concern.get("categories", ())),
                symbols=tuple(concern.get("symbols", ())),
                queries=concern.get("queries", ""),
                homes=tuple(concern.get("homes", ())),
                is_work=not self.of_imports and concern.get("is_work", True),
            )
        return None

    def _own(self, name: Name) -> Target | None:
        place = self.place(name)
        if place is None:
            return None
        text = place.text
        if place.is_layer or text.endswith("/") or language_of(text).name:
            return Target(place.label, place)
        # `legacy` or `acme.billing` may be a folder or a package. In other company it may be any identifier.
        is_package = bool(re.search(r"[@/-]", text))
        if is_package or self.of_imports or (self.of_boundaries and text.islower()):
            return Target(place.label, place, modules=(text.removesuffix("/*"),))
        return None

    def _outside(self, name: Name) -> Target | None:
        known = vocabulary("placement")
        while len(name) > 1 and " ".join(name[-1].stems) in known["technology_nouns"]:
            name = name[:-1]
        literal = name[0].literal
        text = " ".join(word.text for word in name).removesuffix("()").removeprefix("node:")
        if text in known["symbols"] and (literal or text in known["bare_symbols"] or not text.isalpha()):
            return Target(f"`{text}`", symbols=(text,))
        if text.endswith("/") or (literal and (layer_named(text) or language_of(text).name)):
            return None
        if literal and is_standard_module(text):
            return _standard_module(text)
        if technology := self._technology(text, literal):
            return technology
        if literal and any(self.catalog.identify("import", ecosystem, text) for ecosystem in ecosystems()):
            return Target(f"`{text}`", modules=(text,))
        return None

    def _technology(self, text: str, literal: bool) -> Target | None:
        ids = tuple(spelling.technology for spelling in self.catalog.spelled(text))
        if not ids:
            return None
        technology = self.catalog.technology(ids[0])
        if technology.category in vocabulary("placement")["unimported_roles"]:
            return None
        queries = ""
        if technology.category == "orm" and not self.of_imports:
            queries = "any"
        if literal:
            return Target(f"`{text}`", modules=(text,), technologies=ids, queries=queries)
        return Target(technology.name, technologies=ids, queries=queries)


def _standard_module(name: str) -> Target:
    """One word may be a folder of the project too, and a dotted name may be read without its own import."""
    target = Target(f"`{name}`", modules=(name,))
    if name.isalpha():
        return target._replace(place=named_place(name))
    if "." in name:
        return target._replace(symbols=(name,))
    return target
