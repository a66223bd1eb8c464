"""Reads written rules, from the `rules` key of the configuration or from a `driftcheck` fenced block."""

import json
import re
import warnings
from typing import Any

from driftcheck.basics.paths import PathSet
from driftcheck.catalog.ecosystems import grammars_by_name
from driftcheck.config.model import Adjustment, ConfigLine, Matcher, RuleEntry, Sample, Written
from driftcheck.config.nodes import YamlNode, check_version, parse
from driftcheck.decisions.model import RuleBlock

MATCHERS = ("import", "package", "code", "regex", "path")
CONTENT_MATCHERS = ("import", "code", "regex")
SEVERITIES = ("MINOR", "MAJOR")
# The grammars that each name stands for.
LANGUAGES = grammars_by_name()
_COMMON = ("row", "in", "except", "severity", "why", "before", "bad", "good")
_TEXTUAL = ("language", "skip_comments")
KEYS_BY_VERB = {
    "forbid": ("forbid", *_COMMON, *_TEXTUAL),
    "confine": ("confine", "to", *_COMMON, *_TEXTUAL),
    "require": ("require", "when", *_COMMON, *_TEXTUAL),
    "freeze": ("freeze", "allow_new", *_COMMON),
}
ADJUSTMENT_KEYS = ("row", "in", "except", "severity", "disable", "why")
_ALL_KEYS = tuple(dict.fromkeys(key for keys in (*KEYS_BY_VERB.values(), ADJUSTMENT_KEYS) for key in keys))
_AST_GREP_KEYS = (
    *("pattern", "kind", "regex", "nthChild", "inside", "has", "precedes", "follows", "all", "any", "not"),
    *("stopBy", "field", "context", "selector", "strictness", "position", "reverse", "ofRule"),
)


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
        if (name := key.text()) in KEYS_BY_VERB and name != verb:
            raise key.error(f"a rule does one thing. Start another with `- row:` for `{name}`.")
        if name not in KEYS_BY_VERB.get(verb, ADJUSTMENT_KEYS):
            takers = [f"`{each}`" for each, keys in KEYS_BY_VERB.items() if name in keys]
            place = f"with {' or '.join(takers)}" if takers else "in an entry of its own"
            raise key.error(f"`{name}` belongs {place}.")
    return _rule(node, verb, fields) if verb else _adjustment(node, fields)


def _adjustment(node: YamlNode, fields: dict[str, YamlNode]) -> Adjustment:
    if fields.keys() <= {"row", "why"}:
        raise node.error("this rule does nothing. Give it `forbid`, `confine`, `require` or `freeze`.")
    disabled = tuple(each.text() for each in _filled(fields["disable"])) if "disable" in fields else ()
    inside, outside = _globs(fields, "in"), _globs(fields, "except")
    return Adjustment(_row(fields), _origin(fields["row"]), inside, outside, _severity(fields), disabled)


def _rule(node: YamlNode, verb: str, fields: dict[str, YamlNode]) -> Written:
    if verb == "freeze":
        matchers = _matchers_of("path", fields[verb])
    else:
        matchers = _matchers(fields[verb], CONTENT_MATCHERS if verb == "require" else MATCHERS)
    when = _matchers(fields["when"], CONTENT_MATCHERS) if "when" in fields else ()
    if verb == "confine" and "to" not in fields:
        raise node.error("`to` is missing: it names the only paths where this may be.")
    if verb == "require" and "in" not in fields and not when:
        raise node.error("`in` is missing: it names the files that must hold this.")
    if "language" not in fields and any(each.kind == "code" for each in matchers + when):
        raise node.error(f"`language` is missing: `code` needs one or more of {', '.join(LANGUAGES)}.")
    names = _filled(fields["language"]) if "language" in fields else []
    return Written(
        _row(fields),
        _origin(fields["row"]),
        verb,
        matchers,
        when,
        inside=_globs(fields, "in"),
        outside=_globs(fields, "except"),
        to=_globs(fields, "to"),
        languages=tuple(
            each for name in names for each in LANGUAGES[name.choice(list(LANGUAGES), "language")]
        ),
        skip_comments="skip_comments" in fields and fields["skip_comments"].flag(),
        allow_new="allow_new" in fields and fields["allow_new"].flag(),
        severity=_severity(fields) or "MAJOR",
        why=" ".join(fields["why"].text().split()) if "why" in fields else "",
        before=tuple((each.path, each.content or "") for each in _samples(fields, "before")),
        samples=_samples(fields, "bad") + _samples(fields, "good"),
    )


def _matchers(node: YamlNode, kinds: tuple[str, ...]) -> tuple[Matcher, ...]:
    if not node.is_mapping or not node.pairs():
        raise node.error(f"`{node.key}` must say what to look for, with one of {', '.join(kinds)}.")
    return tuple(each for kind, values in node.fields(kinds).items() for each in _matchers_of(kind, values))


def _matchers_of(kind: str, node: YamlNode) -> tuple[Matcher, ...]:
    items = _filled(node)
    if kind == "path":
        return (Matcher(kind, ", ".join(node.texts()), _origin(node), node.globs()),)
    read = {"code": _code, "regex": _regex}.get(kind, lambda item: item.text().strip())
    return tuple(Matcher(kind, read(item), _origin(item)) for item in items)


def _regex(node: YamlNode) -> str:
    expression = node.text().rstrip("\n")
    if "\b" in expression:
        raise node.error("in double quotes `\\b` is a backspace. Put the regex in single quotes.")
    try:
        with warnings.catch_warnings(action="ignore"):
            matches_nothing = re.compile(expression, re.MULTILINE).match("")
    except (re.error, OverflowError, RecursionError) as error:
        raise node.error(f"the regex does not compile: {error}.") from None
    if matches_nothing:
        raise node.error("the regex matches an empty text, and so says nothing of a file.")
    return expression


def _code(node: YamlNode) -> str:
    rule = _ast_grep_value(node) if node.is_mapping else {"pattern": node.text().strip()}
    return json.dumps(rule, sort_keys=True)


def _ast_grep_value(node: YamlNode) -> Any:
    if node.is_mapping:
        return {key: _ast_grep_value(value) for key, value in node.fields(_AST_GREP_KEYS).items()}
    if isinstance(node.raw.value, list):
        return [_ast_grep_value(each) for each in node.items()]
    if node.key == "reverse":
        return node.flag()
    return (
        int(node.text()) if node.key in ("nthChild", "position") and node.text().isdecimal() else node.text()
    )


def _samples(fields: dict[str, YamlNode], key: str) -> tuple[Sample, ...]:
    samples = []
    for item in fields[key].items() if key in fields else ():
        if not item.is_mapping:
            raise item.error(f"`{key}` must give a path and its content, as in `src/a.py: import os`.")
        for path, content in item.pairs():
            text = None if content.is_empty else content.text(may_be_blank=True)
            samples.append(Sample(key == "bad", path.text().removeprefix("./"), text, _origin(path)))
    return tuple(samples)


def _row(fields: dict[str, YamlNode]) -> str:
    return fields["row"].text().strip()


def _severity(fields: dict[str, YamlNode]) -> str:
    if "severity" not in fields:
        return ""
    typed = fields["severity"].text().upper()
    return typed if typed in SEVERITIES else fields["severity"].choice(SEVERITIES, "severity")


def _globs(fields: dict[str, YamlNode], key: str) -> PathSet:
    return fields[key].globs() if key in fields and _filled(fields[key]) else PathSet()


def _filled(node: YamlNode) -> list[YamlNode]:
    if not node.items():
        raise node.error(f"`{node.key}` is empty.")
    return node.items()


def _origin(node: YamlNode) -> ConfigLine:
    return ConfigLine(node.path, node.line)
