"""Takes one entry out of a manifest, or puts one back, and leaves every other byte alone.

Edits are guesses from the text. One is used only if the manifest is still well formed, and its reader
finds exactly the packages that were meant.
"""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from driftcheck.basics.text_file import TextFile, decode
from driftcheck.changes.memory import MemoryTree
from driftcheck.changes.model import Source
from driftcheck.formats.json import json_problem
from driftcheck.formats.toml import toml_problem
from driftcheck.formats.xml import xml_problem
from driftcheck.inspectors.facts import plain_facts
from driftcheck.plan.lock.merge import line_hunks
from driftcheck.reports.model import Finding
from driftcheck.revert.files import Unsafe
from driftcheck.syntax.fact import Fact

# Whether the first package took the place of the second, which was a locked choice.
Displaces = Callable[[Fact, Fact], bool]

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
_ELEMENT = r"(?s)<(dependency|plugin|Package\w+|package)\b(?:[^>]*/>|.*?</\1>)"
_XML = (".xml", "proj", ".props", ".config")
_TOML = (".toml", "pipfile")
_WITH_COMMAS = (".json", ".jsonc", ".py", *_TOML)
# Other entries refer to a package's, so the file is damaged if that one goes alone.
_CROSS_REFERENCED = ".pbxproj"
_MAX_TRIES = 300
_TOO_TANGLED = "its entry for {} cannot be changed apart from the rest; edit it by hand"


class _Manifest(NamedTuple):
    """A manifest that is being edited."""

    path: str
    file: TextFile

    @property
    def text(self) -> str:
        return self.file.content

    @property
    def data(self) -> bytes:
        return self.file.data

    def packages(self) -> list[Fact]:
        found = plain_facts(Source(self.path, self.data, MemoryTree({})))
        return [fact for fact in found if fact.kind == "package"]

    def spliced(self, start: int, end: int, new: str = "") -> "_Manifest":
        return self._replace(file=self.file.spliced(start, end, new))


def without_findings(
    path: str, data: bytes, baseline: bytes, findings: Sequence[Finding], displaces: Displaces
) -> bytes:
    """The manifest with each offending entry, and any that it displaced, as at the baseline."""
    if path.endswith(_CROSS_REFERENCED):
        raise Unsafe(_TOO_TANGLED.format(findings[0].found))
    now, then = _Manifest(path, TextFile.read(data)), _Manifest(path, TextFile.read(baseline))
    known = {fact.name for fact in (*now.packages(), *then.packages())}
    # A finding that names no package is found by its line. Going upwards keeps the other numbers right.
    by_line = [finding for finding in findings if finding.fact not in known]
    line_count = decode(data).count("\n") + 1
    for finding in sorted(by_line, key=lambda finding: -(finding.line or 0)):
        if not finding.line or finding.line > line_count:
            raise Unsafe(_TOO_TANGLED.format(finding.found))
        now = _with_line_as_before(now, then, finding.line, finding.found)
    names = [finding.fact for finding in findings if finding.fact in known]
    present = {fact.name: fact for fact in now.packages()}
    rivals = [present[name] for name in names if name in present]
    for old in then.packages():
        if old.name not in present and any(displaces(rival, old) for rival in rivals):
            names.append(old.name)
    for name in dict.fromkeys(names):
        now = _with_package_as_before(now, then, name)
    if baseline and "".join(now.text.split()) == "".join(then.text.split()):
        return baseline
    return now.data


def _with_package_as_before(now: _Manifest, then: _Manifest, name: str) -> _Manifest:
    old = [fact for fact in then.packages() if fact.name == name]
    kept = _tally(old)
    while surplus := _tally([fact for fact in now.packages() if fact.name == name]) - kept:
        last = next(fact for fact in reversed(now.packages()) if _identity(fact) in surplus)
        now, _, _ = _cut(now, last)
    for fact in old:
        if (kept - _tally(now.packages()))[_identity(fact)]:
            now = _put_back(now, then, fact)
    return now


def _cut(manifest: _Manifest, fact: Fact) -> tuple[_Manifest, int, int]:
    """The manifest without the package, and where its entry began and ended."""
    wanted = _tally(manifest.packages()) - _tally([fact])
    for start, end in _entries(manifest, fact):
        for first, last in _with_separators(manifest, start, end):
            if _is_sound(edited := manifest.spliced(first, last), manifest, wanted):
                return edited, start, end
    raise Unsafe(_TOO_TANGLED.format(fact.name))


def _entries(manifest: _Manifest, fact: Fact) -> Iterator[tuple[int, int]]:
    """Stretches of the text that may be the package's entry, the likeliest first."""
    text, name = manifest.text, manifest.path.lower()
    start = sum(len(line) + 1 for line in text.split("\n")[: (fact.line or 1) - 1])
    line = text[start:].partition("\n")[0].rstrip()
    first, end = start + len(line) - len(line.lstrip()), start + len(line)
    if name.endswith(_XML):
        for element in re.finditer(_ELEMENT, text):
            if element.start() < end and element.end() > start:
                yield element.span()
        return
    if name.endswith(_TOML) and line.lstrip().startswith("["):
        if following := re.compile(r"\s*(?:\n[ \t]*\[|\Z)").search(text, end):
            yield first, following.start()
        return
    if name.endswith(_WITH_COMMAS):
        for item in re.compile(rf"{_STRING}(?:\s*:\s*{_STRING})?").finditer(text, start, end):
            # The value of `name = "1.0"` is no item of a list.
            if not text[: item.start()].rstrip().endswith("="):
                yield item.span()
    for more in re.finditer(r"(?<![\\\r])\r?\n|\Z", text[end : end + 2000]):
        entry = text[first : end + more.start()]
        if all(entry.count(opener) == entry.count(closer) for opener, closer in ("()", "[]", "{}")):
            yield first, end + more.start()
            return


def _with_separators(manifest: _Manifest, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The entry together with its line, or with the comma after it, or with the comma before it."""
    before, after = manifest.text[:start], manifest.text[end:]
    indent = len(before) - len(before.rstrip(" \t"))
    rest = re.match(r"[ \t]*,?[ \t]*(?:(?:#|//)[^\n]*)?(?:\r?\n|\Z)", after)
    if rest and before[: start - indent][-1:] in ("", "\n"):
        yield start - indent, end + rest.end()
    if comma := re.match(r"[ \t]*,[ \t]*", after):
        yield start, end + comma.end()
    if before.rstrip().endswith(","):
        yield len(before.rstrip()) - 1, end
    yield start, end


def _put_back(now: _Manifest, then: _Manifest, fact: Fact) -> _Manifest:
    """The manifest with the package's old entry, as near to its old place as is sound."""
    _, start, end = _cut(then, fact)
    near = _place_in(now.text, then.text, start)

    def distance(insertion: tuple[int, str]) -> int:
        """The characters between the spot and the old place, not counting the space around them."""
        first, last = sorted((insertion[0], near))
        return len(now.text[first:last].strip())

    wanted = _tally([*now.packages(), fact])
    for spot, form in sorted(_insertions(now, then, start, end), key=distance)[:_MAX_TRIES]:
        edited = now.spliced(spot, spot, form)
        if _is_sound(edited, now, wanted):
            return edited
    raise Unsafe(_TOO_TANGLED.format(fact.name))


def _insertions(now: _Manifest, then: _Manifest, start: int, end: int) -> list[tuple[int, str]]:
    """Each spot where an entry of the old text might go, with each way to spell it there."""
    entry, lead = then.text[start:end], then.text[:start].rpartition("\n")[2]
    insertions = []
    if lead.strip():  # it shared its line
        bare, comma_after, comma_before = entry, f"{entry}, ", f", {entry}"
        spots = r"""(?<=[\[{"'])|(?<=, )"""
    else:
        gap = f"\n{lead}"
        if "\r\n" in now.text:
            gap = f"\r\n{lead}"
        bare, comma_after, comma_before = gap + entry, f"{gap}{entry},", f",{gap}{entry}"
        spots = r"(?m)(?<=\S)(?=[ \t]*\r?$)"
        if start == 0:
            insertions.append((0, entry + gap))
    if not now.path.lower().endswith(_WITH_COMMAS):
        forms = [bare]
    elif then.text[end:].startswith(","):
        forms = [comma_after, comma_before, bare]
    else:
        forms = [bare, comma_before, comma_after]
    for spot in re.finditer(spots, now.text):
        for form in forms:
            insertions.append((spot.start(), form))
    return insertions


def _place_in(now: str, then: str, position: int) -> int:
    """Where a position in the old text is in the new, going by the last unchanged word before it."""
    from difflib import SequenceMatcher

    words = re.compile(rf"{_STRING}|[\w./@-]+|[^\s,]")
    old, new = list(words.finditer(then)), list(words.finditer(now))
    matcher = SequenceMatcher(None, [word[0] for word in old], [word[0] for word in new], autojunk=False)
    place = 0
    for old_start, new_start, size in matcher.get_matching_blocks():
        for offset in range(size):
            if old[old_start + offset].end() <= position:
                place = new[new_start + offset].end()
    return place


def _with_line_as_before(now: _Manifest, then: _Manifest, number: int, found: str) -> _Manifest:
    """For a setting or a script: a line that was added goes, and one that was edited returns."""
    lines, wanted = now.text.split("\n"), _tally(now.packages())
    start = sum(len(line) + 1 for line in lines[: number - 1])
    bare = _bare_lines(now)
    line = bare[number - 1]
    end = start + len(line)
    for first, last, former in line_hunks(bare, _bare_lines(then)):
        if not first < number <= last:
            continue
        edits = []
        if len(former) == 1 and last - first == 1:
            edits = [now.spliced(start, end, former[0])]
        # A table's header does not go alone, or its keys would join the table above.
        elif not former and not line.lstrip().startswith("["):
            edits = [now.spliced(*span) for span in _with_separators(now, end - len(line.lstrip()), end)]
        for edited in edits:
            if _is_sound(edited, now, wanted):
                return edited
    raise Unsafe(_TOO_TANGLED.format(found))


def _bare_lines(manifest: _Manifest) -> list[str]:
    """Without final commas, which come and go with the entry below."""
    return [line.rstrip().rstrip(",") for line in manifest.text.split("\n")]


def _is_sound(edited: _Manifest, original: _Manifest, wanted: Counter[tuple[object, ...]]) -> bool:
    """Whether an edit leaves the manifest well formed, with exactly the wanted packages."""
    if not _is_well_formed(edited) and _is_well_formed(original):
        return False
    return _tally(edited.packages()) == wanted


def _is_well_formed(manifest: _Manifest) -> bool:
    name, text = manifest.path.lower(), manifest.file.text
    if name.endswith(".json"):
        return not json_problem(text)
    if name.endswith(_TOML):
        return not toml_problem(text)
    if name.endswith(_XML):
        return not xml_problem(text)
    if name.endswith(".py"):
        try:
            ast.parse(text)
        except (ValueError, SyntaxError, RecursionError):
            return False
    return True


def _identity(fact: Fact) -> tuple[object, ...]:
    return fact.name, fact.detail, fact.development


def _tally(facts: Sequence[Fact]) -> Counter[tuple[object, ...]]:
    return Counter(map(_identity, facts))
