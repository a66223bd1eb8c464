"""The build step that puts the compiled catalogue into the wheel. It is not shipped itself."""

import hashlib
import marshal
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalog(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from driftcheck.catalog.compiler import MARSHAL_VERSION, compile_folder
        from driftcheck.catalog.loader import COMPILED_NAME, DATA

        package = Path(self.root, "driftcheck")
        sources = sorted([*package.rglob("*.py"), *package.rglob("*.yaml")])
        stamp = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
        compiled = Path(self.scratch.name, COMPILED_NAME)
        compiled.write_bytes(marshal.dumps((stamp, compile_folder(DATA)), MARSHAL_VERSION))
        build_data["force_include"][str(compiled)] = f"driftcheck/catalog/{COMPILED_NAME}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
