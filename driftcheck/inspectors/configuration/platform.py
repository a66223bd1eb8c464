"""The means that a language or its runtime has built in, and that no import shows: `new WebSocket`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from driftcheck.catalog.file_types import is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.syntax.fact import Fact
from driftcheck.syntax.lexing import Code

_FLAGS = re.VERBOSE | re.MULTILINE
# An import, a declaration, a typed parameter, or a name taken out of an object.
_BOUND = r"\b(?:import|function|class|const|let|var|as)\s+{0}\b|[{{,(]\s*{0}\s*(?:[,}}]|:\s*typeof\b|=\s)"


def platform_facts(code: Code, ecosystem: str, path: str) -> Iterator[Fact]:
    """A "call" for each use of one of the means in platform.yaml."""
    known = vocabulary("platform")
    for name, means in known["calls"].get(ecosystem, {}).items():
        if means["word"] not in code.text:
            continue
        if not code.exact:
            yield Fact("call", name, None, ecosystem)
            continue
        if is_test(path) or re.search(known["spared"], path, _FLAGS):
            return
        if not _fits_file(name, means, code.text):
            continue
        for match in re.finditer(means["code"], code.text, _FLAGS):
            if code.is_code(match.start()):
                yield Fact("call", name, code.line_at(match.start()), ecosystem)


def _fits_file(name: str, means: Mapping[str, Any], text: str) -> bool:
    if not re.search(means.get("holding", ""), text, _FLAGS):
        return False
    if "unless" in means and re.search(means["unless"], text, _FLAGS):
        return False
    return not (means.get("global") and re.search(_BOUND.format(name), text))
