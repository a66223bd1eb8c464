"""Which rows give an API or a schema rule, and which only look as if they should."""

import pytest
from support.judging import rules_for


def rules(row, kind):
    subject, _, choice = row.partition(" | ")
    return [rule.rule for rule in rules_for(subject, choice or subject) if rule.kind == kind]


def rows(text):
    return text.strip().splitlines()


EITHER = """
Public API | Frozen for 2.x
Public API | Stable
Public API | Unchanged in this refactor
Public API | Do not change
Public API | Locked, additions only
Public API | Must not break
Public API | Keep as is
API | Backward compatible
API surface | No removals or renames
API stability | Strict
API changes | None
API changes | Additive only
Breaking changes | None
Breaking changes | Not allowed until v3
Backward compatibility | Required
Backwards compatibility | Maintain full backwards compatibility
Compatibility | No breaking changes to the public API
Compatibility | Don't break existing callers
Compatibility | Existing callers must keep working
Compatibility | 100% backward-compatible
Versioning | SemVer; no breaking changes in minor releases
Versioning | SemVer, breaking changes only in a major release
Refactor scope | Internals only; the public API stays the same
Scope | Refactor without breaking changes
Release | Patch release, no API changes
Stability | Public interface is frozen
API contract | Existing contract is preserved
Freeze the public API until 2.0
No breaking API changes
Public API | No breaking changes without a major version bump
Public API | Stable; private helpers may change
"""
CODE = """
Library API | Public API frozen (v1)
Crate API | No breaking changes before 2.0
SDK | Backward compatible
Function signatures | Must not change
Exports | Never remove or rename
Compatibility | Existing public function signatures stay unchanged
Go API | Exported identifiers are frozen
"""
ROUTES = """
HTTP API | No breaking changes
REST API | Frozen
API stability | Existing endpoints stay backward compatible
API style | REST, no breaking changes
Endpoints | Never removed or renamed
Routes | Keep existing URLs unchanged
API versioning | `/api/v1` is frozen; new work goes in `/api/v2`
API versioning | v1 endpoints are frozen, breaking changes go to v2
Mobile API | Existing routes must keep working
REST contract | Existing paths and methods must not change
"""
NO_API = """
Domain models | Frozen `dataclasses`
API models | Frozen dataclasses
API style | REST
API keys | Never change once issued
API client | Frozen after construction
API docs | Keep unchanged
API responses | Stable ordering
Stripe API version | Locked to 2024-06-20
OpenAI API | Use the stable endpoint
Public API | Not frozen yet
Public API | Unstable until 1.0
Public API | Frozen after 1.0
Public API | Breaking changes are fine before 1.0
Backward compatibility | None
Backward compatibility | Not required
Backward compatibility | No backward compatibility
Compatibility | Backward compatible with Python 3.8
Compatibility | Keep a backward compatibility layer for old configs
Config format | Backward compatible
Config file | No breaking changes
GraphQL API | No breaking changes
CLI | No breaking changes to flags
Migrations | Backward compatible
Database schema | No breaking changes
Dependencies | Frozen
Lock file | Frozen in CI
Rust toolchain | Stable
LLM API | OpenAI-compatible
Storage API | Must be S3 compatible
Versioning | SemVer
Routes | Locked behind login
Admin routes | Locked down
Exports | CSV, columns unchanged
Breaking changes | Announced in the changelog
"""


@pytest.mark.parametrize(
    ("row", "code", "routes"),
    [
        *((row, True, True) for row in rows(EITHER)),
        *((row, True, False) for row in rows(CODE)),
        *((row, False, True) for row in rows(ROUTES)),
    ],
)
def test_api_promise(row, code, routes):
    assert [(rule.code, rule.routes) for rule in rules(row, "api")] == [(code, routes)]


@pytest.mark.parametrize("row", rows(NO_API))
def test_no_api_promise(row):
    assert rules(row, "api") == []


FROZEN = """
Database schema | No schema changes in this release
Schema | Frozen
DB schema | Unchanged
Schema | Do not modify
Schema changes | None
Schema changes | Not allowed during the hotfix
Database | PostgreSQL; no schema changes
Database | Postgres (schema frozen until Q3)
Database | Use the existing schema as is
Database | No DDL
Migrations | No new migrations
Scope | No database migrations
Data model | Stays as it is
Hotfix rules | No schema changes
Prisma schema | Must not change
Reporting | No database changes
The database schema is frozen
"""
ADDITIVE = """
Migrations | Additive migrations only (Alembic)
Migrations | Alembic, additive only
Migrations | Backward compatible
Migrations | Non-destructive
Migration policy | No destructive migrations
Schema evolution | Additive only
Schema evolution | Append-only
Schema changes | Additive only: never drop or rename columns
Database changes | Only add nullable columns
Database schema | No breaking changes
Zero-downtime deploys | Migrations must be backward-compatible
Destructive migrations | Forbidden
Schema | Locked: additive changes only
"""
NO_SCHEMA = """
Migrations | Alembic
Migrations | None
Migrations | No migration tool
Migrations | Forward-only
Migrations | Applied migrations are frozen
Migrations | Never modify an existing migration
Migrations | Expand and contract
Schema changes | Only through migrations
Schema changes | No manual schema changes
Schema | No schema changes without a migration
Schema | One table, no migrations
Database | Unchanged
Database | Postgres, locked to 16
JSON schema | Frozen
GraphQL schema | Additive only
Event schema | No breaking changes
API schema | No breaking changes
Validation | Zod schemas, frozen
Audit table | Append-only, never delete rows
Users table | Never delete, soft delete only
Data table | Frozen header
Table columns | First column frozen
Public API | Additive only
"""


@pytest.mark.parametrize(
    ("row", "bans"),
    [
        *((row, ("any",)) for row in rows(FROZEN)),
        *((row, ("drop", "rename", "narrow")) for row in rows(ADDITIVE)),
        ("Migrations | Never drop or rename columns", ("drop", "rename")),
        ("Migrations | No `DROP COLUMN` or `DROP TABLE`", ("drop",)),
        ("Schema | Columns may be added but never removed", ("drop",)),
        ("Storage | No new tables", ("new table",)),
        ("Schema | No changes to existing tables", ("existing",)),
        ("Schema | Frozen; new tables are fine", ("existing",)),
    ],
)
def test_schema_policy(row, bans):
    assert [rule.bans for rule in rules(row, "schema")] == [bans]


@pytest.mark.parametrize("row", rows(NO_SCHEMA))
def test_no_schema_policy(row):
    assert rules(row, "schema") == []
