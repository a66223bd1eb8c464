"""What can be said of a choice or a rejection that names nothing in the catalogue."""

import re

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category
from driftcheck.catalog.names import stems
from driftcheck.wording.cues import area_words, words
from driftcheck.wording.model import Clause, Mention, Reading
from driftcheck.wording.subjects import roles_named, words_beside_roles
from driftcheck.wording.tokens import is_path


def clear_roles(reading: Reading, catalog: Catalog) -> list[Category]:
    """The roles that the subject names, if it says nothing else: "Test runner", not "Test data layout"."""
    subject = re.sub(r"\(.*?\)|(?:: |：).*", "", reading.decision.subject)
    return _only_roles(subject, catalog) if reading.categories else []


def _only_roles(text: str, catalog: Catalog, ignoring: frozenset[str] = frozenset()) -> list[Category]:
    harmless = {*words("libraries"), *words("subject_nouns"), *area_words(), *ecosystem_words(), *ignoring}
    if not harmless.issuperset(words_beside_roles(text, catalog)):
        return []
    roles = (catalog.categories[name] for name in roles_named(text, catalog)[0])
    return [role for role in roles if not role.by_subject]


def unknown_choice(reading: Reading, closed: bool) -> Mention | None:
    """The choice, if it is one name that can only be a product's."""
    chosen = [each for each in reading.mentions if each.stance == "chosen" and not each.aside]
    said = [each for each in reading.clauses if each.stance == "chosen" and not each.aside]
    if (
        len(chosen) != 1
        or len(said) != 1
        or any(each.technologies for each in reading.mentions if each.stance == "chosen")
    ):
        return None
    name = chosen[0]
    if (
        not name.bare
        or len(stems(said[0].text)) > len(stems(name.text)) + 3
        or not _could_be_package(name.text)
    ):
        return None
    coined = _is_coined(name.text) or (
        name.literal and name.text.islower() and "_" not in name.text and "." not in name.text
    )
    return name if coined or (closed and not _is_english(name.text)) else None


def looks_like_package(mention: Mention, reading: Reading) -> bool:
    """Whether a rejected name is a package's, to judge by its shape and its company."""
    name = mention.text
    if not _could_be_package(name):
        return False
    if name.startswith("@") or re.match(r"[\w-]+\.(?:com|org|io|in|dev)/", name):
        return True
    chosen = [each for each in reading.mentions if each.stance == "chosen" and each.bare and not each.aside]
    beside_technology = any(each.technologies for each in chosen)
    listed = mention.cue == "alternative" or reading.decision.forbids
    clause = next((each.text for each in reading.clauses if name in each.text), "")
    said = stems(
        clause
        if reading.decision.subject == reading.decision.choice
        else f"{reading.decision.subject} {clause}"
    )
    called_one = not words("libraries").isdisjoint(said) or "import" in said
    if mention.literal:
        return name.islower() and (listed or called_one or beside_technology or bool(reading.categories))
    if _is_english(name) or "/" in name:
        return False
    if _is_coined(name):
        return beside_technology or called_one or (listed and bool(reading.categories))
    weighed = mention.cue in ("contrast", "deny", "alternative") and not mention.aside
    alike = any(each.text.islower() and name.islower() and not _is_english(each.text) for each in chosen)
    return "-" not in name and (
        (weighed and (beside_technology or (listed and alike))) or (listed and called_one)
    )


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
    has_subject = reading.decision.subject != reading.decision.choice
    roles = clear_roles(reading, catalog) if has_subject else []
    if any(_refuses_libraries(clause) for clause in reading.clauses):
        return roles
    first = reading.clauses[0] if reading.clauses else None
    if not first or first.stance != "chosen":
        return []
    said = " ".join(stems(first.text))
    chosen = [name for each in reading.mentions if each.stance == "chosen" for name in each.technologies]
    if chosen:
        # "Hand-rolled logger, chalk for colour": a helper in another role leaves this one home-made.
        filled = {role for name in chosen for role in catalog.technology(name).roles}
        opens = any(f"{said} ".startswith(f"{' '.join(stems(cue))} ") for cue in words("homemade", "always"))
        return roles if opens and filled.isdisjoint(role.id for role in roles) else []
    for strength in ("always", "alone"):
        cues = [" ".join(stems(each)) for each in words("homemade", strength)]
        if cue := next((each for each in cues if f" {each} " in f" {said} "), None):
            ignoring = frozenset((*cue.split(), *words("homemade", "nouns")))
            itself = _only_roles(first.text, catalog, ignoring)
            if ignoring.issuperset(said.split()) or (strength == "always" and said.startswith(cue)):
                return roles or itself
            return [role for role in itself if role in roles or not has_subject or not reading.categories]
    return []


def _refuses_libraries(clause: Clause) -> bool:
    """Whether it is "no library", "without any third-party framework" or the like."""
    said = set(stems(clause.text))
    allowed = {
        *words("libraries"),
        "no",
        "without",
        "zero",
        "a",
        "any",
        "external",
        "third",
        "party",
        "dedicated",
        "separate",
    }
    return clause.stance == "rejected" and said <= allowed and not said.isdisjoint(words("libraries"))


def _could_be_package(name: str) -> bool:
    shaped = re.fullmatch(r"@?[A-Za-z][\w.-]*(?:[/:][\w.*-]+)*", name, re.ASCII) and len(name) > 2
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
