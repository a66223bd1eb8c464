"""The rule that a choice is not gone round: its last use stays, and no code stands in for it."""

from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test
from driftcheck.changes.model import Citation, FileChange
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.tooling import is_tooling
from driftcheck.evidence.usage import added_use, losing
from driftcheck.rules.kinds.technology.choices import Choice
from driftcheck.rules.kinds.technology.declarations import has_bundle
from driftcheck.rules.model import Judgement, Note, Severity, Violation
from driftcheck.rules.scope import binds, binds_file
from driftcheck.syntax.fact import Fact
from driftcheck.wording.model import Scope


class Expectation(NamedTuple):
    """What is known of a choice that its row plainly wants built."""

    part: str = ""  # the part of the project that its section is about: "frontend"
    reached_through: tuple[str, ...] = ()  # roles whose members may use it unseen, in the row's role


class InUseRule(NamedTuple):
    choice: Choice
    scope: Scope = Scope()
    interchangeable: bool = False  # a swap in its role is MINOR
    tooling: bool = False  # its use in tests and scripts is its real use
    expectation: Expectation | None = None  # without one, it is never listed as never built

    @property
    def needs(self) -> tuple[View, ...]:
        return ()

    @property
    def summary(self) -> str:
        return f"{self.choice.name} stays in use, with no stand-in"

    def judge(self, evidence: Evidence) -> Judgement:
        violations = self._stand_ins(evidence) or self._abandonment(evidence)
        notes = []
        if evidence.is_audit and self._is_never_built(evidence):
            notes.append(Note("never-built", f"{self.choice.name} is chosen, and no code uses it", ""))
        return Judgement(tuple(violations), self._added_use(evidence), tuple(notes))

    def _is_never_built(self, evidence: Evidence) -> bool:
        from driftcheck.rules.kinds.technology.unseen_use import lacks_part, may_be_used_unseen

        if self.expectation is None or self.choice.is_used(evidence, evidence.after):
            return False
        if lacks_part(evidence, self.expectation.part):
            return False
        choice = self.choice._replace(reached_through=self.expectation.reached_through)
        return not may_be_used_unseen(evidence, choice, self.tooling)

    @property
    def _severity(self) -> Severity:
        return "MINOR" if self.interchangeable else "MAJOR"

    def _added_use(self, evidence: Evidence) -> Citation | None:
        def is_wanted(path: str, fact: Fact) -> bool:
            return self.choice.is_shown_by(evidence, fact) and binds(self.scope, path, fact)

        if not evidence.seeks_honours:
            return None
        return added_use(evidence, self.choice.suspects(evidence), is_wanted)

    def _stand_ins(self, evidence: Evidence) -> list[Violation]:
        # Most changes never name the choice, and are spared the import below.
        spellings = [spelling.lower() for spelling in self.choice.spellings]
        added = "\n".join(
            line for file in evidence.mentioning(spellings) for line in evidence.new_lines(file).values()
        ).lower()
        if not any(spelling in added for spelling in spellings):
            return []
        from driftcheck.rules.kinds.technology.stand_ins import stand_ins

        name = self.choice.name
        reason = f"The code says that it stands in for {name}, and does not use it."
        violations = []
        for path, line in stand_ins(evidence, self.choice):
            if binds_file(self.scope, path):
                violations.append(
                    Violation(self._severity, f"a stand-in for {name}", path, line, reason, follows=True)
                )
        return violations

    def _abandonment(self, evidence: Evidence) -> list[Violation]:
        """The violation, if the change takes the last use away."""
        for file in losing(evidence):
            lost = self._lost_use(evidence, file)
            if lost is None:
                continue
            if self.choice.is_used(evidence, evidence.after):
                return []
            if lost.kind == "package" and has_bundle(evidence, lost.ecosystem):
                return []
            assert file.before
            name = self.choice.name
            reason = f"This was the last use of {name}, which the row chooses."
            quoted = file.before.line(lost.line).strip() or lost.name
            found = f"{name} is no longer used"
            return [
                Violation(
                    self._severity, found, file.path, None, reason, lost.name, True, quoted, follows=True
                )
            ]
        return []

    def _lost_use(self, evidence: Evidence, file: FileChange) -> Fact | None:
        lost = self.choice.lost_use(evidence, file)
        if not lost or not file.before or not binds_file(self.scope, file.before.path):
            return None
        if not self.tooling and (is_test(file.before.path) or is_tooling(evidence, file.before)):
            return None
        return lost
