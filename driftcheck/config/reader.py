"""Reads `.driftcheck.yaml`. It loads PyYAML, so import it only when there is a file to read."""

from typing import Any

from driftcheck.basics.text_file import decode
from driftcheck.catalog.compiler import compile_entries
from driftcheck.catalog.lookup import merged_entries
from driftcheck.catalog.schema import CATEGORY_KEYS, TECHNOLOGY_KEYS, problems
from driftcheck.config.model import Config, Waiver
from driftcheck.config.nodes import YamlNode, check_version, is_set, optional_text, parse
from driftcheck.config.written import read_entries
from driftcheck.decisions.model import Document

_FLAGS = ("strict", "revert", "block_unchecked", "discover", "review")
KEYS = (
    "version",
    "decisions",
    "exclude",
    *_FLAGS,
    "waivers",
    "stopwords",
    "technologies",
    "categories",
    "rules",
)
_WAIVER_KEYS = ("row", "path", "reason", "finding")


def read_config(document: Document) -> Config:
    root = parse(decode(document.data), document.path)
    check_version(root)
    fields = {}
    for key, node in root.fields(KEYS).items():
        # A key with no value counts as left out, but a flag must say true or false.
        if key in _FLAGS or not node.is_empty:
            fields[key] = node
    config = Config(catalog=_catalog(fields))
    if "decisions" in fields:
        paths = (path.replace("\\", "/").removeprefix("./") for path in fields["decisions"].texts())
        config = config._replace(decisions=tuple(paths))
    if "exclude" in fields:
        config = config._replace(exclude=fields["exclude"].globs())
    if "waivers" in fields:
        config = config._replace(waivers=tuple(map(_waiver, fields["waivers"].items())))
    if "stopwords" in fields:
        config = config._replace(stopwords=fields["stopwords"].texts())
    if "discover" in fields:
        config = config._replace(discover=is_set(fields, "discover"))
    if "rules" in fields:
        config = config._replace(rules=read_entries(fields["rules"]))
    return config._replace(
        strict=is_set(fields, "strict"),
        revert=is_set(fields, "revert"),
        review=is_set(fields, "review"),
        block_unchecked=is_set(fields, "block_unchecked"),
    )


def _waiver(node: YamlNode) -> Waiver:
    fields = node.fields(_WAIVER_KEYS, needed=("row", "path", "reason"))
    if not fields["path"].items():
        raise fields["path"].error("`path` must name at least one path.")
    finding = optional_text(fields, "finding")
    return Waiver(fields["row"].text().strip(), fields["path"].globs(), fields["reason"].text(), finding)


def _catalog(fields: dict[str, YamlNode]) -> dict[str, bytes] | None:
    """The catalogue compiled with the project's own entries, or None if it has none."""
    own: dict[str, dict[str, dict[str, Any]]] = {"categories": {}, "technologies": {}}
    name_nodes: dict[str, YamlNode] = {}
    for section, keys in (("categories", CATEGORY_KEYS), ("technologies", TECHNOLOGY_KEYS)):
        if section not in fields:
            continue
        for name, entry in fields[section].pairs():
            own[section][name.text()] = {key: node.plain() for key, node in entry.fields(list(keys)).items()}
            name_nodes[name.text()] = name
    if not name_nodes:
        return None
    categories, technologies = merged_entries(own["categories"], own["technologies"])
    for name_at_fault, fault in problems(categories, technologies):
        if name_at_fault in name_nodes:
            raise name_nodes[name_at_fault].error(f"in `{name_at_fault}`: {fault}")
    return compile_entries(categories, technologies)
