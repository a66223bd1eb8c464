"""Each place where a technology shows, and the places that only look like one."""

import json

import pytest
from support.judging import violations
from support.repo import table

NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": ["%time\n", "import pymongo\n"]}]})
GRADLE = 'dependencies { implementation("org.mongodb:mongodb-driver-sync:5.0") }'


def pom(*names):
    entries = (
        f"<dependency><groupId>{g}</groupId><artifactId>{a}</artifactId></dependency>" for g, a in names
    )
    return f"<project><dependencies>{''.join(entries)}</dependencies></project>"


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("a.py", "def f():\n    from pymongo import MongoClient as M\n"),
        ("a.py", "x = 1\n" * 40 + "import importlib\nimportlib.import_module('pymongo')\n"),
        ("a.py", "import os\n\n\ndef f():\n    return connect('mongodb://db/app')\n"),
        ("a.ipynb", NOTEBOOK),
        ("a.mts", "export * from 'mongodb'\n"),
        ("a.cjs", "const m = require('mongodb')\n"),
        ("a.vue", "<template/><script setup lang='ts'>import 'mongodb'</script>"),
        ("a.svelte", "<script>import('mongodb')</script>"),
        ("a.astro", "---\nimport 'mongodb'\n---\n<p/>"),
        ("a.go", 'package a\nimport m "go.mongodb.org/mongo-driver/mongo"\n'),
        ("a.rs", "use mongodb::{Client};\n"),
        ("A.java", "import com.mongodb.client.MongoClient;\n"),
        ("a.kt", "import com.mongodb.client.MongoClient\n"),
        ("a.rb", "require 'mongo'\n"),
        ("a.php", "<?php use MongoDB\\Client;\n"),
        ("A.cs", "using MongoDB.Driver;\n"),
        ("package.json", '{"dependencies": {"db": "npm:mongodb@6"}}'),
        ("pyproject.toml", '[dependency-groups]\ndb = ["PyMongo[srv]>=4"]\n'),
        ("pyproject.toml", '[tool.poetry.dependencies]\npymongo = "*"\n'),
        ("requirements/base.txt", "pymongo==4.0  # pinned\n"),
        ("Pipfile", '[packages]\npymongo = "*"\n'),
        ("setup.cfg", "[options]\ninstall_requires =\n    pymongo\n"),
        ("setup.py", "NEEDS = ['pymongo']\nsetup(install_requires=NEEDS)\n"),
        ("go.mod", "module a\nrequire go.mongodb.org/mongo-driver v1.0.0\n"),
        ("Cargo.toml", '[dependencies]\ndb = { package = "mongodb", version = "3" }\n'),
        ("pom.xml", pom(("org.mongodb", "mongodb-driver-sync"))),
        ("build.gradle.kts", GRADLE),
        ("Gemfile", "gem 'mongo'\n"),
        ("composer.json", '{"require": {"mongodb/mongodb": "^1"}}'),
        (
            "a.csproj",
            '<Project><ItemGroup><PackageReference Include="MongoDB.Driver"/></ItemGroup></Project>',
        ),
        ("compose.yaml", "services:\n  db:\n    image: mongo:7\n"),
        ("Dockerfile", "FROM mongo:7\n"),
        ("schema.prisma", 'datasource db {\n  provider = "mongodb"\n}\n'),
        (".env.example", "DATABASE_URL=mongodb+srv://db/app\n"),
        (".github/workflows/ci.yml", "jobs:\n  a:\n    services:\n      db:\n        image: mongo\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_evidence(path, content, encoding):
    data = content.replace("\n", "\n" if encoding == "utf-8" else "\r\n").encode(encoding)
    assert [each.found for each in violations("Database", "Postgres", {path: data})] == ["MongoDB"]


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": '"""import pymongo"""\n# import pymongo\nurl.startswith("mongodb://")\n'},
        {"a.ts": "// import 'mongodb'\nconst text = `import 'mongodb'`\n"},
        {"README.md": "```py\nimport pymongo\n```\n"},
        {"vendor/a.py": "import pymongo\n"},
        {"go.mod": "module a\nrequire go.mongodb.org/mongo-driver v1.0.0 // indirect\n"},
        {"package-lock.json": '{"packages": {"node_modules/mongodb": {}}}'},
        {"a.py": "import pymongo\n", "pymongo.py": ""},
        {
            "a.ts": "import 'mongodb'\n",
            "tsconfig.json": '{"compilerOptions": {"paths": {"mongodb": ["./db.ts"]}}}',
            "db.ts": "",
        },
    ],
)
def test_no_evidence(files):
    assert violations("Database", "Postgres", files) == []


def test_the_choice_dropped_and_a_major_version_left():
    def found(after):
        before = {"package.json": '{"dependencies": {"react": "^18.2.0"}}'}
        broken = violations("UI", "React 18", {"package.json": after}, before)
        return [each.severity for each in broken if not each.follows]

    assert found('{"dependencies": {"react": "^18.3.0"}}') == []
    assert found('{"dependencies": {"react": "^19.0.0"}}') == ["MINOR"]
    assert found("{}") == ["MAJOR"]


def test_a_starter_may_bring_the_choice():
    before = {"pom.xml": pom(("junit", "junit"))}
    after = {"pom.xml": pom(("org.springframework.boot", "spring-boot-starter-test"))}
    assert violations("Tests", "JUnit", after, before) == []
    assert violations("Tests", "JUnit", {"pom.xml": pom()}, before)


def test_a_package_that_moves_under_its_name_breaks_no_api():
    crate = {"Cargo.toml": '[package]\nname = "core"\n', "src/lib.rs": "pub fn f() {}\npub fn g() {}\n"}
    before = {f"core/{path}": text for path, text in crate.items()}
    after = dict.fromkeys(before) | {f"crates/{path}": text for path, text in before.items()}
    assert violations("Public API", "Frozen", after, before) == []
    after["crates/core/src/lib.rs"] = "pub fn f() {}\n"
    assert [each.found for each in violations("Public API", "Frozen", after, before)] == ["`g` removed"]


def test_a_type_spelled_otherwise_is_no_schema_change():
    before = {"schema.sql": "create table a (id int unsigned, at timestamp);"}
    after = {"schema.sql": "CREATE TABLE `a` (`id` INTEGER UNSIGNED, `at` TIMESTAMP(0));"}
    assert violations("Schema", "No schema changes", after, before) == []


def test_a_question_is_no_decision(repo):
    repo.write({"decisions.md": table(("Week 5", "Neo4j needed?"))})
    assert not repo.json("explain")["decisions"][0]["active"]


def test_a_missing_blob_is_a_warning(repo):
    base = repo.commit({"decisions.md": table(("Database", "Postgres"))})
    repo.commit({"a.py": "import pymongo\n", "b.py": "import pymysql\n"})
    blob = repo.git("rev-parse", "HEAD:b.py")
    (repo.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    report = repo.verify("--since", base, "--until", "HEAD")
    assert len(report["findings"]) == 1 and "b.py: not fully checked: missing" in report["warnings"][0]


def test_init_drafts_a_table_that_the_repository_agrees_with(repo):
    pins = "flask==3.0\nclick==8.1\npsycopg==3.1\n"
    repo.commit({"requirements.txt": pins, "app.py": "import flask\n", "tests/test_a.py": "import sqlite3\n"})
    repo.run("init")
    draft = repo.read("decisions.md")
    assert (
        "| Flask |" in draft
        and "SQLite for tests" in draft
        and "Click" not in draft
        and "Schema" in draft.title()
    )
    assert repo.verify("--all")["verdict"] == "COMPLIANT"
    assert repo.run("init").returncode == 1 and repo.read("decisions.md") == draft


def test_an_api_in_a_language_that_is_not_read_gets_a_note(repo):
    repo.commit({"decisions.md": table(("Public API", "Frozen")), "A.cs": "class A { }"})
    repo.write({"A.cs": "class B { }"})
    assert [each["kind"] for each in repo.verify()["notes"]] == ["unseen"]


def test_a_crossed_out_technology_is_banned(repo):
    repo.commit(
        {"decisions.md": "## Tech stack\n\n| Technology | Why |\n|---|---|\n| ❌ Celery / RQ | Heavy |\n"}
    )
    repo.write({"a.py": "import rq\n"})
    assert [each["found"] for each in repo.verify()["findings"]] == ["RQ"]
