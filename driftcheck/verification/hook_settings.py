"""Warns of a change that switches an agent's hooks off, since the hooks themselves then cannot."""

from driftcheck.changes.model import Change


def weakened_hooks(change: Change) -> list[str]:
    hidden = [file for file in change.files if file.before and "/." in f"/{file.before.path}"]
    if not hidden:
        return []
    from driftcheck.loop.wiring import hooks_in, may_be_settings, weakenings

    warnings = []
    for _, before, after in hidden:
        if not before or not may_be_settings(before.path) or not hooks_in(before.text):
            continue
        # A client does not follow its settings to another name.
        text = after.text if after and after.path == before.path else ""
        if ways := weakenings(before.text, text):
            warnings.append(f"In {before.path}, {' and '.join(ways)}.")
    return warnings
