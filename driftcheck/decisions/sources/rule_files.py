"""What the sources share whose files give their own globs in front matter."""

import re

from driftcheck.decisions.front_matter import front_matter_values


def globs_of(text: str, *keys: str) -> tuple[str, ...]:
    """The globs under any of these keys, whether they are a list or one string with commas."""
    values = front_matter_values(text)
    globs = []
    for key in keys:
        listed = values.get(key, "")
        if listed.startswith("[") and listed.endswith("]"):
            listed = listed[1:-1]
        # A comma within braces is part of its glob.
        for glob in re.findall(r"(?:\{[^{}]*\}|[^,\n])+", listed):
            globs.append(glob.strip().removeprefix("- ").strip(" \"'"))
    return tuple(filter(None, globs))
