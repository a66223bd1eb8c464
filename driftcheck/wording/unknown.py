"""What can be said of a choice or a rejection that names nothing in the catalogue."""

import re

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category
from driftcheck.catalog.names import stems
from driftcheck.wording.cues import area_words, words
from driftcheck.wording.model import Clause, Mention, Reading, Span
from driftcheck.wording.roles import categories_banned_by, roles_named, words_beside_roles
from driftcheck.wording.tokens import is_path
from driftcheck.wording.words import stems_of


def clear_roles(reading: Reading, catalog: Catalog, *, of_a_library: bool = False) -> list[Category]:
    """The roles that the subject names, if it says nothing else: "Test runner", not "Test data layout".

    "WebSocket" asks for a library only if the row goes on to name one.
    """
    if not reading.categories:
        return []
    subject = re.sub(r"\(.*?\)|(?:: |：).*", "", reading.subject or reading.text)
    return _only_roles(subject, catalog, of_a_library=of_a_library)


def _only_roles(
    text: str, catalog: Catalog, ignoring: frozenset[str] = frozenset(), *, of_a_library: bool = False
) -> list[Category]:
    harmless = {*words("libraries"), *words("subject_nouns"), *area_words(), *ecosystem_words(), *ignoring}
    if not harmless.issuperset(words_beside_roles(text, catalog)):
        return []
    roles = (catalog.categories[name] for name in roles_named(text, catalog)[0])
    return [role for role in roles if not role.by_subject or (of_a_library and role.interchangeable)]


def unknown_choice(reading: Reading, closed: bool) -> Mention | None:
    """The choice, if it is one name that can only be a product's."""
    chosen = [mention for mention in reading.mentions if mention.stance == "chosen"]
    names = [mention for mention in chosen if not mention.aside]
    clauses = [clause for clause in reading.clauses if clause.stance == "chosen" and not clause.aside]
    if len(names) != 1 or len(clauses) != 1 or any(mention.technologies for mention in chosen):
        return None
    name = names[0]
    is_whole_choice = name.bare and len(stems(clauses[0].text)) <= len(stems(name.text)) + 3
    if not is_whole_choice or not _could_be_package(name.text):
        return None
    is_quoted_word = name.literal and name.text.islower() and not re.search(r"[_.]", name.text)
    if _is_coined(name.text) or is_quoted_word or (closed and not _is_english(name.text)):
        return name
    return None


def may_be_a_library(mention: Mention, reading: Reading) -> bool:
    """Whether a chosen name that nothing knows is shaped as a package's, or stands as one would."""
    name = mention.text
    if mention.technologies or not mention.bare or not _could_be_package(name) or not reading.subject:
        return False
    if not words("other_names").isdisjoint(stems(reading.subject)) or name.lower() != name:
        return False
    if _is_coined(name):
        return len(re.findall("→|->", reading.wording)) < 2  # a chain of arrows names stages
    opening = reading.statements[0]
    if mention.literal:
        return mention.start == opening.span[0] and bool(re.fullmatch(r"[a-z\d]+(?:-[a-z\d]+)*", name))
    return len(opening.words) == 1 and mention.span == opening.span and not _is_english(name)


def looks_like_package(mention: Mention, reading: Reading) -> bool:
    """Whether a rejected name is a package's, to judge by its shape and its company."""
    name = mention.text
    if not _could_be_package(name):
        return False
    if name.startswith("@") or re.match(r"[\w-]+\.(?:com|org|io|in|dev)/", name):
        return True
    chosen = [one for one in reading.mentions if one.stance == "chosen" and one.bare and not one.aside]
    beside_technology = any(one.technologies for one in chosen)
    is_listed = mention.cue == "alternative" or reading.decision.forbids
    clause = next((one.text for one in reading.clauses if name in one.text), "")
    said = stems(f"{reading.subject} {clause}")
    called_one = not words("libraries").isdisjoint(said) or "import" in said
    if mention.literal:
        in_company = is_listed or called_one or beside_technology or bool(reading.categories)
        return name.islower() and (in_company or _is_no_identifier(name, reading))
    if _is_english(name) or "/" in name:
        return False
    if _is_coined(name):
        return beside_technology or called_one or (is_listed and bool(reading.categories))
    if "-" in name:
        return False
    if is_listed and called_one:
        return True
    if reading.decision.forbids and name.islower() and mention.start == 0:
        return True  # an item of a list such as "What not to use"
    is_weighed = mention.cue in ("contrast", "deny", "alternative") and not mention.aside
    alike = name.islower() and any(one.text.islower() and not _is_english(one.text) for one in chosen)
    return is_weighed and (beside_technology or (is_listed and alike))


def _is_no_identifier(name: str, reading: Reading) -> bool:
    """Whether a word in backticks is shaped as a package, in a row that is not about the code's names."""
    said = stems(f"{reading.subject} {re.sub('`[^`]*`', ' ', reading.text)}")
    return bool(re.fullmatch(r"[a-z][a-z\d]{4,}", name)) and words("other_names").isdisjoint(said)


def is_file_name(text: str) -> bool:
    name = text.rpartition("/")[2]
    suffix = name.rpartition(".")[2]
    return (
        bool(re.fullmatch(r"[\w./-]+", text))
        and "." in name[1:]
        and suffix in words("suffixes")
        and name.lower() not in words("idioms")
    )


def roles_without_library(reading: Reading, catalog: Catalog) -> list[Category]:
    """The roles for which the row wants no library: "hand-rolled", "no framework", "None"."""
    if reading.decision.forbids:
        return []
    roles = clear_roles(reading, catalog) if reading.subject else []
    if _turns_subject_down(reading) or any(map(_refuses_libraries, reading.clauses)):
        return roles
    if freed := _roles_done_without(reading, catalog):
        return freed
    if not reading.clauses or reading.clauses[0].stance != "chosen":
        return []
    first = reading.clauses[0].text
    filled: set[str] = set()
    for mention in reading.mentions:
        if mention.stance == "chosen":
            filled.update(role for name in mention.technologies for role in catalog.technology(name).roles)
    if not filled:
        return _made_at_home(first, roles, reading, catalog)
    # "Hand-rolled logger, chalk for colour": a helper in another role leaves this one home-made.
    opens = any(stems(first)[: len(stems(cue))] == stems(cue) for cue in words("homemade", "always"))
    return roles if opens and filled.isdisjoint(role.id for role in roles) else []


def _roles_done_without(reading: Reading, catalog: Catalog) -> list[Category]:
    """Those of the subject's roles that a word such as "ORM-free" names."""
    roles: list[str] = []
    for statement in reading.statements:
        for word in statement.words:
            head, _, ending = word.text.rpartition("-")
            if ending in words("endings", "rejected"):
                roles += categories_banned_by(head, catalog)
    return [catalog.categories[role] for role in roles if role in reading.categories]


def spans_refusing_libraries(reading: Reading) -> list[Span]:
    """The words by which a row says that it wants no library."""
    phrases = [*words("libraries"), *words("refusing"), *words("refusals")]
    for sort in ("always", "alone", "nouns"):
        phrases += words("homemade", sort)
    endings = tuple(f"-{ending}" for ending in words("endings", "rejected"))
    for statement in reading.statements:
        phrases += [word.text for word in statement.words if word.text.endswith(endings)]
    return reading.spans_saying(" ".join(phrases))


def _made_at_home(clause: str, roles: list[Category], reading: Reading, catalog: Catalog) -> list[Category]:
    said = " ".join(stems(clause))
    if not words("homemade", "other_things").isdisjoint(stems(clause)):
        return []
    for strength in ("always", "alone"):
        cues = [" ".join(stems(phrase)) for phrase in sorted(words("homemade", strength))]
        cue = next((cue for cue in cues if f" {cue} " in f" {said} "), None)
        if cue is None:
            continue
        ignoring = frozenset((*cue.split(), *words("homemade", "nouns")))
        named = _only_roles(clause, catalog, ignoring)
        if ignoring.issuperset(said.split()) or (strength == "always" and said.startswith(cue)):
            return roles or named
        if reading.subject and reading.categories:
            return [role for role in named if role in roles]
        return named
    return []


def _turns_subject_down(reading: Reading) -> bool:
    """As "ORM | Not used" does."""
    if not reading.statements:
        return False
    answer: list[str] = []
    for word in reading.statements[0].words:
        if word.text in (",", ":"):
            break
        answer += word.stems
    return tuple(answer) in {stems_of(phrase) for phrase in words("refusals")}


def _refuses_libraries(clause: Clause) -> bool:
    """Whether it is "no library", "without any third-party framework" or the like."""
    said = set(stems(clause.text))
    if clause.stance != "rejected" or said.isdisjoint(words("libraries")):
        return False
    return said <= words("libraries") | words("refusing")


def _could_be_package(name: str) -> bool:
    shaped = (
        re.fullmatch(r"(?:@[\w.-]+/[\w*]|[A-Za-z])[\w.-]*(?:[/:][\w.*-]+)*", name, re.ASCII) and len(name) > 2
    )
    return bool(shaped) and not (
        name.isupper() or is_path(name) or is_file_name(name) or name.lower() in words("plain_words")
    )


def _is_coined(name: str) -> bool:
    """Whether its shape is one that English words lack: `@scope/name`, "WaterMelon", "go-thing", "thing2"."""
    parts = name.lower().split("-")
    affixed = len(parts) > 1 and not words("package_affixes").isdisjoint((parts[0], parts[-1]))
    return (
        affixed
        or name.startswith("@")
        or bool(re.fullmatch(r"[A-Z][a-z]+(?:[A-Z][a-z]*)+|[a-z]+\d[a-z]*", name))
    )


def _is_english(name: str) -> bool:
    return not _is_coined(name) and ("-" in name or name.lower().endswith(tuple(words("english_endings"))))
