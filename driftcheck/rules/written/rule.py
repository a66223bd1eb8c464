"""A rule that somebody wrote: it forbids, confines, requires, freezes, counts or applies a check."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from driftcheck.basics.errors import Unreadable
from driftcheck.basics.text import listed, shorten
from driftcheck.basics.text_file import is_binary
from driftcheck.catalog.file_types import is_prose
from driftcheck.changes.model import Source, Tree
from driftcheck.config.model import Matcher, Written
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses, new_occurrences
from driftcheck.evidence.usage import declared
from driftcheck.rules.checks.files import first_added_line, what_became_of
from driftcheck.rules.kinds.convention.rule import ConventionRule
from driftcheck.rules.matchers.code import grammar_of
from driftcheck.rules.matchers.model import FileMatcher, matches
from driftcheck.rules.matchers.packages import is_of_package
from driftcheck.rules.model import Judgement, Severity, Violation
from driftcheck.syntax.fact import Fact


class _Duty(NamedTuple):
    """Whether a file has what a `require` rule asks of it."""

    met_at: list[int | None]  # the lines that have it
    line: int | None  # where the file has what the rule's `when` names


class WrittenRule(NamedTuple):
    written: Written
    file_matchers: dict[Matcher, FileMatcher]  # what looks for each thing that the rule names
    plan_files: tuple[str, ...]  # the files that state the rules, and so quote all that they forbid
    checks: tuple[ConventionRule, ...] = ()  # for `use` and `change`

    @property
    def kind(self) -> str:
        return "written"

    @property
    def summary(self) -> str:
        return summary_of(self.written)

    @property
    def spans(self) -> None:
        return None

    def judge(self, evidence: Evidence) -> Judgement:
        if self.written.verb == "freeze":
            return Judgement(tuple(self._changed_frozen(evidence)))
        if self.written.verb == "require":
            return self._required(evidence)
        if self.checks:
            return Judgement(tuple(self._failed_checks(evidence)))
        violations: list[Violation] = []
        for matcher in self.written.matchers:
            if self.written.verb == "limit":
                violations += self._over_the_limit(evidence, matcher)
            elif matcher.kind == "path":
                violations += self._arrived(evidence, matcher)
            else:
                violations += self._forbidden(evidence, matcher)
        return Judgement(tuple(violations))

    def _reaches(self, path: str) -> bool:
        written = self.written
        if written.inside and not written.inside.matches(path):
            return False
        return not (written.outside.matches(path) or written.to.matches(path) or path in self.plan_files)

    def _reads(self, source: Source) -> bool:
        written = self.written
        if not self._reaches(source.path):
            return False
        if is_prose(source.path) and not written.inside:
            return False
        if written.languages and grammar_of(source) not in written.languages:
            return False
        return not is_binary(source.data)

    def _find(self, evidence: Evidence, source: Source, *matchers: Matcher) -> list[Fact]:
        """The matches, renamed after their matcher so that they count as one offence."""
        facts = []
        for matcher in matchers:
            for fact in matches(evidence, self.file_matchers[matcher], source):
                facts.append(fact._replace(name=matcher.value, detail=fact.name))
        return facts

    def _has_path(self, evidence: Evidence, source: Source | None, *matchers: Matcher) -> bool:
        if not source or not self._reaches(source.path):
            return False
        return bool(self._find(evidence, source, *matchers))

    def _readable_matches(self, evidence: Evidence, source: Source | None, matcher: Matcher) -> list[Fact]:
        if not source or not self._reads(source):
            return []
        with suppress(Unreadable):  # the report lists the file
            key = (self.written, matcher, source)
            return evidence.shared(key, lambda: self._find(evidence, source, matcher))
        return []

    def _forbidden(self, evidence: Evidence, matcher: Matcher) -> Iterator[Violation]:
        def find(source: Source) -> list[Fact]:
            return self._readable_matches(evidence, source, matcher)

        introduced = first_uses if matcher.kind in ("import", "package") else new_occurrences
        for file, fact in introduced(evidence, evidence.all_files, find):
            if fact.kind != "package" or self._is_new_dependency(evidence, file.path, matcher):
                yield self._violation(_described(matcher), file.path, fact.line, fact.detail)

    def _failed_checks(self, evidence: Evidence) -> Iterator[Violation]:
        for rule in self.checks:
            for violation in rule.violations(evidence, self._reaches):
                own = self._violation(violation.found, violation.path, violation.line)
                yield violation._replace(severity=own.severity, reason=f"{own.reason} {rule.advice}")

    def _over_the_limit(self, evidence: Evidence, matcher: Matcher) -> Iterator[Violation]:
        """Paths are counted in the whole project, and anything else in each file."""
        most = self.written.at_most or 0
        found = f"more than {most} of {_described(matcher)}"
        if matcher.kind != "path":
            for file in evidence.all_files:
                now = self._readable_matches(evidence, file.after, matcher)
                if len(now) > most and len(now) > len(self._readable_matches(evidence, file.before, matcher)):
                    added = [fact for fact in now if fact.line in evidence.hunks(file).added]
                    yield self._violation(found, file.path, (added or now)[-1].line)
            return
        arrived = list(self._arrived(evidence, matcher))
        if not arrived:
            return
        allowed = max(most, self._count(evidence, evidence.before, matcher))
        if self._count(evidence, evidence.after, matcher) > allowed:
            yield self._violation(found, arrived[-1].path, None)._replace(at_stop=True)

    def _count(self, evidence: Evidence, tree: Tree, matcher: Matcher) -> int:
        paths = [path for path in tree.paths() if matcher.paths.matches(path)]
        return sum(self._reaches(path) and not evidence.exclude.matches(path) for path in paths)

    def _is_new_dependency(self, evidence: Evidence, manifest: str, matcher: Matcher) -> bool:
        if self._serves_the_confines(evidence, manifest):
            return False
        for path, fact in declared(evidence, evidence.before):
            if self._reaches(path) and is_of_package(fact, matcher.value):
                return False
        return True

    def _serves_the_confines(self, evidence: Evidence, manifest: str) -> bool:
        """Whether the manifest lies above a place that the package is confined to, and so must declare it."""
        confines = self.written.to
        if not confines:
            return False
        folder = manifest.removesuffix(manifest.rpartition("/")[2])
        if any(f"{pattern.lstrip('./')}/".startswith(folder) for pattern in confines.patterns):
            return True
        return any(path.startswith(folder) and confines.matches(path) for path in evidence.after.paths())

    def _arrived(self, evidence: Evidence, matcher: Matcher) -> Iterator[Violation]:
        for file in evidence.named_files:
            is_there = self._has_path(evidence, file.after, matcher)
            if is_there and not self._has_path(evidence, file.before, matcher):
                yield self._violation(f"a file matching `{matcher.value}`", file.path, None)

    def _changed_frozen(self, evidence: Evidence) -> Iterator[Violation]:
        frozen = self.written.matchers
        for file in evidence.named_files:
            if self._has_path(evidence, file.before, *frozen):
                if what := what_became_of(file):
                    line = first_added_line(evidence, file) if what == "edited" else None
                    yield self._violation(f"a frozen file was {what}", file.path, line)
            elif self._has_path(evidence, file.after, *frozen) and not self.written.allow_new:
                yield self._violation("a file was added to a frozen path", file.path, None)

    def _required(self, evidence: Evidence) -> Judgement:
        violations = []
        honoured = None
        found = f"{_all_described(self.written.matchers, 'or')} is missing"
        for file in evidence.all_files:
            with suppress(Unreadable):  # the report lists the file
                duty = self._duty(evidence, file.after)
                if not duty:
                    continue
                if duty.met_at:
                    honoured = honoured or evidence.first_new_line(file, duty.met_at)
                    continue
                old_duty = self._duty(evidence, file.before)
                if not old_duty or old_duty.met_at:
                    # It counts as a removal, since the next edit of a new file may well add it.
                    violations.append(self._violation(found, file.path, duty.line)._replace(removal=True))
        return Judgement(tuple(violations), honoured)

    def _duty(self, evidence: Evidence, source: Source | None) -> _Duty | None:
        """None if nothing is required of the file."""
        if not source or not self._reads(source) or not source.text.strip():
            return None
        line = None
        if self.written.when:
            causes = self._find(evidence, source, *self.written.when)
            if not causes:
                return None
            line = causes[0].line
        return _Duty([fact.line for fact in self._find(evidence, source, *self.written.matchers)], line)

    def _violation(self, found: str, path: str, line: int | None, fact: str = "") -> Violation:
        written = self.written
        severity: Severity = "MINOR" if written.severity == "MINOR" else "MAJOR"
        reason = f"It breaks the {severity} rule at {written.origin}: {self.summary}."
        if written.why:
            reason = f"{written.why.rstrip('.')}. {reason}"
        return Violation(severity, found, path, line, reason, fact)


def summary_of(written: Written) -> str:
    conjunction = "or" if written.verb == "require" else "and"
    parts = [written.verb, _all_described(written.matchers, conjunction)]
    if written.when:
        parts.append(f"where there is {_all_described(written.when, 'or')}")
    if written.verb == "limit":
        parts.append(f"to {written.at_most}")
    elif written.at_most is not None:
        parts.append(f"with at most {written.at_most}")
    places = {"to": written.to, "only with": written.needs, "in": written.inside, "except": written.outside}
    for word, paths in places.items():
        if paths:
            parts.append(f"{word} {listed([f'`{pattern}`' for pattern in paths.patterns])}")
    return " ".join(parts)


def _all_described(matchers: tuple[Matcher, ...], conjunction: str) -> str:
    return listed([_described(matcher) for matcher in matchers], conjunction)


def _described(matcher: Matcher) -> str:
    value = matcher.value
    if matcher.kind == "code" and isinstance(pattern := json.loads(value).get("pattern"), str):
        value = " ".join(pattern.split())
    return f"{matcher.kind} `{shorten(value, 80)}`"
