"""Finds the base images that a row locks."""

import re

from driftcheck.basics.text import name_parts
from driftcheck.catalog.loader import vocabulary
from driftcheck.wording.model import TAKEN, Reading

_TAGGED_IMAGE = r"(?:[\w.-]+/)*[a-z][\w.-]+:(?:\d[\w.-]*|[a-z]+[\w.-]*)(?<![.-])"
_UNTAGGED_IMAGE = r"gcr\.io/[\w/-]+|(?<=`)(?:scratch|alpine|debian|ubuntu)(?=`)|(?<=FROM )scratch"


def locked_images(reading: Reading) -> tuple[str, ...]:
    """The images of a row about base images. A service's image, such as `postgres:16`, is no base."""
    known = vocabulary("values")
    about = set(name_parts(f"{reading.subject} {re.sub('`[^`]*`', '', reading.text)}"))
    if about.isdisjoint(known["image_subjects"]) and "FROM " not in reading.text:
        return ()
    is_about_images = not about.isdisjoint(("image", "images")) or "docker" in name_parts(reading.subject)
    is_base = is_about_images and "base" in about
    forms = _TAGGED_IMAGE
    if is_base:
        forms += f"|{_UNTAGGED_IMAGE}"
    bases = {*known["operating_systems"], *known["runtime_images"]}
    images = []
    for found in re.finditer(rf"(?<![\w/:.-])(?:{forms})(?![\w/:])", reading.text):
        repository = found[0].partition(":")[0]
        if not is_base and bases.isdisjoint(repository.split("/")):
            continue
        if repository in known["module_prefixes"] and not re.search(known["image_tags"], found[0]):
            continue
        if reading.clause_at(found.start()).stance in TAKEN:
            images.append(found[0])
    return tuple(dict.fromkeys(images))
