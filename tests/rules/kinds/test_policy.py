"""Dependency policies: the sentences that give a rule, and the changes that break one."""

import json

import pytest
from support.judging import rules_for, violations
from support.repo import table

NONE, NO_NEW = "no third-party packages", "no new packages"


def summaries(subject, choice):
    return [rule.summary for rule in rules_for(subject, choice) if rule.kind == "policy"]


@pytest.mark.parametrize(
    ("subject", "choice", "expected"),
    [
        ("Dependencies", "None", NONE),
        ("Third-party code", "None: stdlib only", NONE),
        ("Dependencies", "No dependencies beyond the standard library", NONE),
        ("Constraints", "No third-party libraries", NONE),
        ("Language", "Go (standard library only)", "no third-party go packages"),
        ("Dependencies", "Zero runtime deps", "no third-party runtime packages"),
        ("Runtime dependencies", "None", "no third-party runtime packages"),
        ("Domain layer", "No external dependencies", "no third-party runtime packages in Domain layer"),
        ("Layout", "Monorepo; `core` zero-runtime-dep", "no third-party runtime packages in `core`"),
        ("Dependencies", "Frozen", NO_NEW),
        ("New dependencies", "None", NO_NEW),
        ("Dependencies", "This feature adds no packages", NO_NEW),
        ("Packages", "Don't install anything new", NO_NEW),
        ("No new dependencies", "Reuse what exists", NO_NEW),
        ("Scope", "Do not add any new crates", NO_NEW),
        ("Dependencies", "Use only what is already in `package.json`", NO_NEW),
        ("Dependencies", "No new npm packages without approval", NO_NEW),
        ("Dependencies", "No new deps (dev deps OK)", "no new runtime packages"),
        ("Dev dependencies", "No new ones", "no new development packages"),
        ("Dependencies", "No new dependencies, except zod and date-fns", f"{NO_NEW} except zod and date-fns"),
        ("Dependencies", "Standard library plus `click`", f"{NONE} except click"),
        ("Dependencies", "Only `httpx` and `rich>=13`", f"{NONE} except httpx and rich"),
        ("Dependencies", "httpx, rich; nothing else", f"{NONE} except httpx and rich"),
        ("Dependencies", "`httpx` and `rich`, no other dependencies", f"{NONE} except httpx and rich"),
        ("Allowed packages", "`httpx`, `rich`", f"{NONE} except httpx and rich"),
    ],
)
def test_wording(subject, choice, expected):
    assert summaries(subject, choice) == [expected]


@pytest.mark.parametrize(
    ("subject", "choice"),
    [
        *(
            ("Dependencies", choice)
            for choice in (
                "Minimal",
                "`httpx`, `pydantic`",
                "Locked",
                "MIT-licensed only",
                "No GPL dependencies",
                "No circular dependencies",
                "No new dependencies for date handling",
                "No new dependencies except a CSV parser",
                "uv only",
            )
        ),
        ("Dependency injection", "None"),
        ("System dependencies", "None"),
        ("UI library", "None"),
        ("Word export", "Templates only, no `python-docx` package"),
        ("Library", "Zod only"),
        ("Logging", "stdlib `logging`, no new dependencies"),
        ("Colours", "chalk (zero dependencies)"),
        ("Stack", "Preact, zero dependencies"),
        ("Deployment", "No external dependencies"),
        ("Architecture", "No dependencies between modules"),
    ],
)
def test_look_alikes_give_no_rule(subject, choice):
    assert summaries(subject, choice) == []


def npm(*runtime, dev=(), path="package.json"):
    sections = {"dependencies": runtime, "devDependencies": dev}
    return {path: json.dumps({key: dict.fromkeys(names, "1.0.0") for key, names in sections.items()})}


def go(*imports):
    return {"a.go": "package a\n" + "".join(f'import "{each}"\n' for each in imports)}


def pip(*names):
    return {"requirements.txt": "\n".join(names)}


STDLIB, FREEZE, ZERO = "Standard library only", "No new dependencies", "Zero runtime dependencies"
GO_MOD = {"go.mod": "module example.com/a\n\nrequire github.com/go-chi/chi/v5 v5.0.0\n"}
CARGO = '[package]\nname = "a"\n[dependencies]\n'

CASES = [
    ("MAJOR", STDLIB, {}, {"a.py": "def f():\n    import some_sdk\n"}),
    ("MAJOR", STDLIB, {"a.py": "import yaml\nyaml.load(a)"}, {"b.py": "import yaml\nyaml.dump(b, c)"}),
    ("MAJOR", STDLIB, {}, {"a.mjs": "import x from 'left-pad'"}),
    ("MAJOR", STDLIB, {}, {"a.cjs": "require('@acme/util/x')"}),
    ("MAJOR", STDLIB, {}, go("fmt", "github.com/acme/util")),
    ("MAJOR", STDLIB, {"Cargo.toml": CARGO}, {"Cargo.toml": f'{CARGO}itoa = "1"\n'}),
    ("MAJOR", STDLIB, {}, {"src/a.rs": "use serde::Serialize;"}),
    ("MAJOR", STDLIB, {}, {"setup.py": "from setuptools import setup\nsetup(install_requires=['rich'])"}),
    ("MINOR", STDLIB, {}, {"tests/test_a.py": "import pytest"}),
    ("MINOR", STDLIB, {}, {"pyproject.toml": '[dependency-groups]\ndev = ["ruff"]'}),
    ("MAJOR", f"{STDLIB}, including tests", {}, {"tests/test_a.py": "import pytest"}),
    ("", STDLIB, {}, {"a.py": "# import yaml\nimport annotationlib, distutils, os.path\nfrom . import b"}),
    ("", STDLIB, {}, {"bin/a.py": "import helpers", "bin/helpers.py": ""}),
    ("", STDLIB, {}, {"a.ts": "import 'node:test'\nimport 'fs/promises'\nimport '@/a'\nimport 'bun:sqlite'"}),
    ("", STDLIB, {"src/components/a.ts": ""}, {"src/b.ts": "import 'components/a'\nimport 'virtual:x'"}),
    ("", STDLIB, {}, go("net/http", "C")),
    ("", STDLIB, {}, {"src/a.rs": "use std::fs;\nuse crate::b;\nuse Shape::*;\nuse core::fmt;"}),
    ("", STDLIB, {}, {"pyproject.toml": '[build-system]\nrequires = ["hatchling"]'}),
    ("", STDLIB, {}, {"setup.py": "from setuptools import setup\nsetup(name='a')"}),
    ("", STDLIB, {"a.py": "import yaml\n"}, {"a.py": "import os\nimport yaml\nfrom yaml import load\n"}),
    ("", "Python stdlib only", {}, npm("react")),
    ("MAJOR", ZERO, npm(dev=["zod"]), npm("zod")),
    (
        "",
        ZERO,
        npm(),
        npm(dev=["vitest"]) | {"a.test.ts": "import 'vitest'", "vitest.config.ts": "import 'vitest'"},
    ),
    ("MAJOR", f"{ZERO} in `core`", npm("zod"), npm("zod", path="packages/core/package.json")),
    ("", f"{ZERO} in `core`", {}, npm("zod", path="packages/app/package.json")),
    ("MAJOR", FREEZE, npm("zod"), npm("zod", dev=["msw"])),
    ("MAJOR", FREEZE, npm("zod"), {"a.ts": "import 'nanoid'"}),
    ("MAJOR", FREEZE, pip("flask", "requests-oauthlib"), {"a.py": "import httpx"}),
    ("MAJOR", FREEZE, pip("flask"), {"a.py": "import some_sdk"}),
    ("MAJOR", FREEZE, GO_MOD, go("github.com/go-chi/cors")),
    ("", FREEZE, GO_MOD, go("github.com/go-chi/chi/v5/middleware", "example.com/a/b")),
    ("", FREEZE, npm("zod", dev=["ky"]), npm("zod", "ky", dev=["@types/node"])),
    ("", FREEZE, npm("zod"), npm("zod", path="packages/a/package.json")),
    (
        "",
        FREEZE,
        pip("Flask==2"),
        {"requirements.txt": None, "pyproject.toml": '[project]\ndependencies = ["flask"]'},
    ),
    ("", FREEZE, pip("PyYAML", "Pillow", "scikit-learn"), {"a.py": "import yaml, PIL.Image, sklearn"}),
    ("", FREEZE, pip("python-magic", "pyserial", "paho-mqtt"), {"a.py": "import magic, serial, paho.mqtt"}),
    ("", FREEZE, pip("fastapi", "django-cors-headers"), {"a.py": "import starlette, pydantic, corsheaders"}),
    ("", FREEZE, {"a.py": "import some_sdk"}, {"b.py": "from some_sdk import b"}),
    ("", f"{FREEZE} except `zod`", npm(), npm("zod") | {"a.ts": "import 'zod'"}),
    ("", "No new runtime dependencies", npm(), npm(dev=["msw"])),
    ("MAJOR", "Only `typer` and `PyJWT`", {}, {"tests/test_a.py": "import freezegun"}),
    ("", "Only `typer` and `PyJWT`", {}, {"a.py": "import argparse, jwt, typer"} | pip("pyjwt[crypto]")),
    ("MAJOR", "stdlib + golang.org/x/* + `testify`", {}, go("github.com/google/uuid")),
    (
        "",
        "stdlib + golang.org/x/* + `testify`",
        {},
        go("golang.org/x/sync/errgroup", "github.com/stretchr/testify/mock"),
    ),
    ("", "No new npm packages", {}, {"package-lock.json": "{}"}),
]


@pytest.mark.parametrize(("severity", "choice", "before", "after"), CASES)
def test_change(severity, choice, before, after):
    found = violations("Dependencies", choice, after, before)
    assert [each.severity for each in found] == [severity] * bool(severity)


@pytest.mark.parametrize(
    ("drifts", "choice", "row", "before", "after"),
    [
        (False, STDLIB, ("Tests", "pytest"), {}, {"tests/test_a.py": "import pytest"}),
        (False, FREEZE, ("Validation", "Zod"), npm(), npm("zod")),
        (False, FREEZE, ("Parsing", "`acme-parse`"), npm(), npm("acme-parse")),
        (True, FREEZE, ("Validation", "Zod, not Yup"), npm(), npm("yup")),
        (True, FREEZE, ("Tests", "pytest"), pip("pytest"), pip("pytest", "pytest-mock")),
        (True, STDLIB, ("Database", "SQLite"), {}, {"a.py": "import aiosqlite"}),
        (True, "`domain/` uses stdlib only", ("Web", "FastAPI"), {}, {"domain/a.py": "import fastapi"}),
    ],
)
def test_what_another_row_chooses_is_allowed(drifts, choice, row, before, after):
    assert bool(violations("Dependencies", choice, after, before, [row])) == drifts


def test_the_manifest_and_the_import_each_get_a_finding(repo):
    repo.commit(npm("zod") | {"decisions.md": table(("Dependencies", FREEZE))})
    repo.write(npm("zod", "nanoid") | {"src/id.ts": "import { nanoid } from 'nanoid'\n"})
    for _ in ("derived", "cached"):
        report = repo.verify("--since", "HEAD", "--no-log")
        assert report["blocking"]
        assert [each["path"] for each in report["findings"]] == ["package.json", "src/id.ts"]
