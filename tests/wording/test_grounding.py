"""The repository says what a row's names mean."""

import pytest
from support.repo import table

JEST = "import { it } from '@jest/globals'\n"
MONOREPO = {
    "apps/web/package.json": '{"name": "@shop/web"}',
    "apps/web/src/a.ts": "export {}\n",
    "packages/engine/package.json": '{"name": "@shop/motor"}',
    "packages/auth/package.json": '{"name": "@shop/auth"}',
    "packages/cli/package.json": '{"name": "@shop/cli"}',
}


def drifting(repo, row, before, after):
    repo.commit({"decisions.md": table(tuple(row.split(" | "))), **before})
    repo.write(after)
    return [finding["path"] for finding in repo.verify("--since", "HEAD")["findings"]]


@pytest.mark.parametrize(
    ("row", "bound"),
    [
        ("Test runner (engine) | Vitest", ["engine"]),
        ("Motor test runner | Vitest", ["engine"]),
        ("Test runner for motor | Vitest", ["engine"]),
        ("Test runner | Vitest for `engine`", ["engine"]),
        ("CLI test runner | Vitest", ["cli"]),
        ("Frontend test runner | Vitest", ["web"]),
        ("Mobile test runner | Vitest", ["web", "auth", "cli", "engine"]),
        ("Test runner | Vitest", ["web", "auth", "cli", "engine"]),
    ],
)
def test_a_row_about_one_package_binds_no_sibling(repo, row, bound):
    folders = ["apps/web", "packages/auth", "packages/cli", "packages/engine"]
    after = {f"{folder}/a.test.ts": JEST for folder in folders}
    assert [path.split("/")[1] for path in drifting(repo, row, MONOREPO, after)] == bound


def test_a_topic_is_not_the_package_of_its_name(repo):
    after = {"apps/web/src/login.ts": "import { betterAuth } from 'better-auth'\n"}
    assert drifting(repo, "Auth | Clerk", MONOREPO, after) == list(after)


def test_a_frontend_row_never_binds_the_backend(repo):
    before = {"backend/src/a.ts": "export {}\n"}
    assert (
        drifting(repo, "Frontend HTTP client | axios", before, {"backend/src/b.ts": "import 'got'\n"}) == []
    )


def test_a_package_made_for_a_framework_does_not_take_its_name(repo):
    before = {"package.json": '{"dependencies": {"@ai-sdk/react": "1"}}'}
    assert drifting(repo, "UI framework | React", before, {"src/a.ts": "import 'vue'\n"}) == ["src/a.ts"]


def test_a_word_is_no_library_of_a_language_that_the_project_lacks(repo):
    repo.commit(
        {"decisions.md": table(("Milestones", "Notes first, then Ember")), "src/main.rs": "fn main() {}\n"}
    )
    assert repo.verify("--since", "HEAD")["decisions"][0]["status"] == "unchecked"


@pytest.mark.parametrize(
    ("row", "path", "is_drift"),
    [
        ("HTTP client | httpx", "scripts/smoke.py", False),
        ("HTTP client | httpx", "tools/smoke.py", False),
        ("HTTP client | httpx", ".claude/skills/smoke/run.py", False),
        ("HTTP client | httpx", "smoke.py", False),
        ("HTTP client | httpx", "worker.py", True),
        ("HTTP client | httpx", "src/shop/tools/smoke.py", True),
        ("HTTP client | httpx, never requests", "scripts/smoke.py", True),
    ],
)
def test_only_what_is_rejected_in_words_is_drift_in_tooling(repo, row, path, is_drift):
    before = {"src/shop/api.py": "import httpx\n"}
    assert drifting(repo, row, before, {path: "import requests\nrun()\n"}) == [path] * is_drift


def test_a_peer_is_a_rival_where_it_is_used_by_itself(repo):
    after = {"src/mail.ts": "import { SESv2Client } from '@aws-sdk/client-sesv2'\n"}
    assert drifting(repo, "Email | Nodemailer", {}, after) == ["src/mail.ts"]
