"""The rule that code asks for the model that a row locks."""

import re
from typing import NamedTuple

from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_sideline, is_test, language_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.evidence.introduced import first_uses
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.definitions.settings import settings_reader
from driftcheck.rules.kinds.value.constants import is_for_another_environment
from driftcheck.rules.kinds.value.model_ids import ModelId, model_id
from driftcheck.rules.model import Judgement, Severity, Violation
from driftcheck.syntax.fact import Fact

# A file that names this many models of one use is a price list or a menu.
_TABLE = 3
_IN_ADDRESS = r"^https://\S+/models/([\w.-]+)"


class _Request(NamedTuple):
    model: ModelId
    line: int


class LockedModel(NamedTuple):
    models: tuple[ModelId, ...]  # all of one use
    # The stems of the job that the row gives the model. Other jobs may have other models.
    job: tuple[str, ...] = ()
    only_changes: bool = False  # only code that asked for the model is held to it
    also_allowed: tuple[ModelId, ...] = ()
    needs: tuple[View, ...] = ("syntax",)

    @property
    def summary(self) -> str:
        verb = "stays" if self.only_changes else "is"
        return f"the {self.models[0].use} model {verb} {self._names}"

    @property
    def _names(self) -> str:
        return listed([model.text for model in self.models], "or")

    def judge(self, evidence: Evidence) -> Judgement:
        files = [file for file in evidence.files if file.after and _covers(file.path)]
        files = evidence.suspects(files, self._may_name_a_model)
        violations = []
        reason = f"The row locks the model {self._names}, and another one changes quality and cost."
        for file, fact in first_uses(evidence, files, lambda source: self._departures(evidence, source)):
            if self._was_replaced(evidence, file) or self._holds_new_code(file):
                severity = self._severity(fact.detail)
                violations.append(Violation(severity, fact.detail, file.path, fact.line, reason, fact.detail))
        honoured = None
        for file in files:
            honoured = honoured or evidence.first_new_line(file, self._locked_lines(evidence, file.after))
        return Judgement(tuple(violations), honoured)

    def _severity(self, name: str) -> Severity:
        """MINOR within one major version: `claude-sonnet-4` may be meant to include `claude-sonnet-4-6`."""
        used = model_id(name)
        for allowed in self.models + self.also_allowed:
            if used and (used.words, used.version[:1]) == (allowed.words, allowed.version):
                return "MINOR"
        return "MAJOR"

    def _may_name_a_model(self, file: FileChange) -> bool:
        assert file.after
        beginning = vocabulary("values")["models"]["uses"][self.models[0].use].replace("|$", r"|\b")
        return bool(re.search(rf"\b(?:{beginning})", file.after.lowered.replace("_", "-"), re.VERBOSE))

    def _was_replaced(self, evidence: Evidence, file: FileChange) -> bool:
        return len(self._locked_lines(evidence, file.after)) < len(self._locked_lines(evidence, file.before))

    def _holds_new_code(self, file: FileChange) -> bool:
        assert file.after
        if self.only_changes or is_for_another_environment(file.path):
            return False
        return all(stem in file.path.lower() or stem in file.after.lowered for stem in self.job)

    def _locked_lines(self, evidence: Evidence, source: Source | None) -> list[int]:
        if source is None:
            return []
        requests = self._requests(evidence, source)
        return [line for model, line in requests if any(locked.admits(model) for locked in self.models)]

    def _departures(self, evidence: Evidence, source: Source) -> list[Fact]:
        facts = []
        for model, line in self._requests(evidence, source):
            if not any(allowed.admits(model) for allowed in self.models + self.also_allowed):
                name = "-".join((*sorted(model.words), *model.version))
                facts.append(Fact("model", name, line, detail=model.text))
        return facts

    def _requests(self, evidence: Evidence, source: Source) -> list[_Request]:
        """The models of this use that the file asks for."""
        named = set()
        requests = []
        for text, line, lead in _strings(evidence, source):
            if in_address := re.match(_IN_ADDRESS, text):
                text, lead = in_address[1], "model="
            model = model_id(text)
            if not model or model.use != self.models[0].use or " " in text:
                continue
            named.add((model.words, model.version))
            if _is_given(lead):
                requests.append(_Request(model, line))
        if len(named) >= _TABLE:
            return []
        return requests


def _covers(path: str) -> bool:
    # Hidden folders set up the tools and agents that work on the project, which have models of their own.
    if is_test(path) or is_sideline(path) or re.match(r"\.[^/]+/", path):
        return False
    return bool(language_of(path).grammar or settings_reader(path))


def _strings(evidence: Evidence, source: Source) -> list[tuple[str, int, str]]:
    """Each string or setting's value, with its line and what stands before it."""
    found = evidence.inspect(outline, source)
    if not found:
        return []
    strings: list[tuple[str, int, str]] = list(found.texts)
    for definition in found.definitions:
        if definition.kind == "setting":
            value = re.sub(r"^\$\{\w+:-?(.*)\}$", r"\1", definition.value.strip("\"'"))
            strings.append((value, definition.line, f"{definition.name}="))
    return strings


def _is_given(lead: str) -> bool:
    known = vocabulary("values")["models"]
    if re.search(known["not_given"], lead, re.VERBOSE):
        return False
    return bool(re.search(known["given"], lead, re.VERBOSE))
