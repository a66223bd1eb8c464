"""Takes one entry out of a manifest, or puts one back, and leaves every other byte alone.

Edits are guesses from the text. One is used only if the manifest is still well formed, and its reader
finds exactly the packages that were meant.
"""

import ast
import json
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from xml.parsers import expat

from driftcheck.basics.text_file import TextFile, decode
from driftcheck.changes.memory import MemoryTree
from driftcheck.changes.model import Source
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
_WITH_COMMAS = (".json", ".jsonc", ".toml", ".py", "pipfile")
_MAX_TRIES = 300
_TOO_TANGLED = "its entry for {} cannot be changed apart from the rest; edit it by hand"


class _Text(NamedTuple):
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

    def spliced(self, start: int, end: int, new: str = "") -> "_Text":
        return self._replace(file=self.file.spliced(start, end, new))


def without_findings(
    path: str, data: bytes, baseline: bytes | None, findings: Sequence[Finding], displaces: Displaces
) -> bytes:
    """The manifest with each offending entry, and any that it displaced, as at the baseline."""
    now, then = _Text(path, TextFile.read(data)), _Text(path, TextFile.read(baseline or b""))
    known = {fact.name for fact in (*now.packages(), *then.packages())}
    quoted = [(each, decode(data).split("\n")) for each in findings if each.fact not in known]
    for finding, lines in sorted(quoted, key=lambda pair: -(pair[0].line or 0)):
        if not finding.line or finding.line > len(lines):
            raise Unsafe(_TOO_TANGLED.format(finding.found))
        now = _with_line_as_before(now, then, finding.line, finding.found)
    names = [finding.fact for finding in findings if finding.fact in known]
    present = {fact.name: fact for fact in now.packages()}
    gone = [fact for fact in then.packages() if fact.name not in present]
    names += [old.name for old in gone if any(displaces(present[n], old) for n in names if n in present)]
    for name in dict.fromkeys(names):
        now = _with_package_as_before(now, then, name)
    return baseline if baseline and "".join(now.text.split()) == "".join(then.text.split()) else now.data


def _with_package_as_before(now: _Text, then: _Text, name: str) -> _Text:
    old = [fact for fact in then.packages() if fact.name == name]
    kept = _tally(old)
    while surplus := _tally([fact for fact in now.packages() if fact.name == name]) - kept:
        now = _cut(now, next(fact for fact in reversed(now.packages()) if _identity(fact) in surplus))[0]
    for fact in old:
        if (kept - _tally(now.packages()))[_identity(fact)]:
            now = _put_back(now, then, fact)
    return now


def _cut(manifest: _Text, fact: Fact) -> tuple[_Text, int, int]:
    """The manifest without the package, and where its entry began and ended."""
    wanted = _tally(manifest.packages()) - _tally([fact])
    for start, end in _entries(manifest, fact):
        for first, last in _with_separators(manifest, start, end):
            if _is_sound(edited := manifest.spliced(first, last), manifest, wanted):
                return edited, start, end
    raise Unsafe(_TOO_TANGLED.format(fact.name))


def _entries(manifest: _Text, fact: Fact) -> Iterator[tuple[int, int]]:
    """Stretches of the text that may be the package's entry, the likeliest first."""
    text, name = manifest.text, manifest.path.lower()
    start = sum(len(line) + 1 for line in text.split("\n")[: (fact.line or 1) - 1])
    line = text[start:].partition("\n")[0].rstrip()
    first, end = start + len(line) - len(line.lstrip()), start + len(line)
    if name.endswith(_XML):
        yield from (
            each.span() for each in re.finditer(_ELEMENT, text) if each.start() < end and each.end() > start
        )
        return
    if name.endswith((".toml", "pipfile")) and line.lstrip().startswith("["):
        following = re.compile(r"\s*(?:\n[ \t]*\[|\Z)").search(text, end)
        yield first, following.start() if following else end
        return
    if name.endswith(_WITH_COMMAS):
        items = re.compile(rf"{_STRING}(?:\s*:\s*{_STRING})?").finditer(text, start, end)
        # The value of `name = "1.0"` is no item of a list.
        yield from (each.span() for each in items if not text[: each.start()].rstrip().endswith("="))
    for more in re.finditer(r"(?<![\\\r])\r?\n|\Z", text[end : end + 2000]):
        entry = text[first : end + more.start()]
        if all(entry.count(opener) == entry.count(closer) for opener, closer in ("()", "[]", "{}")):
            yield first, end + more.start()
            return


def _with_separators(manifest: _Text, start: int, end: int) -> Iterator[tuple[int, int]]:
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


def _put_back(now: _Text, then: _Text, fact: Fact) -> _Text:
    _, start, end = _cut(then, fact)
    entry, lead = then.text[start:end], then.text[:start].rpartition("\n")[2]
    own_line = not lead.strip()
    gap = ("\r\n" if "\r\n" in now.text else "\n") + lead if own_line else " "
    forms = [gap + entry] if own_line else [entry]
    if now.path.lower().endswith(_WITH_COMMAS):
        with_commas = [f"{gap}{entry}," if own_line else f"{entry}, ", f",{gap}{entry}"]
        forms = [*with_commas, *forms] if then.text[end:].startswith(",") else [*forms, *with_commas[::-1]]
    near = _place_in(now.text, then.text, start)
    spots = re.finditer(r"(?m)(?<=\S)(?=[ \t]*\r?$)" if own_line else r"""(?<=[\[{"'])|(?<=, )""", now.text)
    tries = [(spot.start(), form) for spot in spots for form in forms]
    if own_line and not start:
        tries.insert(0, (0, entry + gap))
    wanted = _tally([*now.packages(), fact])
    # On a tie the earlier form wins, and a spot at the end of the line before counts as exact.
    for at, form in sorted(
        tries, key=lambda each: len(now.text[min(each[0], near) : max(each[0], near)].strip())
    )[:_MAX_TRIES]:
        if _is_sound(edited := now.spliced(at, at, form), now, wanted):
            return edited
    raise Unsafe(_TOO_TANGLED.format(fact.name))


def _place_in(now: str, then: str, position: int) -> int:
    """Where a position in the old text is in the new, going by the last unchanged word before it."""
    from difflib import SequenceMatcher

    old, new = (list(re.finditer(rf"{_STRING}|[\w./@-]+|[^\s,]", text)) for text in (then, now))
    matcher = SequenceMatcher(None, [word[0] for word in old], [word[0] for word in new], autojunk=False)
    pairs = ((old[a + n], new[b + n]) for a, b, size in matcher.get_matching_blocks() for n in range(size))
    return max((word.end() for former, word in pairs if former.end() <= position), default=0)


def _with_line_as_before(now: _Text, then: _Text, number: int, found: str) -> _Text:
    """For a setting or a script: a line that was added goes, and one that was edited returns."""
    lines, wanted = now.text.split("\n"), _tally(now.packages())
    start = sum(len(line) + 1 for line in lines[: number - 1])
    line = lines[number - 1].rstrip().rstrip(",")
    bare = [[each.rstrip().rstrip(",") for each in side] for side in (lines, then.text.split("\n"))]
    for first, last, former in line_hunks(*bare):
        if not first < number <= last or (former and last - first > 1) or len(former) > 1:
            continue
        if former:
            edits = [now.spliced(start, start + len(line), former[0])]
        else:
            spans = _with_separators(now, start + len(line) - len(line.lstrip()), start + len(line))
            # A table's header does not go alone, or its keys would join the table above.
            edits = [] if line.lstrip().startswith("[") else [now.spliced(*span) for span in spans]
        for edited in edits:
            if _is_sound(edited, now, wanted):
                return edited
    raise Unsafe(_TOO_TANGLED.format(found))


def _is_sound(edited: _Text, original: _Text, wanted: Counter[tuple[object, ...]]) -> bool:
    return (_is_well_formed(edited) or not _is_well_formed(original)) and _tally(edited.packages()) == wanted


def _is_well_formed(manifest: _Text) -> bool:
    name, text = manifest.path.lower(), manifest.file.text
    try:
        if name.endswith(".json"):
            json.loads(text)
        elif name.endswith((".toml", "pipfile")):
            tomllib.loads(text)
        elif name.endswith(".py"):
            ast.parse(text)
        elif name.endswith(_XML):
            expat.ParserCreate().Parse(text, True)
    except (ValueError, SyntaxError, RecursionError, expat.ExpatError):
        return False
    return True


def _identity(fact: Fact) -> tuple[object, ...]:
    return fact.name, fact.detail, fact.development


def _tally(facts: Sequence[Fact]) -> Counter[tuple[object, ...]]:
    return Counter(map(_identity, facts))
