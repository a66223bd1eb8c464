"""A rule that somebody wrote: it forbids, confines, requires or freezes."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from driftcheck.basics.errors import Unreadable
from driftcheck.basics.text import listed, shorten
from driftcheck.basics.text_file import is_binary
from driftcheck.catalog.file_types import is_prose
from driftcheck.changes.model import FileChange, Source
from driftcheck.config.model import Matcher, Written
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses, new_occurrences
from driftcheck.evidence.usage import declared
from driftcheck.rules.matchers.packages import is_of_package
from driftcheck.rules.model import Judgement, Severity, Violation
from driftcheck.rules.written.matchers import Compiled, grammar_of, matches
from driftcheck.syntax.fact import Fact


class WrittenRule(NamedTuple):
    written: Written
    code: Compiled
    plan_files: tuple[str, ...]  # the files that state the rules, and so quote all that they forbid

    @property
    def kind(self) -> str:
        return "written"

    @property
    def summary(self) -> str:
        return summary_of(self.written)

    def judge(self, evidence: Evidence) -> Judgement:
        if self.written.verb == "freeze":
            return Judgement(tuple(self._changed_frozen(evidence)))
        if self.written.verb == "require":
            return self._required(evidence)
        found = (each for matcher in self.written.matchers for each in self._forbidden(evidence, matcher))
        return Judgement(tuple(found))

    def _reaches(self, path: str) -> bool:
        written = self.written
        inside = not written.inside.patterns or written.inside.matches(path)
        spared = written.outside.matches(path) or written.to.matches(path) or path in self.plan_files
        return inside and not spared

    def _reads(self, source: Source) -> bool:
        written = self.written
        return (
            self._reaches(source.path)
            and (bool(written.inside.patterns) or not is_prose(source.path))
            and (not written.languages or grammar_of(source) in written.languages)
            and not is_binary(source.data)
        )

    def _find(self, evidence: Evidence, source: Source, *matchers: Matcher) -> list[Fact]:
        return [
            fact for each in matchers for fact in matches(evidence, source, each, self.written, self.code)
        ]

    def _forbidden(self, evidence: Evidence, matcher: Matcher) -> Iterator[Violation]:
        if matcher.kind == "path":
            yield from self._arrived(evidence, matcher)
            return

        def find(source: Source) -> list[Fact]:
            if not self._reads(source):
                return []
            with suppress(Unreadable):  # the report lists the file
                return evidence.shared(
                    (self.written, matcher, source), lambda: self._find(evidence, source, matcher)
                )
            return []

        counts_files = matcher.kind in ("import", "package")
        for file, fact in (first_uses if counts_files else new_occurrences)(
            evidence, evidence.all_files, find
        ):
            if fact.kind != "package" or self._is_new_dependency(evidence, file.path, matcher):
                yield self._violation(_described(matcher), file.path, fact.line, fact.detail)

    def _is_new_dependency(self, evidence: Evidence, manifest: str, matcher: Matcher) -> bool:
        # What is confined has to be declared somewhere.
        folder = manifest.rpartition("/")[0]
        serves = any(each.lstrip("./").startswith(folder) for each in self.written.to.patterns)
        old = (fact for path, fact in declared(evidence, evidence.before) if self._reaches(path))
        return not serves and not any(is_of_package(fact, matcher.value) for fact in old)

    def _arrived(self, evidence: Evidence, matcher: Matcher) -> Iterator[Violation]:
        def offends(source: Source | None) -> bool:
            return bool(source and matcher.paths.matches(source.path) and self._reaches(source.path))

        for file in evidence.named_files:
            if offends(file.after) and not offends(file.before):
                yield self._violation(f"a file matching `{matcher.value}`", file.path, None)

    def _changed_frozen(self, evidence: Evidence) -> Iterator[Violation]:
        def is_frozen(source: Source | None) -> bool:
            named = source and any(each.paths.matches(source.path) for each in self.written.matchers)
            return bool(source and named and self._reaches(source.path))

        for file in evidence.named_files:
            if is_frozen(file.before):
                if what := _what_became_of(file):
                    line = min(evidence.hunks(file).added, default=None) if what == "edited" else None
                    yield self._violation(f"a frozen file was {what}", file.path, line)
            elif is_frozen(file.after) and not self.written.allow_new:
                yield self._violation("a file was added to a frozen path", file.path, None)

    def _required(self, evidence: Evidence) -> Judgement:
        violations, honoured = [], False
        wanted = listed([_described(each) for each in self.written.matchers], "or")
        for file in evidence.all_files:
            with suppress(Unreadable):  # the report lists the file
                lacks, line = self._lacks(evidence, file.after)
                honoured |= lacks is False
                if lacks and not self._lacks(evidence, file.before)[0]:
                    # The next edit of a new file may well add it.
                    violations.append(
                        self._violation(f"{wanted} is missing", file.path, line)._replace(removal=True)
                    )
        return Judgement(tuple(violations), honoured)

    def _lacks(self, evidence: Evidence, source: Source | None) -> tuple[bool | None, int | None]:
        """None if nothing is required of the file. Also the line that makes it required."""
        if not source or not self._reads(source) or not source.text.strip():
            return None, None
        causes = self._find(evidence, source, *self.written.when)
        if self.written.when and not causes:
            return None, None
        return not self._find(evidence, source, *self.written.matchers), causes[0].line if causes else None

    def _violation(self, found: str, path: str, line: int | None, fact: str = "") -> Violation:
        written = self.written
        severity: Severity = "MINOR" if written.severity == "MINOR" else "MAJOR"
        why = f"{written.why.rstrip('.')}. " if written.why else ""
        reason = f"{why}It breaks the {severity} rule at {written.origin}: {self.summary}."
        return Violation(severity, found, path, line, reason, fact)


def summary_of(written: Written) -> str:
    what = listed(
        [_described(each) for each in written.matchers], "or" if written.verb == "require" else "and"
    )
    parts = [written.verb, what]
    if written.when:
        parts.append(f"where there is {listed([_described(each) for each in written.when], 'or')}")
    for word, globs in (("to", written.to), ("in", written.inside), ("except", written.outside)):
        if globs.patterns:
            parts.append(f"{word} {listed([f'`{each}`' for each in globs.patterns])}")
    return " ".join(parts)


def _described(matcher: Matcher) -> str:
    value = matcher.value
    if matcher.kind == "code" and isinstance(pattern := json.loads(value).get("pattern"), str):
        value = " ".join(pattern.split())
    return f"{matcher.kind} `{shorten(value, 80)}`"


def _what_became_of(file: FileChange) -> str:
    if not file.before or not file.after:
        return "deleted"
    if file.before.path != file.after.path:
        return f"moved here from {file.before.path}"
    # Other line ends are no edit.
    same = file.before.data.replace(b"\r\n", b"\n") == file.after.data.replace(b"\r\n", b"\n")
    return "" if same else "edited"
