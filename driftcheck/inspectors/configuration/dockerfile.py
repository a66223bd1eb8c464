"""A Dockerfile: its base images, the commands it runs and the URLs it sets."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.inspectors.configuration.commands import command_facts
from driftcheck.inspectors.configuration.images import image_fact
from driftcheck.inspectors.configuration.urls import connection_urls
from driftcheck.syntax.fact import Fact

_INSTRUCTION = (
    r"(?m)^[ \t]*+([A-Za-z]+)[ \t]++(?:--\S++[ \t]++)*+((?:.*\\[ \t]*\n(?:[ \t]*+(?:#.*)?\n)*+)*+.*)"
)


def read(source: Source) -> Iterator[Fact]:
    arguments: dict[str, str] = {}
    stages = {"scratch"}
    line, counted = 1, 0
    for found in re.finditer(_INSTRUCTION, source.text):
        line, counted = line + source.text.count("\n", counted, found.start()), found.start()
        verb, rest = found[1].upper(), re.sub(r"(?m)^[ \t]*+(?:#.*)?\n", "\\\\\n", found[2])
        if verb == "FROM" and (words := rest.split()):
            reference = re.sub(r"\$\{?(\w+)\b\}?(?!:-)", lambda m: arguments.get(m[1], m[0]), words[0])
            if reference.lower() not in stages:
                yield from image_fact(reference, line)
            stages.update(stage.lower() for stage in words[2:3])
        elif verb in ("RUN", "CMD", "ENTRYPOINT"):
            yield from command_facts(re.sub(r'[\[\]",]', " ", rest) if rest[:1] == "[" else rest, line)
        elif verb in ("ARG", "ENV"):
            arguments.update(re.findall(r"""\b(\w++)=["']?([^\s"']*)""", rest))
            for start, scheme in connection_urls(rest):
                yield Fact("url", scheme, line + rest.count("\n", 0, start))
