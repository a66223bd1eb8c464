"""Answers what the sources of decisions ask about a project's files."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from driftcheck.basics.cache import Cache
from driftcheck.basics.text_file import decode
from driftcheck.changes.git import split_paths, start_git
from driftcheck.decisions.front_matter import BadFrontMatter, load_mapping
from driftcheck.plan.file_source import FileSource


class FileFinder:
    """The `Finder` over a file source. With `shallow`, files are looked for by name only at the root."""

    def __init__(self, file_source: FileSource, cache: Cache, *, shallow: bool = False) -> None:
        self._source = file_source
        self._cache = cache
        self._shallow = shallow

    def exists(self, path: str) -> bool:
        return self._source.exists(path)

    def text(self, path: str) -> str:
        if not self.exists(path):
            return ""
        return decode(self._source.read(path) or b"")

    def settings(self, path: str) -> dict[str, Any]:
        text = self.text(path)

        def read() -> dict[str, Any]:
            try:
                # JSON may be indented with tabs, and YAML may not.
                return load_mapping(text.expandtabs(2))
            except BadFrontMatter:
                return {}

        if not text:
            return {}
        return self._cache.remember(("settings", text), read)

    def folders_in(self, folder: str) -> list[str]:
        return sorted(self._known_folders.get(folder, set()) | self._folders_on_disk(folder))

    def files_below(self, folder: str) -> list[str]:
        if folder not in self._known_folders and not os.path.isdir(os.path.join(self._source.root, folder)):
            return []
        return self._source.files_below(folder)

    def files_named(self, names: Sequence[str]) -> list[str]:
        paths = [*names, *self._source.replaced]
        if self._source.tree:
            paths += self._source.tree.paths()
        elif not self._shallow:
            patterns = [f"*/{name}" for name in names]
            listing = ("ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *patterns)
            paths += split_paths(self._git(*listing))
        named = {path for path in paths if path.endswith(tuple(names)) and path.rpartition("/")[2] in names}
        return sorted(filter(self.exists, named))

    def branch(self) -> str:
        # CI checks a pull request out with no branch.
        current = os.fsdecode(self._git("branch", "--show-current")).strip()
        return current or os.environ.get("GITHUB_HEAD_REF") or os.environ.get("CI_COMMIT_REF_NAME", "")

    @cached_property
    def _known_folders(self) -> dict[str, set[str]]:
        """The folders of the tree and of the replaced files, each with those right below it."""
        paths = [path for path, source in self._source.replaced.items() if source]
        if self._source.tree:
            paths += self._source.tree.paths()
        folders: dict[str, set[str]] = {}
        for folder in {path.rpartition("/")[0] for path in paths}:
            folders.setdefault(folder, set())
            while folder:
                parent = folder.rpartition("/")[0]
                folders.setdefault(parent, set()).add(folder)
                folder = parent
        return folders

    def _folders_on_disk(self, folder: str) -> set[str]:
        """The disk stands in for a tree only where that lacks the folder, as it does one that git ignores."""
        if self._source.tree and folder in self._known_folders:
            return set()
        try:
            with os.scandir(os.path.join(self._source.root, folder)) as entries:
                names = [entry.name for entry in entries if entry.is_dir(follow_symlinks=False)]
        except OSError:
            return set()
        return {f"{folder}/{name}".lstrip("/") for name in names}

    def _git(self, *args: str) -> bytes:
        """Outside a repository, nothing. A hook gathers the files several times, and git is asked once."""

        def ask() -> bytes:
            with start_git(self._source.root, *args, env={"GIT_LITERAL_PATHSPECS": "0"}) as process:
                return process.communicate()[0]

        return self._cache.once(("git", self._source.root, args), ask)
