"""A Dockerfile: its base images, the commands it runs and the URLs it sets."""

import re
from collections.abc import Iterator

from driftcheck.changes.model import Source
from driftcheck.formats.dockerfile import dockerfile_instructions, dockerfile_stages
from driftcheck.formats.programs import command_facts, without_fallbacks
from driftcheck.inspectors.configuration.images import image_fact
from driftcheck.inspectors.configuration.urls import connection_urls
from driftcheck.syntax.fact import Fact


def read(source: Source) -> Iterator[Fact]:
    return dockerfile_facts(source.text)


def dockerfile_facts(text: str) -> Iterator[Fact]:
    yield from without_fallbacks(list(_facts(text)), text)


def _facts(text: str) -> Iterator[Fact]:
    for stage in dict.fromkeys(dockerfile_stages(text)):
        if stage.image.lower() != "scratch":
            yield from image_fact(stage.image, stage.line)
    for instruction in dockerfile_instructions(text):
        if instruction.verb in ("RUN", "CMD", "ENTRYPOINT"):
            script = instruction.arguments
            if script.startswith("["):  # the exec form, `["npm", "start"]`
                script = re.sub(r'[\[\]",]', " ", script)
            yield from command_facts(script, instruction.line)
        elif instruction.verb in ("ARG", "ENV"):
            for start, scheme in connection_urls(instruction.arguments):
                yield Fact("url", scheme, instruction.line_at(start))
