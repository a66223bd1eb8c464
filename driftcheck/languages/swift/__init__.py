"""Swift, with the packages of Swift Package Manager, CocoaPods and Carthage."""

from collections.abc import Iterable

from driftcheck.changes.model import Source
from driftcheck.languages.model import Inventory, Language
from driftcheck.languages.swift.imports import HIDING, find_imports
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code, Import


class Swift(Language):
    hiding = HIDING
    comment_kinds = ("comment", "multiline_comment")
    string_kinds = ("line_string_literal", "multi_line_string_literal", "raw_string_literal", "regex_literal")

    def imports(self, code: Code) -> Iterable[Import]:
        return find_imports(code)

    def resolve(self, inventory: Inventory, importer: str, fact: Fact) -> str | None:
        from driftcheck.languages.swift.resolver import resolve

        return resolve(inventory, fact)

    def read_manifest(self, reader: str, source: Source) -> Iterable[Fact]:
        from driftcheck.languages.swift.apps import read_cartfile, read_pods, read_xcode_project
        from driftcheck.languages.swift.package import read_package

        readers = {
            "package": read_package,
            "pods": read_pods,
            "carthage": read_cartfile,
            "xcode": read_xcode_project,
        }
        return readers[reader](source)


LANGUAGE: Language = Swift()
