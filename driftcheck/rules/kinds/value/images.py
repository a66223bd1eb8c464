"""The rule that containers are built on one base image."""

import re
from typing import NamedTuple

from driftcheck.catalog.file_types import is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import FileChange, Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.inspectors.definitions.reader import outline
from driftcheck.inspectors.definitions.settings import is_dockerfile
from driftcheck.rules.kinds.value.constants import overrides
from driftcheck.rules.model import Judgement, Violation

# Debian's release names only pin what a tag such as `slim` already means.
_PINS = {"buster", "bullseye", "bookworm", "trixie", "forky", "nonroot"}


class _Stage(NamedTuple):
    image: str
    line: int


class BaseImage(NamedTuple):
    images: tuple[str, ...]
    also_allowed: tuple[str, ...] = ()  # what other rows choose

    @property
    def kind(self) -> str:
        return "value"

    @property
    def summary(self) -> str:
        return f"Dockerfiles build on {' or '.join(self.images)}"

    def judge(self, evidence: Evidence) -> Judgement:
        violations, honoured = [], False
        reason = f"The row locks the base image {' or '.join(self.images)}, and another changes what is run."
        for file in evidence.files:
            if not file.after or not is_dockerfile(file.path) or is_test(file.path):
                continue
            now = _stages(evidence, file.after)
            old = _stages(evidence, file.before) if file.before else []
            honoured |= any(self._fits(stage.image) for stage in now)
            stage = self._governed(now) or self._replacement(file, now, old)
            if not stage or stage.image in [each.image for each in old]:
                continue
            was = self._governed(old)
            if (self._fits(was.image) if was else not overrides(file.path)) and not self._is_allowed(
                stage.image
            ):
                violations.append(Violation("MAJOR", stage.image, file.path, stage.line, reason, stage.image))
        return Judgement(tuple(violations), honoured)

    def _fits(self, image: str) -> bool:
        return any(_satisfies(image, locked) for locked in self.images)

    def _is_allowed(self, image: str) -> bool:
        return "$" in image or any(_satisfies(image, each) for each in self.images + self.also_allowed)

    def _governed(self, stages: list[_Stage]) -> _Stage | None:
        """The last stage of a locked repository. Earlier ones build, and may use a fuller image."""
        repositories = {_parts(image)[0] for image in self.images}
        return next((stage for stage in reversed(stages) if _parts(stage.image)[0] in repositories), None)

    def _replacement(self, file: FileChange, now: list[_Stage], old: list[_Stage]) -> _Stage | None:
        """A last stage of another name, if it stands in for the locked image and is no other service."""
        if not now:
            return None
        new_main = not old and file.path.lower() in ("dockerfile", "docker/dockerfile", "containerfile")
        bare = all(map(_is_operating_system, (now[-1].image, *self.images)))
        return now[-1] if self._governed(old) or new_main or (bare and not old) else None


def _stages(evidence: Evidence, source: Source) -> list[_Stage]:
    """Each stage with its image, through build arguments and earlier stages."""
    found = evidence.inspect(outline, source)
    arguments: dict[str, str] = {}
    named: dict[str, _Stage] = {}
    stages: list[_Stage] = []
    for each in found.definitions if found else ():
        text = re.sub(
            r"\$\{?(\w+)(?::-([^}]*))?\}?", lambda m: arguments.get(m[1]) or m[2] or m[0], each.value
        )
        if each.kind == "stage":
            stages.append(named.get(text.lower()) or _Stage(text, each.line))
            named[each.name] = stages[-1]
        elif not stages:
            arguments[each.name] = text.strip("\"'")
    return stages


def _parts(image: str) -> tuple[str, str]:
    folder, _, last = image.lower().partition("@")[0].rpartition("/")
    name, _, tag = last.partition(":")
    official = folder in ("", "docker.io", "library") or folder.endswith("/library")
    repository = name if official else f"{folder.removeprefix('docker.io/')}/{name}"
    return re.sub(r"-debian\d+$", "", repository), tag


def _satisfies(image: str, locked: str) -> bool:
    """Whether it is the locked image, or only a closer pin of it: `3.12.4-slim-bookworm` for `3.12-slim`."""
    (repository, tag), (wanted, wanted_tag) = _parts(image), _parts(locked)
    if repository != wanted and not repository.endswith(f"/{wanted}"):
        return False
    if not wanted_tag or (not tag and "@" in image):
        return True
    wanted_parts = wanted_tag.split("-")
    parts = [part for part in tag.split("-") if part not in _PINS or part in wanted_parts]
    if len(parts) == len(wanted_parts) + 1 and parts[0][:1].isdigit() and not wanted_tag[0].isdigit():
        del parts[0]
    return len(parts) == len(wanted_parts) and all(
        re.fullmatch(
            re.escape(want.removesuffix(".x")) + (r"[\d.]*" if want.isalpha() else r"(\.\d+)*"), part
        )
        for part, want in zip(parts, wanted_parts, strict=True)
    )


def _is_operating_system(image: str) -> bool:
    return not set(_parts(image)[0].split("/")).isdisjoint(vocabulary("values")["operating_systems"])
