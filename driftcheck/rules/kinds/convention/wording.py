"""Turns a row's statements into conventions. A demand that is not understood whole gives none."""

import re
from collections.abc import Iterable, Sequence

from driftcheck.basics.paths import PathSet, named_paths, path_set
from driftcheck.catalog.ecosystems import implementation_languages
from driftcheck.catalog.file_types import suffix_of
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.convention.demands import (
    KIND,
    Demand,
    concept_class,
    demands_by_statement,
    is_path_name,
    language_named,
    prepared,
    subject_terms,
)
from driftcheck.rules.kinds.convention.formulas import Entry, Match, match, read_formula
from driftcheck.rules.kinds.convention.library import Arguments, convention_rule, conventions
from driftcheck.rules.kinds.convention.partners import partner_rules
from driftcheck.rules.kinds.convention.rule import ConventionRule
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.wording.meaning import Term, terms_of
from driftcheck.wording.model import Reading, Span, Statement, Word
from driftcheck.wording.words import stems_of

Found = list[tuple[ConventionRule, Span]]


def convention_rules(reading: Reading, context: Context) -> Derived:
    reader = _Reader(reading, context.peers)
    with_places = demands_by_statement(reading, [_own_place(statement) for statement in reading.statements])
    spans: dict[ConventionRule, list[Span]] = {}
    claimed, placed = [], []
    for position, statement in enumerate(reading.statements):
        if not statement.words or reading.is_remark(statement.words[0].start):
            continue
        found, is_whole = reader.read(reader.demands[position])
        if not found:
            partners = partner_rules((*statement.words, *_own_place(statement)), reader.subject)
            found, is_whole = [(rule, statement.span) for rule in partners], True
            if not found and statement.place:
                found, is_whole = reader.read(with_places[position], needs_path=True)
            found = [(_within_exceptions(rule, statement), span) for rule, span in found]
            placed += [rule for rule, _ in found]
        for rule, span in found:
            spans.setdefault(rule, []).append(span)
        if found and is_whole and not any(conventions()[rule.name].get("shared") for rule, _ in found):
            claimed.append(statement)
    kept = _without_repeats(spans)
    return Derived(list(kept), claimed, placed, spans=kept)


def conditional_rules(statement: Statement, reading: Reading) -> list[ConventionRule]:
    if any(term.concept == "unless" for term in terms_of(statement.conditional, KIND)):
        return []
    whole = Statement(statement.conditional)
    reader = _Reader(reading._replace(statements=(whole,)), ())
    if partners := partner_rules(whole.words, reader.subject):
        return partners
    found, _ = reader.read(reader.demands[0])
    return [rule for rule, _ in found if conventions()[rule.name].get("reads_conditions")]


class _Reader:
    def __init__(self, reading: Reading, peers: tuple[Reading, ...]) -> None:
        self._reading = reading
        self._peers = peers
        self.subject = subject_terms(reading)
        self.demands = demands_by_statement(reading, [()] * len(reading.statements))
        self._all = [demand for demands in self.demands for demand in demands]
        self._said = {term.concept for demand in self._all for term in demand.terms}
        self._said.update(term.concept for term in self.subject)
        self._said.update(term.concept for demand in self._all for term in demand.label)

    def read(self, demands: list[Demand], needs_path: bool = False) -> tuple[Found, bool]:
        """The rules of one statement's demands, and whether all of them were understood."""
        rules = []
        is_whole = True
        for demand in demands:
            found = []
            for name, entry in conventions().items():
                if needs_path and not _takes_paths(entry):
                    continue
                matched = match(entry, demand, self.subject)
                if matched and (rule := self._rule(name, entry, matched)):
                    found.append((rule, demand.span))
            rules += found
            is_whole = is_whole and bool(found)
        return rules, is_whole

    def _rule(self, name: str, entry: Entry, matched: Match) -> ConventionRule | None:
        if not self._said.isdisjoint(entry.get("unless", ())):
            return None
        if entry.get("whole_statement") and self._has_reason():
            return None
        arguments = self._arguments(entry, matched)
        if arguments is None:
            return None
        rule = convention_rule(name, arguments, forbidden=matched.denied and not entry.get("never_graver"))
        reach = rule.reach
        if matched.having("in_product"):
            reach = reach._replace(spare=(*reach.spare, "tests"))
        if matched.having("in_tests"):
            reach = reach._replace(only_tests=True, spare=())
        if not _takes_paths(entry):
            reach = reach._replace(paths=_paths(matched.terms) or self._reading.scope.paths)
        elif "evidence" in entry:
            reach = reach._replace(paths=arguments.paths)
        if entry.get("only_tests") and not reach.paths:
            reach = reach._replace(paths=self._tests_meant())
        if entry.get("check") != "language":
            reach = reach._replace(
                ecosystems=_ecosystems(matched.having("language")) or self._reading.scope.ecosystems
            )
        for permit in self._permits(matched):
            if not permit.having("in_tests"):
                return None
            reach = reach._replace(spare=(*reach.spare, "tests"))
        return rule._replace(reach=reach)

    def _tests_meant(self) -> PathSet:
        """A row that speaks of integration tests binds only those, even in a later clause."""
        said = re.findall(r"[\w-]+", f"{self._reading.subject} {self._reading.wording}".lower())
        patterns = []
        for sort, globs in vocabulary(KIND)["sorts_of_test"].items():
            if sort in said:
                patterns += globs
        return path_set(tuple(patterns))

    def _has_reason(self) -> bool:
        words = [word for statement in self._reading.statements for word in statement.words]
        return any(term.concept in ("reason", "until") for term in terms_of(words, KIND))

    def _permits(self, matched: Match) -> list[Demand]:
        """Where the row allows the very thing: "no `any`; it is fine in tests"."""
        concepts = {term.concept for term in matched.terms} | concept_class("small")
        permits = []
        for demand in self._all:
            if demand.denied or not demand.having("allowed", "may", "waived"):
                continue
            if not matched.denied and not demand.having("waived"):
                continue
            before_place = []
            for term in demand.terms:
                if term.concept in ("in", "for"):
                    break
                before_place.append(term.concept)
            if concepts.issuperset(set(before_place) - {"allowed", "may", "waived"}) and not demand.having(
                "new"
            ):
                permits.append(demand)
        return permits

    def _arguments(self, entry: Entry, matched: Match) -> Arguments | None:
        arguments = Arguments()
        numbers = [re.sub(r"[^\d.]", "", term.text).strip(".") for term in matched.having("number")]
        if len(numbers) > 1 or not all(re.fullmatch(r"\d+(\.\d+)?", number) for number in numbers):
            return None
        if numbers:
            arguments = arguments._replace(number=float(numbers[0]))
        if "about" in entry:
            things = [term.concept for term in matched.having(*entry["about"])]
            things += [term.text for term in matched.having("name", "technology", "css_class")]
            arguments = arguments._replace(things=tuple(things))
        if entry.get("check") == "language":
            return self._with_language(arguments, matched)
        if "{name}" in entry["title"]:
            return self._with_names(arguments, entry, matched)
        if not _takes_paths(entry):
            return arguments
        if entry.get("check") == "home":
            return self._with_home(arguments, matched)
        names = matched.having("path")
        if entry.get("check") == "fenced" and all(suffix_of(term.text) for term in names):
            return None  # "Only edit `en.json`" is said of some files, and not of all
        if "frozen" in entry:
            names = [term for term in names if not _is_written_by_a_tool(term.text)]
        if entry.get("check") == "hand_edits":
            is_said = "generated" in self._said
            names = [term for term in names if is_said or _is_written_by_a_tool(term.text)]
            names = [term for term in names if not _is_lock_file(term.text)]
        return arguments._replace(paths=_paths(names)) if names else None

    def _with_names(self, arguments: Arguments, entry: Entry, matched: Match) -> Arguments | None:
        if "name_shape" in entry:
            names = [term.text for term in matched.having("name")]
            if len(names) != 1 or not re.fullmatch(entry["name_shape"], names[0]):
                return None
            return arguments._replace(name=names[0])
        own = _code_names(matched.terms)
        if len(own) != 1 or len(matched.having("name")) != 1:
            return None
        if not matched.denied:
            return arguments._replace(name=own[0].removesuffix("()"))
        chosen = []
        for demand in self._all:
            if not demand.denied and (demand.having("use") or len(demand.terms) == 1):
                chosen += _code_names(demand.terms)
        # Without brackets or a dot it may be a column or a key, unless the row says to use it in code.
        is_code = "(" in own[0] or any(re.search(r"[.(:]", name) for name in chosen)
        if not chosen or own[0] in chosen or not is_code:
            return None
        return arguments._replace(name=chosen[0].removesuffix("()"), other_name=own[0])

    def _with_language(self, arguments: Arguments, matched: Match) -> Arguments | None:
        # Beside a chosen language, the pattern kind judges the rejected one, but for scripts.
        chooses_one = any(demand.having("language") and not demand.denied for demand in self._all)
        name = language_named(matched.having("language")[0].text)
        if not name or (chooses_one and "script" not in self._said):
            return None
        return arguments._replace(language=name)

    def _with_home(self, arguments: Arguments, matched: Match) -> Arguments | None:
        kinds = {term.concept for term in matched.having(*vocabulary(KIND)["files"])} - {"code"}
        folders = [_folder_of(term.text) for term in matched.having("path")]
        if not kinds and len(folders) == 1:
            kinds = _kind_of_template(matched.having("path")[0].text)
        if len(kinds) != 1 or not all(folders) or any(map(_is_written_by_a_tool, folders)):
            return None
        kind = kinds.pop()
        elsewhere = vocabulary(KIND)["files"][kind].get("never_in")
        if elsewhere and any(re.search(elsewhere, folder) for folder in folders):
            return None
        related = {kind, *vocabulary(KIND)["files"][kind].get("related", ())}
        others = []
        for peer in self._peers:
            if peer.decision == self._reading.decision or _speaks_of(peer, related):
                others += [_folder_of(name) for name in _paths_named(peer)]
        others = [name for name in dict.fromkeys(others) if name and name not in folders]
        return arguments._replace(files=kind, paths=named_paths(folders), other_paths=named_paths(others))


def _own_place(statement: Statement) -> tuple[Word, ...]:
    """The words of the place that the statement may be about, without those of an exception to it."""
    terms = terms_of(statement.place, KIND)
    if all(scope.outside for scope in statement.scopes):
        return statement.place if any(term.concept == "outside" for term in terms[:1]) else ()
    words: list[Word] = []
    for term in terms:
        if term.concept in ("outside", "error", "allowed"):  # "exception: P", "P is exempt"
            break
        words += term.words
    return tuple(words)


def _within_exceptions(rule: ConventionRule, statement: Statement) -> ConventionRule:
    if all(scope.outside for scope in statement.scopes):
        return rule
    exceptions = tuple(scope for scope in statement.scopes if scope.outside)
    return rule._replace(reach=rule.reach._replace(scopes=exceptions))


def _code_names(terms: Iterable[Term]) -> list[str]:
    """The names that can only be identifiers, with `()` for a call that is shown with no arguments."""
    names = []
    for term in terms:
        if term.concept != "name" or term.words[0].technologies or term.text.isupper():
            continue
        found = re.fullmatch(r"(\.?[A-Za-z_]\w*(?:(?:\.|::)\w+)*)(\(.*\))?", term.text)
        if not found or (term.text.startswith(".") and not found[2]):
            continue  # `.ts` is a suffix, and `.map()` a method
        if found[2] in (None, "()", "(...)") and re.search(r"[._(:]|[a-z][A-Z]", term.text):
            names.append(found[1] + ("()" if found[2] else ""))
        elif found[2] and not term.denied:
            names.append(f"{found[1]}()")
    return names


def _takes_paths(entry: Entry) -> bool:
    return any("path" in slot for text in entry.get("say", ()) for slot in read_formula(text).slots)


def _paths(terms: Iterable[Term]) -> PathSet:
    return named_paths(_as_glob(term.text) for term in terms if term.concept == "path")


def _as_glob(name: str) -> str:
    return re.sub(r"<[\w-]+>|\{[\w-]+\}|(?<=/)(?:your[\w-]+|my[_-]\w+)(?=\.)", "*", name)


def _folder_of(name: str) -> str:
    """The folder of a home. It is empty for one file, such as `src/types.ts`."""
    name = _as_glob(name)
    folder, _, last = name.rpartition("/")
    if not suffix_of(name):
        return name
    return f"{folder}/" if folder and "*" in last else ""


def _kind_of_template(name: str) -> set[str]:
    """The kind of file that "create `commands/<name>.py`" places, by the name of its folder."""
    folder, _, last = _as_glob(name).rpartition("/")
    if "*" not in last:
        return set()
    word = Word(folder, stems_of(folder.rpartition("/")[2]), 0, 0)
    return {term.concept for term in terms_of([word], KIND)} & set(vocabulary(KIND)["files"])


def _is_written_by_a_tool(name: str) -> bool:
    """No diff tells a hand from the tool that rightly writes such a file."""
    return not concept_class("written_by_tools").isdisjoint(_name_parts(name))


def _is_lock_file(name: str) -> bool:
    return not concept_class("lock_files").isdisjoint(_name_parts(name))


def _name_parts(name: str) -> list[str]:
    return re.split(r"[/._-]+", name.lower())


def _ecosystems(languages: Sequence[Term]) -> tuple[str, ...]:
    names = filter(None, (language_named(term.text) for term in languages))
    return tuple(dict.fromkeys(implementation_languages()[name].ecosystem for name in names))


def _speaks_of(reading: Reading, concepts: set[str]) -> bool:
    words = [*reading.subject_words, *(word for statement in reading.statements for word in statement.words)]
    return any(term.concept in concepts for term in terms_of(prepared(words), KIND))


def _paths_named(reading: Reading) -> list[str]:
    names = []
    for statement in reading.statements:
        names += [word.text for word in (*statement.words, *statement.place) if is_path_name(word)]
        names += [mention.text for mention in statement.mentions if "/" in mention.text and mention.literal]
    return names


def _without_repeats(spans: dict[ConventionRule, list[Span]]) -> dict[KindRule, list[Span]]:
    """A rule's words go to a graver rule of the same convention, or to a wider convention that covers it."""
    kept: dict[KindRule, list[Span]] = {}
    for rule, own in spans.items():
        alike = [other for other in spans if _stands_for(other, rule)]
        widest = max(alike, key=lambda other: (other.name != rule.name, other.severity == "MAJOR"))
        kept.setdefault(widest, []).extend(own)
    return kept


def _stands_for(wide: ConventionRule, rule: ConventionRule) -> bool:
    if rule.name in conventions()[wide.name].get("covers", ()):
        return wide.reach.paths == rule.reach.paths
    return (wide.title, wide.reach) == (rule.title, rule.reach)
