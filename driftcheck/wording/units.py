"""Groups tokens into the units that the clause reader steps over: names, cues and other words."""

import re
from typing import NamedTuple

from driftcheck.catalog.ecosystems import ecosystems
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Spelling
from driftcheck.wording.cues import Cue, cue_at, words
from driftcheck.wording.tokens import Token, is_path, split_at, tokenise

_LONGEST_NAME = 5
_VERSION = r"[vV]?(\d+(?:\.(?:\d+|[xX*]))*)"
# A number with more of the name after it is no version: "Log4brains", `aws-0-eu-central`.
_NUMBER_WITHIN = r"[A-Za-z]+\d+[A-Za-z]{2,}\w*|[a-z]+-\d+-[a-z]+-.*"


class Unit(NamedTuple):
    text: str
    key: str
    start: int
    end: int
    kind: str  # as for a token, or `cue`
    cue: Cue = Cue()
    spellings: tuple[Spelling, ...] = ()  # the technologies that it may name
    version: str = ""  # ends in `+` where later versions do too
    negated: bool = False  # "Redux-free"

    @property
    def technologies(self) -> tuple[str, ...]:
        return tuple(spelling.technology for spelling in self.spellings)

    @property
    def says_something(self) -> bool:
        """Whether it is code, a name, or a word that is no filler."""
        if self.kind == "word":
            return bool(self.spellings) or self.key not in words("fillers")
        return self.kind == "code"


def read_units(text: str, catalog: Catalog) -> list[Unit]:
    tokens = [part for token in tokenise(text) for part in _split_names(token, catalog)]
    units: list[Unit] = []
    at = 0
    while at < len(tokens):
        name, length = _name_at(text, tokens, at, catalog)
        cue, cue_length = cue_at(tokens, at) or (None, 0)
        if cue and (cue.leading == "forbid" or tokens[at].key == "never") and units:
            cue, cue_length = _passive_at(tokens, at, cue_length) or (cue, cue_length)
        if cue and cue_length >= length and not (name and _is_name_too(tokens, at)):
            phrase = tokens[at : at + cue_length]
            start, end = phrase[0].start, phrase[-1].end
            key = " ".join(token.key for token in phrase)
            units.append(Unit(text[start:end], key, start, end, "cue", cue))
            at += cue_length
        elif name:
            version, taken = _version_at(tokens, at + length)
            at += length + taken
            units.append(name._replace(version=version or name.version, end=tokens[at - 1].end))
        else:
            units.append(Unit(*tokens[at]))
            at += 1
    return _with_kept_out(units)


def _with_kept_out(units: list[Unit]) -> list[Unit]:
    """Gives "keep X out of P" the cues of "no X in P"."""
    keep = None
    for index, unit in enumerate(units):
        if unit.key in words("keeping"):
            keep = index
        elif keep is not None and unit.key == "out" and index > keep + 1:
            units[keep] = units[keep]._replace(cue=Cue(leading="negate"))
            units[index] = unit._replace(kind="cue", cue=Cue(joiners="place"))
            keep = None
        elif unit.kind == "cue" and unit.cue.joiners not in ("and", "or"):
            keep = None
    return units


def _passive_at(tokens: list[Token], at: int, length: int) -> tuple[Cue, int] | None:
    """The whole of "must not be used", which rejects the words before it and not those after."""
    end = at + length
    while end < len(tokens) and tokens[end].key in words("passive_links"):
        end += 1
    for size in (2, 1):
        phrase = tokens[end : end + size]
        if " ".join(token.key for token in phrase) in words("passives"):
            following = tokens[end + size : end + size + 1]
            # "Handlers are not allowed to use it" has an object after all.
            if following and following[0].key == "to":
                return None
            return Cue(trailing="rejected"), end + len(phrase) - at
    return None


def _is_name_too(tokens: list[Token], at: int) -> bool:
    """Whether a cue word, such as "just", has nothing to govern and so must be the product."""
    return at + 1 == len(tokens) or tokens[at + 1].kind == "mark"


def _split_names(token: Token, catalog: Catalog) -> list[Token]:
    """Splits "Jest/Vitest", and leaves `gorilla/mux` and `app/db` whole."""
    text = token.text
    if token.kind == "word" and _is_pair_of_tools(text, catalog):
        first, hyphen, second = split_at(token, "-")
        return [first, hyphen._replace(key="with"), second]
    if token.kind != "word" or "/" not in text or text[0] == "@" or is_path(text) or cue_at([token], 0):
        return [token]
    if catalog.spelled(text) or _module_owner(text, catalog):
        return [token]
    known = [bool(catalog.spelled(part)) for part in text.split("/")]
    if all(known) or (any(known) and not text.islower()):
        return split_at(token, "/")
    return [token]


def _is_pair_of_tools(text: str, catalog: Catalog) -> bool:
    """As in "Prettier-ESLint". In lower case it would be one package."""
    names = text.split("-")
    if len(names) != 2 or catalog.spelled(text):
        return False
    for name in names:
        technologies = [catalog.technology(spelling.technology) for spelling in catalog.spelled(name)]
        if name.islower() or not any(catalog.categories[one.category].tooling for one in technologies):
            return False
    return True


def _name_at(text: str, tokens: list[Token], at: int, catalog: Catalog) -> tuple[Unit | None, int]:
    """The longest name of a technology that starts here, and how many tokens it takes."""
    first = tokens[at]
    if first.kind not in ("word", "code") or is_path(first.text):
        return None, 0
    run = 1
    while first.kind == "word" and run < _LONGEST_NAME and at + run < len(tokens):
        if tokens[at + run].kind != "word" and tokens[at + run].text != "&":
            break
        run += 1
    for length in range(run, 1, -1):
        phrase = text[first.start : tokens[at + length - 1].end]
        if length == 2 and tokens[at + 1].text.isdigit() and catalog.spelled(first.text):
            continue  # "Nuxt 3" is a version of Nuxt, although `nuxt3` is a package
        found = catalog.spelled(phrase)
        if first.key in words("adjectives"):
            found = tuple(spelling for spelling in found if _is_written_so(phrase, spelling, catalog))
        if found and not phrase.endswith("&") and not _run_together(tokens[at : at + length]):
            end = first.start + len(phrase)
            return Unit(phrase, phrase.casefold(), first.start, end, "word", spellings=found), length
    if name := _single_name(Unit(*first), catalog):
        return name, 1
    return None, 0


def _is_written_so(phrase: str, spelling: Spelling, catalog: Catalog) -> bool:
    technology = catalog.technology(spelling.technology)
    return phrase.casefold() in map(str.casefold, (technology.name, *technology.aka, *technology.words))


def _run_together(tokens: list[Token]) -> bool:
    """Spaces are ignored in names, but "a sync" and "in fluent" are not one word."""
    for edge in (tokens[0], tokens[-1]):
        if len(edge.key) < 3 and edge.text.islower() and (edge.key in words("fillers") or cue_at([edge], 0)):
            return True
    return False


def _single_name(unit: Unit, catalog: Catalog) -> Unit | None:
    text = unit.text
    if text[:1] in "-_" or (text[:1] == "." and not text[1:2].isupper()):
        return None
    if found := catalog.spelled(text):
        return unit._replace(spellings=found)
    # `react@18`, `python-jose[cryptography]`, `mypy --strict`, "Vue3"
    tail = rf"(?:\[.*\])?(?:(?:\s*(@\^?|:|[=~>]=|\^)?\s*){_VERSION}\S*|\s+--?\w.*|['’]s)?"
    match = re.fullmatch(rf"(@?[\w./-]+?){tail}", text)
    if (
        match
        and len(match[1]) > 2
        and not re.fullmatch(_NUMBER_WITHIN, text)
        and (found := catalog.spelled(match[1]))
    ):
        version = match[3] or ""
        if match[2] == ">=":
            version += "+"
        return unit._replace(text=match[1], spellings=found, version=version)
    head, _, ending = text.rpartition("-")
    if unit.kind == "word" and ending in words("endings", "same") | words("endings", "rejected"):
        if found := catalog.spelled(head):
            return unit._replace(text=head, spellings=found, negated=ending in words("endings", "rejected"))
    elif owner := _module_owner(text, catalog):
        return unit._replace(spellings=(Spelling(owner, is_word=False, is_package=True),))
    return None


def _module_owner(text: str, catalog: Catalog) -> str | None:
    """The technology behind a module path such as `urllib.request` or `spf13/cobra`."""
    is_file_or_host = text.rpartition(".")[2] in words("suffixes") | words("domains")
    if is_file_or_host or not re.fullmatch(r"@?[\w-]+(?:(?:[./]|::?)[\w-]+)+", text):
        return None
    for ecosystem in ecosystems():
        if owner := catalog.identify("import", ecosystem, text):
            return owner
    return catalog.identify("import", "go", f"github.com/{text}")


def _version_at(tokens: list[Token], at: int) -> tuple[str, int]:
    """The version that follows a name, and how many tokens it takes."""
    ahead = [token.text for token in tokens[at : at + 5]] + [""] * 5
    opening = ahead[0]
    taken = 0
    if opening in words("versions", "before"):
        taken += 1
    match = re.fullmatch(_VERSION, ahead[taken])
    if not match:
        return "", 0
    taken += 1
    or_later = opening in words("versions", "at_least")
    if ahead[taken] == "+" and tokens[at + taken].start == tokens[at + taken - 1].end:
        or_later = True
        taken += 1
    if opening == "(":
        if ahead[taken] != ")":
            return "", 0
        taken += 1
    link, other = ahead[taken : taken + 2]
    if link in words("versions", "links") and (
        other in words("versions", "later") or re.fullmatch(_VERSION, other)
    ):
        or_later = True
        taken += 2
    if or_later:
        return f"{match[1]}+", taken
    return match[1], taken
