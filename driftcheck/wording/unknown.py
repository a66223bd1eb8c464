"""What can be said of a choice or a rejection that names nothing in the catalogue."""

import re

from driftcheck.catalog.ecosystems import ecosystem_words
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Category
from driftcheck.catalog.names import stems
from driftcheck.wording.cues import area_words, has_file_suffix, words
from driftcheck.wording.model import Mention, Reading
from driftcheck.wording.roles import roles_named, words_beside_roles
from driftcheck.wording.tokens import is_path

_PACKAGE = r"(?:@[\w.-]+/[\w*]|[A-Za-z])[\w.-]*(?:[/:][\w.*-]+)*"


def clear_roles(reading: Reading, catalog: Catalog, *, of_a_library: bool = False) -> list[Category]:
    """The roles that the subject names, if it says nothing else: "Test runner", not "Test data layout".

    "WebSocket" asks for a library only if the row goes on to name one.
    """
    if not reading.categories:
        return []
    subject = re.sub(r"\(.*?\)|(?:: |：).*", "", reading.subject or reading.text)
    return roles_alone(subject, catalog, of_a_library=of_a_library)


def roles_alone(
    text: str, catalog: Catalog, ignoring: frozenset[str] = frozenset(), *, of_a_library: bool = False
) -> list[Category]:
    """The roles that the text names, if it has no other telling word."""
    harmless = {*words("libraries"), *words("subject_nouns"), *area_words(), *ecosystem_words(), *ignoring}
    if not harmless.issuperset(words_beside_roles(text, catalog)):
        return []
    roles = (catalog.categories[name] for name in roles_named(text, catalog)[0])
    return [role for role in roles if not role.by_subject or (of_a_library and role.interchangeable)]


def unknown_choice(reading: Reading, closed: bool) -> Mention | None:
    """The choice, if it is one name that can only be a product's."""
    names = [mention for mention in reading.chosen if not mention.aside]
    clauses = [clause for clause in reading.clauses if clause.stance == "chosen" and not clause.aside]
    if len(names) != 1 or len(clauses) != 1 or any(mention.technologies for mention in reading.chosen):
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
    chosen = [one for one in reading.chosen if one.bare and not one.aside]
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
    if not re.fullmatch(r"[\w./-]+", text) or name.lower() in words("idioms"):
        return False
    return has_file_suffix(name[1:])


def _could_be_package(name: str) -> bool:
    if len(name) <= 2 or not re.fullmatch(_PACKAGE, name, re.ASCII):
        return False
    return not (name.isupper() or is_path(name) or is_file_name(name) or name.lower() in words("plain_words"))


def _is_coined(name: str) -> bool:
    """Whether its shape is one that English words lack: `@scope/name`, "WaterMelon", "go-thing", "thing2"."""
    parts = name.lower().split("-")
    if len(parts) > 1 and not words("package_affixes").isdisjoint((parts[0], parts[-1])):
        return True
    return name.startswith("@") or bool(re.fullmatch(r"[A-Z][a-z]+(?:[A-Z][a-z]*)+|[a-z]+\d[a-z]*", name))


def _is_english(name: str) -> bool:
    return not _is_coined(name) and ("-" in name or name.lower().endswith(tuple(words("english_endings"))))
