"""The ways in which one configuration enforces less than another."""

from collections.abc import Iterator

from driftcheck.basics.paths import PathSet
from driftcheck.basics.text import listed, plain
from driftcheck.catalog.loader import built_in_sections
from driftcheck.catalog.lookup import Catalog
from driftcheck.catalog.model import Technology
from driftcheck.config.model import Config, Waiver

# With one of these, even a new technology can excuse or soften a finding.
_EXCUSING_KEYS = ("implies", "companions", "group")


def weakenings(locked: Config, current: Config) -> list[str]:
    """A phrase for each. Reordering, rewording a reason and any tightening give none."""
    found = []
    for name in ("strict", "revert", "block_unchecked", "discover", "review"):
        if getattr(locked, name) and not getattr(current, name):
            found.append(f"`{name}` switched off")
    kept = {path.rstrip("/") for path in current.decisions}
    for path in locked.decisions:
        if path.rstrip("/") not in kept:
            found.append(f"decisions path `{path}` dropped")
    for pattern in newly_matched(locked.exclude, current.exclude):
        found.append(f"`{pattern}` newly excluded")
    for waiver in current.waivers:
        if not any(_covers(old, waiver) for old in locked.waivers):
            found.append(waiver_phrase(waiver))
    found += _overrides(locked, current)
    return found


def waiver_phrase(waiver: Waiver) -> str:
    paths = listed([f"`{path}`" for path in waiver.paths.patterns])
    return f"new waiver for {waiver.decision} in {paths}"


def newly_matched(old: PathSet, new: PathSet) -> list[str]:
    """The patterns through which `new` may match a path that `old` does not."""
    if old.expressions == new.expressions:
        return []
    found = []
    for pattern in new.patterns:
        if not pattern.startswith("!") and not _within(pattern, old):
            found.append(pattern)
    exceptions = [pattern[1:] for pattern in old.patterns if pattern.startswith("!")]
    for exception in exceptions:
        if new.matches(_sample(exception)):
            found.append(exception)
    # One sample cannot stand for a wildcard, so such an exception must be kept as it was written.
    for exception in exceptions:
        if "*" in exception and new.patterns and f"!{exception}" not in new.patterns:
            found.append(exception)
    return list(dict.fromkeys(found))


def _within(pattern: str, globs: PathSet) -> bool:
    """Whether the globs surely match all that the pattern does."""
    if pattern in globs.patterns:
        return True
    bare = pattern.removeprefix("./").removesuffix("**").rstrip("/")
    if not bare or any(glob.startswith("!") for glob in globs.patterns):
        return False
    # A wildcard stands for any name and any depth, so it is tried as a name that no pattern holds.
    samples = [_sample(bare).replace("**", deep) for deep in ("\0", "\0/\0/\0")]
    if "/" not in bare and not pattern.endswith("/**"):
        samples.append(f"\0/\0/{samples[0]}")
    below = "/\0/\0" if pattern.endswith(("/", "/**")) else ""
    return "?" not in "".join(globs.patterns) and all(globs.matches(sample + below) for sample in samples)


def _sample(pattern: str) -> str:
    return pattern.removeprefix("./").lstrip("/")


def _covers(old: Waiver, new: Waiver) -> bool:
    same_row = plain(old.decision) == plain(new.decision)
    return same_row and old.finding in ("", new.finding) and not newly_matched(old.paths, new.paths)


def _overrides(locked: Config, current: Config) -> Iterator[str]:
    if locked.catalog == current.catalog:
        return
    before = Catalog(locked.catalog or built_in_sections())
    after = Catalog(current.catalog or built_in_sections())
    for old, new in zip(before.entries(), after.entries(), strict=True):
        for name, entry in old.items():
            if name not in new:
                yield f"catalogue entry `{name}` removed"
            elif new[name] != entry:
                yield f"catalogue entry `{name}` overridden"
    known = set(before.technology_ids())
    for name in after.technology_ids():
        if name not in known and _may_excuse(after.technology(name), before):
            yield f"new catalogue entry `{name}` overrides or excuses another"


def _may_excuse(added: Technology, catalog: Catalog) -> bool:
    """Whether a new technology takes a name, evidence or a file from the catalogue, or softens a finding."""
    from driftcheck.catalog.compiler import claims

    if any(map(catalog.spelled, (added.name, *added.aka, *added.words))):
        return True
    if any(catalog.identify(*claim) for claim in claims(added)):
        return True
    if any(catalog.identify("file", "", glob) for glob in added.files):
        return True
    return any(getattr(added, key) for key in _EXCUSING_KEYS)
