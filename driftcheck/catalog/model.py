"""What the catalogue says of a technology and of a category. docs/catalogue.md explains each field."""

from typing import NamedTuple

Names = tuple[str, ...]


class Technology(NamedTuple):
    id: str
    category: str
    name: str
    aka: Names
    words: Names
    packages: dict[str, Names]
    imports: dict[str, Names]
    files: Names
    images: Names
    urls: Names
    hosts: Names
    calls: Names
    settings: Names
    ecosystems: Names  # empty for what belongs to no language, such as a CI service
    builtin: bool
    also: Names
    can_be: Names
    implies: Names
    companions: Names
    peers: Names
    group: str

    @property
    def roles(self) -> Names:
        """Every category for which it can be chosen, its own first."""
        return (self.category, *self.also, *self.can_be)


class Category(NamedTuple):
    id: str
    label: str
    subjects: Names
    hints: Names
    bans: Names
    overlaps: Names
    spans_ecosystems: bool
    interchangeable: bool
    tooling: bool
    by_subject: bool
    closed: bool
    members: Names  # ids of all whose presence proves this role, through `also` too


class Spelling(NamedTuple):
    technology: str
    is_word: bool  # also ordinary English, so it needs context
    is_package: bool  # a package name only, not a name that the entry lists
