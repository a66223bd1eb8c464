"""Judges the commands, imports, manifest lines and new paths of a plan by the rules of `verify`."""

import re
from collections.abc import Callable, Iterator

from driftcheck.catalog.file_types import language_of, suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.memory import MemoryTree, edited
from driftcheck.changes.model import Source, Tree
from driftcheck.inspectors.commands import Install, manifests_after, read_script
from driftcheck.inspectors.facts import is_manifest, plain_facts
from driftcheck.proposals.lexicon import listed
from driftcheck.proposals.outline import Outline, PlanSentence
from driftcheck.reports.model import Finding

_PATH = r"(?:[\w.@\[\]-]+/)*+\.?[\w-]+(?:\.[\w-]+)*+"
_NAMED_PATH = rf"(?:`|^(?://|#) *(?:[Ff]ile: )?)({_PATH})(?:`|$)"
UNPLACED = "from-the-plan"  # the name of a file for code that the plan puts nowhere


class PlanCode:
    """The files that a plan would write. Each line of them has the number that it has in the plan."""

    def __init__(self, outline: Outline, proposes: Callable[[PlanSentence, str], bool]) -> None:
        """`proposes` tells whether a sentence is for or against what it has in backticks."""
        self._proposes = proposes
        self.installs: list[Install] = []
        self.files: dict[str, dict[int, str]] = {}
        self.new_paths: dict[str, list[PlanSentence]] = {}  # each with the sentences that name it
        for sentence in outline.sentences:
            self._read_sentence(sentence)
        for lead_in, fence in outline.fences:
            if not re.search(vocabulary("prose")["counterexample"], f"{lead_in}\n{fence.code}"):
                self._read_fence(fence.info.lower().partition(" ")[0], fence.code, fence.line, lead_in)

    def findings(self, tree: Tree, judge: Callable[..., list[Finding]]) -> Iterator[tuple[Finding, int]]:
        """What the rules object to, each with its line in the plan."""
        texts = {path: _as_text(lines) for path, lines in self.files.items()}
        change = edited(tree, texts | manifests_after(self.installs, tree))
        install_lines = {install.package: install.line for install in reversed(self.installs)}
        for finding in judge(change, listed("kinds_for_code")):
            if finding.path not in texts and finding.fact in install_lines:
                yield finding, install_lines[finding.fact]
            elif finding.line and _counts(finding, texts.get(finding.path, "")):
                yield finding, finding.line
        absent = [path for path in self.new_paths if not tree.source(path)]
        for finding in judge(edited(tree, dict.fromkeys(absent, "\n")), listed("kinds_for_paths")):
            # Reading a sentence is slow, so it waits until a rule objects to the path.
            for sentence in self.new_paths.get(finding.path, ()):
                if self._proposes(sentence, finding.path):
                    yield finding, sentence.line
                    break

    def _read_sentence(self, sentence: PlanSentence) -> None:
        creates = re.search(vocabulary("prose")["creating"], f"{sentence.heading}\n{sentence.text}")
        for code in re.findall(r"`([^`]+)`", sentence.text):
            language = _language_of_span(code)
            if language and self._proposes(sentence, code):
                self._read_fence(language, code, sentence.line, "")
            elif creates and suffix_of(code) and _is_path(code):
                self.new_paths.setdefault(code, []).append(sentence)

    def _read_fence(self, language: str, code: str, line: int, lead_in: str) -> None:
        if language in listed("shell_fences"):
            code = re.sub(r"(?m)^\s*\$ ", "", code)
            self.installs += read_script(code, line).installs
            if language:
                self._write(f"{UNPLACED}.sh", code, line)
            return
        if language == "diff":
            code = re.sub(r"(?m)^(?:\+(?!\+\+)|.*)", "", code)
        defaults = vocabulary("prose")["fence_files"].get(language, [f"{UNPLACED}.{language}"])
        named = re.findall(_NAMED_PATH, code.partition("\n")[0]) + re.findall(_NAMED_PATH, lead_in)
        suffixes = set(map(suffix_of, defaults))
        fitting = [path for path in named if _is_path(path) and _is_written_in(path, suffixes)]
        for path in fitting[:1] or defaults:
            if is_manifest(path):
                self._read_manifest(path, code, line)
            elif fitting or language_of(path).is_code:
                self._write(path, code, line)

    def _read_manifest(self, path: str, code: str, line: int) -> None:
        """A plan shows a few lines of a manifest, so they are added to it as installs would be."""
        if re.match(r'\s*"[^"]+": *"[\^~>]?=?\d', code):
            code = f'"dependencies": {{{code}}}'
        if code.lstrip().startswith('"'):
            code = f"{{{code}}}"
        folder = path.rpartition("/")[0] or "."
        for fact in plain_facts(Source(path, code.encode(), MemoryTree({}))):
            if fact.kind == "package" and fact.ecosystem in vocabulary("commands")["ecosystems"]:
                place = line + (fact.line or 1) - 1
                install = Install(fact.ecosystem, fact.name, fact.detail, fact.development, place, folder)
                self.installs.append(install)

    def _write(self, path: str, code: str, line: int) -> None:
        self.files.setdefault(path, {}).update(enumerate(code.split("\n"), line))


def _as_text(lines: dict[int, str]) -> str:
    return "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1))


def _language_of_span(code: str) -> str:
    """The language of a few words in backticks, if they are an import or a package manager's command."""
    for language, pattern in vocabulary("prose")["inline_imports"].items():
        if re.match(pattern, code):
            return str(language)
    if " " not in code:
        return ""
    script = read_script(code)
    if script.installs or any(command.program in listed("package_tools") for command in script.commands[:1]):
        return "sh"
    return ""


def _is_path(text: str) -> bool:
    return bool(re.fullmatch(_PATH, text)) and ".." not in text.split("/")


def _is_written_in(path: str, suffixes: set[str]) -> bool:
    if "diff" in suffixes or suffix_of(path) in suffixes:
        return True
    ecosystem = language_of(path).ecosystem
    return bool(ecosystem) and any(language_of(f".{suffix}").ecosystem == ecosystem for suffix in suffixes)


def _counts(finding: Finding, text: str) -> bool:
    """A plan's code is a sketch, so only its imports are held against it."""
    if not text or finding.removal:
        return False
    if not language_of(finding.path).name:
        return True
    # Where a file lies, and whether an import is of the project's own code, is not known yet.
    if finding.kind == "policy" or (UNPLACED in finding.path and finding.kind in ("placement", "written")):
        return False
    facts = plain_facts(Source(finding.path, text.encode(), MemoryTree({})))
    return any(fact.kind == "import" and fact.name == finding.fact for fact in facts)
