"""The rule that containers are built on one base image."""

import re
from typing import NamedTuple

from driftcheck.catalog.ecosystems import View
from driftcheck.catalog.file_types import is_test
from driftcheck.catalog.loader import vocabulary
from driftcheck.changes.model import Source
from driftcheck.evidence.evidence import Evidence
from driftcheck.formats.dockerfile import Stage, dockerfile_stages, is_dockerfile
from driftcheck.rules.kinds.value.constants import is_for_another_environment
from driftcheck.rules.model import Judgement, Note, Violation


class BaseImage(NamedTuple):
    images: tuple[str, ...]
    also_allowed: tuple[str, ...] = ()  # what other rows choose
    needs: tuple[View, ...] = ()

    @property
    def summary(self) -> str:
        return f"Dockerfiles build on {' or '.join(self.images)}"

    def judge(self, evidence: Evidence) -> Judgement:
        violations = []
        honoured = None
        reason = f"The row locks the base image {' or '.join(self.images)}, and another changes what is run."
        for file in evidence.files:
            if not file.after or not is_dockerfile(file.path) or is_test(file.path):
                continue
            now = _stages(file.after)
            fitting = [stage.line for stage in now if self._fits(stage.image)]
            honoured = honoured or evidence.first_new_line(file, fitting)
            if stage := self._departure(file.path, now, _stages(file.before)):
                violations.append(Violation("MAJOR", stage.image, file.path, stage.line, reason, stage.image))
        notes = []
        if evidence.is_audit and not self._is_built_on(evidence):
            message = f"{self.images[0]} is chosen, and no Dockerfile builds on it"
            notes.append(Note("never-built", message, ""))
        return Judgement(tuple(violations), honoured, tuple(notes))

    def _is_built_on(self, evidence: Evidence) -> bool:
        for source in evidence.after.sources(filter(is_dockerfile, evidence.after.paths())):
            if any(self._is_allowed(stage.image) for stage in _stages(source)):
                return True
        return False

    def _departure(self, path: str, now: list[Stage], old: list[Stage]) -> Stage | None:
        """The stage that has newly left the locked image."""
        stage = self._governed(now) or self._replacement(path, now, old)
        if not stage or self._is_allowed(stage.image):
            return None
        if any(earlier.image == stage.image for earlier in old):
            return None
        was = self._governed(old)
        if was and not self._fits(was.image):  # it had left already
            return None
        if not was and is_for_another_environment(path):
            return None
        return stage

    def _fits(self, image: str) -> bool:
        return any(_satisfies(image, locked) for locked in self.images)

    def _is_allowed(self, image: str) -> bool:
        if "$" in image:  # only the build knows what it is
            return True
        return any(_satisfies(image, allowed) for allowed in self.images + self.also_allowed)

    def _governed(self, stages: list[Stage]) -> Stage | None:
        """The last stage of a locked repository. Earlier ones build, and may use a fuller image."""
        repositories = {_parts(image)[0] for image in self.images}
        for stage in reversed(stages):
            if _parts(stage.image)[0] in repositories:
                return stage
        return None

    def _replacement(self, path: str, now: list[Stage], old: list[Stage]) -> Stage | None:
        """A last stage of another name, if it stands in for the locked image and is no other service."""
        if not now:
            return None
        last = now[-1]
        if self._governed(old):
            return last
        if old:
            return None
        is_main = path.lower() in vocabulary("values")["main_dockerfiles"]
        if is_main or all(map(_is_operating_system, (last.image, *self.images))):
            return last
        return None


def _stages(source: Source | None) -> list[Stage]:
    if source is None:
        return []
    return dockerfile_stages(source.text)


def _parts(image: str) -> tuple[str, str]:
    """The repository and the tag."""
    folder, _, last = image.lower().partition("@")[0].rpartition("/")
    name, _, tag = last.partition(":")
    if folder in ("", "docker.io", "library") or folder.endswith("/library"):
        repository = name
    else:
        repository = f"{folder.removeprefix('docker.io/')}/{name}"
    return re.sub(r"-debian\d+$", "", repository), tag


def _satisfies(image: str, locked: str) -> bool:
    """Whether it is the locked image, or only a closer pin of it: `3.12.4-slim-bookworm` for `3.12-slim`."""
    repository, tag = _parts(image)
    wanted, wanted_tag = _parts(locked)
    if repository != wanted and not repository.endswith(f"/{wanted}"):
        return False
    if not wanted_tag or (not tag and "@" in image):
        return True
    wanted_parts = wanted_tag.split("-")
    pins = vocabulary("values")["pinning_tags"]
    parts = [part for part in tag.split("-") if part not in pins or part in wanted_parts]
    if len(parts) == len(wanted_parts) + 1 and parts[0][:1].isdigit() and not wanted_tag[0].isdigit():
        del parts[0]
    return len(parts) == len(wanted_parts) and all(map(_pins, parts, wanted_parts))


def _pins(part: str, wanted: str) -> bool:
    """Whether one part of a tag is the wanted one, or closer: `alpine3.19` for `alpine`."""
    further = r"[\d.]*" if wanted.isalpha() else r"(\.\d+)*"
    return bool(re.fullmatch(re.escape(wanted.removesuffix(".x")) + further, part))


def _is_operating_system(image: str) -> bool:
    return not set(_parts(image)[0].split("/")).isdisjoint(vocabulary("values")["operating_systems"])
