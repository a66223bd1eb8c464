"""The ways in which one configuration enforces less than another."""

from collections.abc import Iterator

from driftcheck.basics.paths import PathSet
from driftcheck.basics.text import listed, plain
from driftcheck.catalog.loader import built_in_sections
from driftcheck.catalog.lookup import Catalog
from driftcheck.config.model import Config, Waiver

# With one of these, even a new technology can excuse or soften a finding.
_EXCUSING_KEYS = ("implies", "companions", "group")


def weakenings(locked: Config, current: Config) -> list[str]:
    """A phrase for each. Reordering, rewording a reason and any tightening give none."""
    found = [
        f"`{name}` switched off"
        for name in ("strict", "revert", "block_unchecked")
        if getattr(locked, name) and not getattr(current, name)
    ]
    kept = {path.rstrip("/") for path in current.decisions}
    found += [f"decisions path `{path}` dropped" for path in locked.decisions if path.rstrip("/") not in kept]
    found += [f"`{pattern}` newly excluded" for pattern in newly_matched(locked.exclude, current.exclude)]
    found += [
        f"new waiver for {waiver.decision} in {listed([f'`{path}`' for path in waiver.paths.patterns])}"
        for waiver in current.waivers
        if not any(_covers(old, waiver) for old in locked.waivers)
    ]
    return found + list(_overrides(locked, current))


def newly_matched(old: PathSet, new: PathSet) -> list[str]:
    """The patterns through which `new` may match a path that `old` does not."""
    if old.expressions == new.expressions:
        return []
    added = [each for each in new.patterns if not each.startswith("!") and not _within(each, old)]
    exceptions = [each for each in old.patterns if each.startswith("!")]
    freed = [each[1:] for each in exceptions if new.matches(_sample(each[1:]))]
    freed += [each[1:] for each in exceptions if each not in new.patterns and "*" in each and new.patterns]
    return list(dict.fromkeys(added + freed))


def _within(pattern: str, globs: PathSet) -> bool:
    """Whether the globs surely match all that the pattern does."""
    if pattern in globs.patterns:
        return True
    bare = pattern.removeprefix("./").removesuffix("**").rstrip("/")
    if not bare or any(each.startswith("!") for each in globs.patterns):
        return False
    # A wildcard stands for any name and any depth, so it is tried as a name that no pattern holds.
    samples = [_sample(bare).replace("**", deep) for deep in ("\0", "\0/\0/\0")]
    if "/" not in bare and not pattern.endswith("/**"):
        samples.append(f"\0/\0/{samples[0]}")
    below = "/\0/\0" if pattern.endswith(("/", "/**")) else ""
    return "?" not in "".join(globs.patterns) and all(globs.matches(each + below) for each in samples)


def _sample(pattern: str) -> str:
    return pattern.removeprefix("./").lstrip("/")


def _covers(old: Waiver, new: Waiver) -> bool:
    same_row = plain(old.decision) == plain(new.decision)
    return same_row and old.finding in ("", new.finding) and not newly_matched(old.paths, new.paths)


def _overrides(locked: Config, current: Config) -> Iterator[str]:
    if locked.catalog == current.catalog:
        return
    from driftcheck.catalog.compiler import claims

    before, after = (Catalog(config.catalog or built_in_sections()) for config in (locked, current))
    for old, new in zip(before.entries(), after.entries(), strict=True):
        for name, entry in old.items():
            if new.get(name) != entry:
                yield f"catalogue entry `{name}` {'overridden' if name in new else 'removed'}"
    known = set(before.technology_ids())
    for added in (after.technology(name) for name in after.technology_ids() if name not in known):
        takes_a_name = any(map(before.spelled, (added.name, *added.aka, *added.words)))
        takes_evidence = any(before.identify(*claim) for claim in claims(added))
        takes_a_file = any(before.identify("file", "", glob) for glob in added.files)
        if takes_a_name or takes_evidence or takes_a_file or any(getattr(added, k) for k in _EXCUSING_KEYS):
            yield f"new catalogue entry `{added.id}` overrides or excuses another"
