"""Finds the values that a row locks."""

import re
from collections.abc import Iterator

from driftcheck.basics.text import name_parts
from driftcheck.catalog.loader import vocabulary
from driftcheck.rules.kinds.value.amounts import Value, plain_value, units
from driftcheck.rules.kinds.value.assignments import SHORT_ROW, assignments_in, named_quantity
from driftcheck.rules.kinds.value.constants import LockedValue
from driftcheck.rules.kinds.value.image_wording import locked_images
from driftcheck.rules.kinds.value.images import BaseImage
from driftcheck.rules.kinds.value.model_wording import locked_models
from driftcheck.rules.model import Context, Derived, KindRule
from driftcheck.rules.peers import Peers, once_for_peers
from driftcheck.wording.model import Reading, Span

_PORT_IN_TEXT = r"(?i)((?:[a-z]+ ){0,4})\bport:? `?:?(\d{2,5})\b(?![-–+]|\.\d| or )"
_PORT_ALONE = r"^\s*()`?:?(\d{2,5})`?(?=$| \(|, not )"


def value_rules(reading: Reading, context: Context) -> Derived:
    spans: dict[KindRule, list[Span]] = {}
    for rule in _locked_values(reading):
        allowed = []
        for peer, other in _locked_by_any(context.peers):
            is_alike = other.names == rule.names or (other.port and rule.port)
            if is_alike and peer.decision is not reading.decision:
                allowed.append(other.value)
        spans[rule._replace(also_allowed=tuple(allowed))] = _spans_read(reading, rule)
    if images := locked_images(reading):
        others = [peer for peer in context.peers if peer.decision is not reading.decision]
        base = BaseImage(images, tuple(image for peer in others for image in locked_images(peer)))
        spans[base] = reading.spans_saying(" ".join((*images, "base image")))
    for model, named in locked_models(reading, context.peers):
        spans[model] = named
    return Derived(list(spans), spans=spans)


@once_for_peers
def _locked_by_any(peers: Peers) -> list[tuple[Reading, LockedValue]]:
    return [(peer, rule) for peer in peers for rule in _locked_values(peer)]


def _spans_read(reading: Reading, rule: LockedValue) -> list[Span]:
    """The name, the value with its unit, and the words that tie the two together."""
    known = vocabulary("values")
    said = [rule.label, *rule.names, rule.value.text, *units(), *known["is"], *known["concepts"]["counted"]]
    spans = reading.spans_saying(" ".join(said))
    name = rule.label.strip("`")
    return spans + [word.span for word in reading.words if word.literal and name in word.text]


def _locked_values(reading: Reading) -> list[LockedValue]:
    stated = assignments_in(reading)
    values = []
    for name, value in dict.fromkeys(stated):
        if any(other == name and other_value != value for other, other_value in stated):
            continue
        last = name.rpartition(".")[2]
        if not name_parts(last):
            continue  # names are compared by their Latin words, and this one has none
        # A long row describes one place in the code, where a lower-case name means one thing among many.
        is_vague = not last.isupper() and len(reading.text) > SHORT_ROW
        names = (name,)
        if re.fullmatch(vocabulary("values")["held_name"], name):
            names = (last,)
        values.append(LockedValue(f"`{name}`", value, names, only_changes=is_vague or _varies(reading)))
    if not stated:
        values += _locked_ports(reading)
    values += _known_settings(reading)
    if not values and not stated and (quantity := named_quantity(reading)):
        # The constant's name is a guess, so only one that held the value is held to it.
        values.append(LockedValue(quantity.label, quantity.value, quantity.names, only_changes=True))
    return values


def _varies(reading: Reading) -> bool:
    """Whether the row says that the value is another at times."""
    if any(statement.force == "conditional" for statement in reading.statements):
        return True
    return not set(name_parts(reading.text)).isdisjoint(vocabulary("values")["varying"])


def _locked_ports(reading: Reading) -> Iterator[LockedValue]:
    known = vocabulary("values")
    subject = name_parts(reading.subject)
    found = list(re.finditer(_PORT_IN_TEXT, reading.text))
    if not found and subject[-1:] in (["port"], ["ports"]):
        found = list(re.finditer(_PORT_ALONE, reading.text))
    chosen = [match for match in found if reading.clause_at(match.start(2)).stance == "chosen"]
    for match in chosen:
        owner = [word for word in name_parts(match[1]) if word not in known["port_filler"]]
        if not owner:
            owner = [word for word in subject if word not in ("port", "ports", *known["port_filler"])]
        particular = [word for word in owner if word not in known["own_server"]]
        label = " ".join(("the", *(particular or owner), "port"))
        is_one_of_several = len(chosen) > 1 and not particular
        value = Value(match[2], int(match[2]))
        yield LockedValue(label, value, _port_names(owner, particular), is_one_of_several, port=True)


def _port_names(owner: list[str], particular: list[str]) -> tuple[str, ...]:
    if particular:
        names = ["_".join((*words, "port")).upper() for words in (owner, particular)]
        names.append(".".join((*particular, "port")))
    else:
        names = ["PORT", "server.port"]
        names += [f"{word}_PORT".upper() for word in ("server", "app", *owner)]
    return tuple(dict.fromkeys(names))


def _known_settings(reading: Reading) -> Iterator[LockedValue]:
    opening = f"{reading.subject}: " if reading.subject else ""
    for setting in vocabulary("values")["settings"]:
        found = re.search(setting["wording"], opening + reading.text.lstrip(), re.IGNORECASE)
        if not found:
            continue
        offset = found.end() - 1 - len(opening) + len(reading.text) - len(reading.text.lstrip())
        if offset < 0 and not reading.text.strip():
            continue
        value = plain_value(setting.get("value") or next(filter(None, found.groups())))
        if value and reading.clause_at(max(0, offset)).stance == "chosen":
            yield LockedValue(setting["label"], value, tuple(setting["keys"]), files=setting["files"])
