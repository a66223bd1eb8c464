"""Reads written rules, from the `rules` key of the configuration or from a `driftcheck` fenced block."""

import json
import re
import warnings
from itertools import chain
from typing import Any

from driftcheck.basics.paths import PathSet
from driftcheck.basics.text import listed
from driftcheck.catalog.ecosystems import grammars_by_name
from driftcheck.config.model import Adjustment, ConfigLine, Matcher, RuleEntry, Sample, Written
from driftcheck.config.nodes import YamlNode, check_version, is_set, optional_text, parse
from driftcheck.decisions.model import RuleBlock

_MATCHERS = ("import", "package", "code", "regex", "path")
_CONTENT_MATCHERS = ("import", "code", "regex")
_SEVERITIES = ("MINOR", "MAJOR")
# The grammars that each name stands for.
_LANGUAGES = grammars_by_name()
_COMMON = ("row", "in", "except", "severity", "why", "before", "bad", "good")
_TEXTUAL = ("language", "skip_comments")
KEYS_BY_VERB = {
    "forbid": ("forbid", *_COMMON, *_TEXTUAL),
    "confine": ("confine", "to", *_COMMON, *_TEXTUAL),
    "require": ("require", "when", *_COMMON, *_TEXTUAL),
    "freeze": ("freeze", "allow_new", *_COMMON),
    "limit": ("limit", "at_most", *_COMMON, *_TEXTUAL),
    "change": ("change", "needs", *_COMMON),
    "use": ("use", "at_most", *_COMMON),
}
_VERBS = [f"`{verb}`" for verb in KEYS_BY_VERB]
# The key that a verb cannot do without, and what that key is for.
_NEEDED = {
    "confine": ("to", "it names the only paths where this may be"),
    "limit": ("at_most", "it gives the number that is allowed"),
    "change": ("needs", "it names the paths that must change too"),
}
ADJUSTMENT_KEYS = ("row", "in", "except", "severity", "disable", "why")
_ALL_KEYS = tuple(dict.fromkeys(chain(*KEYS_BY_VERB.values(), ADJUSTMENT_KEYS)))
_AST_GREP_MATCHERS = ("pattern", "kind", "regex", "nthChild")
_AST_GREP_COMBINERS = ("inside", "has", "precedes", "follows", "all", "any", "not")
_AST_GREP_OPTIONS = ("stopBy", "field", "context", "selector", "strictness", "position", "reverse", "ofRule")
_AST_GREP_KEYS = _AST_GREP_MATCHERS + _AST_GREP_COMBINERS + _AST_GREP_OPTIONS


def read_block(block: RuleBlock) -> tuple[RuleEntry, ...]:
    """A block holds what the `rules` key would, with or without that key."""
    root = parse(block.text, block.path, block.line)
    if root.is_mapping and any(key.text() in ("rules", "version") for key, _ in root.pairs()):
        check_version(root)
        root = root.fields(("version", "rules"), needed=("rules",))["rules"]
    return read_entries(root)


def read_entries(node: YamlNode) -> tuple[RuleEntry, ...]:
    return tuple(map(_entry, node.items()))


def _entry(node: YamlNode) -> RuleEntry:
    fields = node.fields(_ALL_KEYS, needed=("row",))
    verb = next((key for key in fields if key in KEYS_BY_VERB), "")
    for key, _ in node.pairs():
        _check_key(key, verb)
    if verb:
        return _rule(node, verb, fields)
    return _adjustment(node, fields)


def _check_key(key: YamlNode, verb: str) -> None:
    """Refuse a key that belongs to another sort of entry, and say to which."""
    name = key.text()
    if name in KEYS_BY_VERB.get(verb, ADJUSTMENT_KEYS):
        return
    if name in KEYS_BY_VERB:
        raise key.error(f"a rule does one thing. Start another with `- row:` for `{name}`.")
    verbs = [f"`{other}`" for other, keys in KEYS_BY_VERB.items() if name in keys]
    if verbs:
        raise key.error(f"`{name}` belongs with {' or '.join(verbs)}.")
    raise key.error(f"`{name}` belongs in an entry of its own.")


def _adjustment(node: YamlNode, fields: dict[str, YamlNode]) -> Adjustment:
    if fields.keys() <= {"row", "why"}:
        raise node.error(f"this rule does nothing. Give it {listed(_VERBS, 'or', len(_VERBS))}.")
    return Adjustment(
        disabled=tuple(kind.text() for kind in _items(fields, "disable")),
        inside=_globs(fields, "in"),
        outside=_globs(fields, "except"),
        row=_row(fields),
        origin=_origin(fields["row"]),
        severity=_severity(fields),
    )


def _rule(node: YamlNode, verb: str, fields: dict[str, YamlNode]) -> Written:
    if verb in ("freeze", "change"):
        matchers = _matchers_of("path", fields[verb])
    elif verb == "use":
        matchers = _matchers_of("convention", fields[verb])
    elif verb == "require":
        matchers = _matchers(fields[verb], _CONTENT_MATCHERS)
    else:
        matchers = _matchers(fields[verb], _MATCHERS)
    when: tuple[Matcher, ...] = ()
    if "when" in fields:
        when = _matchers(fields["when"], _CONTENT_MATCHERS)
    if verb in _NEEDED and _NEEDED[verb][0] not in fields:
        key, purpose = _NEEDED[verb]
        raise node.error(f"`{key}` is missing: {purpose}.")
    if verb == "require" and "in" not in fields and not when:
        raise node.error("`in` is missing: it names the files that must hold this.")
    if "language" not in fields and any(matcher.kind == "code" for matcher in matchers + when):
        raise node.error(f"`language` is missing: `code` needs one or more of {', '.join(_LANGUAGES)}.")
    return Written(
        _row(fields),
        _origin(fields["row"]),
        verb,
        matchers,
        when,
        inside=_globs(fields, "in"),
        outside=_globs(fields, "except"),
        to=_globs(fields, "to"),
        needs=_globs(fields, "needs"),
        at_most=_count(fields),
        languages=_grammars(fields),
        skip_comments=is_set(fields, "skip_comments"),
        allow_new=is_set(fields, "allow_new"),
        severity=_severity(fields) or "MAJOR",
        why=" ".join(optional_text(fields, "why").split()),
        before=tuple((sample.path, sample.content or "") for sample in _samples(fields, "before")),
        samples=_samples(fields, "bad") + _samples(fields, "good"),
    )


def _count(fields: dict[str, YamlNode]) -> int | None:
    if "at_most" not in fields:
        return None
    text = fields["at_most"].text()
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise fields["at_most"].error("`at_most` must be a whole number.")
    return int(text)


def _grammars(fields: dict[str, YamlNode]) -> tuple[str, ...]:
    grammars: list[str] = []
    for name in _items(fields, "language"):
        grammars += _LANGUAGES[name.choice(list(_LANGUAGES), "language")]
    return tuple(grammars)


def _matchers(node: YamlNode, kinds: tuple[str, ...]) -> tuple[Matcher, ...]:
    if not node.is_mapping or not node.pairs():
        raise node.error(f"`{node.key}` must say what to look for, with one of {', '.join(kinds)}.")
    matchers: list[Matcher] = []
    for kind, values in node.fields(kinds).items():
        matchers += _matchers_of(kind, values)
    return tuple(matchers)


def _matchers_of(kind: str, node: YamlNode) -> tuple[Matcher, ...]:
    items = _required_items(node)
    if kind == "path":
        return (Matcher(kind, ", ".join(node.texts()), _origin(node), node.globs()),)
    return tuple(Matcher(kind, _matcher_value(kind, item), _origin(item)) for item in items)


def _matcher_value(kind: str, node: YamlNode) -> str:
    if kind == "code":
        return _code(node)
    if kind == "regex":
        return _regex(node)
    return node.text().strip()


def _regex(node: YamlNode) -> str:
    expression = node.text().rstrip("\n")
    if "\b" in expression:
        raise node.error("in double quotes `\\b` is a backspace. Put the regex in single quotes.")
    try:
        with warnings.catch_warnings(action="ignore"):
            matches_empty_text = re.compile(expression, re.MULTILINE).match("")
    except (re.error, OverflowError, RecursionError) as error:
        raise node.error(f"the regex does not compile: {error}.") from None
    if matches_empty_text:
        raise node.error("the regex matches an empty text, and so says nothing of a file.")
    return expression


def _code(node: YamlNode) -> str:
    if node.is_mapping:
        return json.dumps(_ast_grep_value(node), sort_keys=True)
    return json.dumps({"pattern": node.text().strip()})


def _ast_grep_value(node: YamlNode) -> Any:
    if node.is_mapping:
        return {key: _ast_grep_value(value) for key, value in node.fields(_AST_GREP_KEYS).items()}
    if isinstance(node.raw.value, list):
        return [_ast_grep_value(item) for item in node.items()]
    if node.key == "reverse":
        return node.flag()
    if node.key in ("nthChild", "position") and node.text().isdecimal():
        return int(node.text())
    return node.text()


def _samples(fields: dict[str, YamlNode], key: str) -> tuple[Sample, ...]:
    if key not in fields:
        return ()
    samples = []
    for item in fields[key].items():
        if not item.is_mapping:
            raise item.error(f"`{key}` must give a path and its content, as in `src/a.py: import os`.")
        for path, content in item.pairs():
            text = None
            if not content.is_empty:
                text = content.text(may_be_blank=True)
            samples.append(Sample(key == "bad", path.text().removeprefix("./"), text, _origin(path)))
    return tuple(samples)


def _row(fields: dict[str, YamlNode]) -> str:
    return fields["row"].text().strip()


def _severity(fields: dict[str, YamlNode]) -> str:
    if "severity" not in fields:
        return ""
    typed = fields["severity"].text().upper()
    if typed in _SEVERITIES:
        return typed
    return fields["severity"].choice(_SEVERITIES, "severity")


def _globs(fields: dict[str, YamlNode], key: str) -> PathSet:
    if _items(fields, key):
        return fields[key].globs()
    return PathSet()


def _items(fields: dict[str, YamlNode], key: str) -> list[YamlNode]:
    """The items of a key that may be left out, but may not be empty."""
    if key not in fields:
        return []
    return _required_items(fields[key])


def _required_items(node: YamlNode) -> list[YamlNode]:
    if not node.items():
        raise node.error(f"`{node.key}` is empty.")
    return node.items()


def _origin(node: YamlNode) -> ConfigLine:
    return ConfigLine(node.path, node.line)
