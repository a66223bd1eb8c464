"""Finds the values that a row locks."""

import re
from collections.abc import Iterator

from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.value.amounts import Value, code_value, plain_value, units, words_of
from driftcheck.rules.kinds.value.constants import LockedValue
from driftcheck.wording.model import Reading
from driftcheck.wording.spans import clause_at

_NAME = r"[A-Za-z_][\w.-]*\w"
_CAPITALS = r"[A-Z][A-Z\d]*(?:_[A-Z\d]+)+"
_IS = (
    r"(?: ?[=:] ?| (?:is|are|stays|remains|equals|of|to|at|defaults? to|stays at"
    r"|(?:is )?(?:set|fixed|locked|pinned) (?:to|at)) )"
)
_COUNTED = r"(?: (?:retries|attempts|items|rows|times|tokens|characters|chars|connections|workers))?"
# What follows a value where the value is the whole statement, and not one end of a range or a sum.
_ENDS = r"(?=\s*(?:$|[;,)(—]|\.(?:\s|$)|[-–] |(?:and|in|by default|everywhere|for|with|total|per|not)\b))"
_SHORT_ROW = 100
# Words after which a value holds only sometimes.
_CONDITIONS = r"(?i)\b(?:if|when|unless|except|otherwise|override\w*|dev|development|staging|per[- ]env\w*)\b"


def locked_values(reading: Reading) -> Iterator[LockedValue]:
    wording = reading.decision.wording
    stated = list(_stated(reading)) or list(_named_apart(reading))
    for name, value in dict.fromkeys(stated):
        if any(other == name and each != value for other, each in stated):
            continue
        last = name.rpartition(".")[2]
        # A long row describes one place in the code, where a lower-case name means one thing among many.
        vague = not last.isupper() and len(wording) > _SHORT_ROW
        only_changes = vague or bool(re.search(_CONDITIONS, wording))
        owned = re.fullmatch(r"(?:settings|config|env|process\.env|[A-Z]\w*)\.\w+", name)
        yield LockedValue(f"`{name}`", value, (last if owned else name,), only_changes)
    if not stated:
        yield from locked_ports(reading)
    yield from _known_settings(reading)


def _literal() -> str:
    unit = "|".join(sorted(units(), key=len, reverse=True))
    number = rf"-?\d[\d_]*(?:,\d{{3}})*(?:\.\d+)?(?: ?\* ?\d[\d_]*)*(?: ?(?i:{unit})|k)?(?![\w%])"
    return rf"`[^`]+`|\"[^\"]*\"|'[^']*'|{number}|(?i:true|false)\b"


def _stated(reading: Reading) -> Iterator[tuple[str, Value]]:
    """`NAME = 3`, and `NAME` = 3."""
    whole = rf"`(?:(?:export|const|let|final) )*\"?(?P<inner>{_NAME})\"?"
    whole += r"(?:: ?\w+)?(?: ?= ?|: )(?P<code>[^`=][^`]*)`"
    apart = rf"(?:`(?P<quoted>{_NAME})`|(?<![\w`./-])(?P<bare>{_NAME}))(?P<is>{_IS})"
    apart += rf"(?P<value>{_literal()}|(?:(?<==)|(?<== ))(?!\d+-\d+\b)\w[\w./:-]*(?<!\.)){_COUNTED}{_ENDS}"
    for found in re.finditer(f"{whole}|{apart}|`[^`]*`", reading.decision.wording):
        name = found["inner"] or found["quoted"] or found["bare"]
        clause = clause_at(reading, found.start())
        if not name or clause.stance != "chosen" or clause.scope.tests or _is_file(name):
            continue
        if found["bare"] and not (
            re.fullmatch(_CAPITALS, name) or ("=" in found["is"] and _is_identifier(name))
        ):
            continue
        if found["code"]:
            value = _value_in_code(found["code"], f"{name}={found['code']}" in found[0] and name.isupper())
        elif found["value"][0] == "`" and not ("=" in found["is"] or re.fullmatch(_CAPITALS, name)):
            value = code_value(found["value"].strip("`"), {})
        else:
            value = _value(found["value"])
        if value and (
            len(words_of(name)) > 1 or name.isupper() or len(reading.decision.wording) <= _SHORT_ROW
        ):
            yield name, value


def _named_apart(reading: Reading) -> Iterator[tuple[str, Value]]:
    """A row that is only a value, with the name in its subject or in brackets: "3 (`MAX_RETRIES`)"."""
    decision = reading.decision
    found = re.match(
        rf"({_literal()}|[\w./:-]+$)(?: [a-z]+)?(?:$| \(| via | in |, | [—–-] )", decision.wording
    )
    if not found or decision.subject == decision.choice or decision.forbids:
        return
    value = _value(found[1])
    names = re.findall(rf"\b{_CAPITALS}\b(?!\.\w)", f"{decision.subject} {decision.wording[found.end(1) :]}")
    if not names and _is_identifier(decision.subject) and value and value.number is not None:
        names = [decision.subject]
    is_all = found[0] == found[1] and names == [decision.subject]
    if value and len(set(names)) == 1 and (value.number is not None or is_all or found[1][0] in "\"'"):
        yield names[0], value


def _is_identifier(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z][A-Za-z\d]*(?:_\w+)+|[a-z]+(?:[A-Z][a-z\d]+)+", text))


def _is_file(name: str) -> bool:
    return "." in name and name.rpartition(".")[2] in vocabulary("cues")["suffixes"]


def _value(text: str) -> Value | None:
    text = text.strip().strip("`")
    return code_value(text, {}) or (
        plain_value(text) if not re.search(r"[(){}\[\]|]|\.\.\.|…", text) else None
    )


def _value_in_code(text: str, is_environment: bool) -> Value | None:
    """Within backticks a bare word is a type or a variable, except in `NAME=word`."""
    value = _value(text.rstrip(";,"))
    if value and value.number is None and text[0] not in "\"'" and not (is_environment and " " not in text):
        return None
    return value


def locked_ports(reading: Reading) -> Iterator[LockedValue]:
    decision, known = reading.decision, vocabulary("values")
    subject = words_of(decision.subject) if decision.subject != decision.choice else []
    found = list(
        re.finditer(r"(?i)((?:[a-z]+ ){0,4})\bport:? `?:?(\d{2,5})\b(?![-–+]|\.\d| or )", decision.wording)
    )
    if not found and subject[-1:] in (["port"], ["ports"]):
        found = list(re.finditer(r"^()`?:?(\d{2,5})`?(?=$| \(|, not )", decision.wording))
    chosen = [each for each in found if clause_at(reading, each.start(2)).stance == "chosen"]
    for each in chosen:
        owner = [word for word in words_of(each[1]) if word not in known["port_filler"]]
        owner = owner or [word for word in subject if word not in ("port", "ports", *known["port_filler"])]
        particular = [word for word in owner if word not in known["own_server"]]
        if particular:
            names = ["_".join((*words, "port")).upper() for words in (owner, particular)]
            names += [".".join((*particular, "port"))]
        else:
            names = ["PORT", "server.port", *(f"{word}_PORT".upper() for word in ("server", "app", *owner))]
        label = " ".join(("the", *(particular or owner), "port"))
        several = len(chosen) > 1 and not particular
        yield LockedValue(
            label, Value(each[2], int(each[2])), tuple(dict.fromkeys(names)), several, port=True
        )


def _known_settings(reading: Reading) -> Iterator[LockedValue]:
    decision = reading.decision
    opening = f"{decision.subject}: " if decision.subject != decision.choice else ""
    for setting in vocabulary("values")["settings"]:
        found = re.search(setting["wording"], opening + decision.wording, re.IGNORECASE)
        if found and clause_at(reading, max(0, found.end() - 1 - len(opening))).stance == "chosen":
            value = plain_value(setting.get("value") or next(filter(None, found.groups())))
            if value:
                yield LockedValue(setting["label"], value, tuple(setting["keys"]), files=setting["files"])


def locked_images(reading: Reading) -> tuple[str, ...]:
    """The images of a row about base images. A service's image, such as `postgres:16`, is no base."""
    decision = reading.decision
    about = set(words_of(f"{decision.subject} {re.sub('`[^`]*`', '', decision.wording)}"))
    is_base = "base" in about and (
        "image" in about or "images" in about or "docker" in words_of(decision.subject)
    )
    if about.isdisjoint(vocabulary("values")["image_subjects"]) and "FROM " not in decision.wording:
        return ()
    tagged = r"(?:[\w.-]+/)*[a-z][\w.-]+:(?:\d[\w.-]*|[a-z]+[\w.-]*)(?<![.-])"
    untagged = (
        r"|gcr\.io/[\w/-]+|(?<=`)(?:scratch|alpine|debian|ubuntu)(?=`)|(?<=FROM )scratch" if is_base else ""
    )
    images = []
    for found in re.finditer(rf"(?<![\w/:.-])(?:{tagged}{untagged})(?![\w/:])", decision.wording):
        repository = found[0].partition(":")[0]
        known = {*vocabulary("values")["operating_systems"], *vocabulary("values")["runtime_images"]}
        builds_on = is_base or not known.isdisjoint(repository.split("/"))
        is_module = repository in ("node", "bun") and not re.search(r"\d|lts|alpine|slim|latest", found[0])
        if builds_on and not is_module and clause_at(reading, found.start()).stance in ("chosen", "allowed"):
            images.append(found[0])
    return tuple(dict.fromkeys(images))
