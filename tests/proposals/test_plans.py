"""`check` on whole plans."""

import pytest

import driftcheck

LEDGER = """\
| ID | Decision | Choice | Rejected |
|---|---|---|---|
| state | State management | Zustand | |
| http | HTTP client (Python) | httpx | |
| tests | Test runner | Vitest 3 | |
| tasks | Task runner | Make | |
| packages | Package manager | pnpm | |
| deleting | Deleting records | Soft delete | Hard delete |
| updates | Order updates | Webhooks | |
| padding | Padding | Never `left-pad` | |
| layers | Layers | `core/` must not import `ui/` | |
| accounts | Accounts | No login for the MVP | |
| events | Event matching | By id, not a FIFO queue | |
| data | Database | PostgreSQL | |
| serving | Deployment | Node.js behind nginx | |
| theme | Theme | Keep the dark palette with indigo accents. No light mode | |
| details | Details | Modals over inline expansion | |
| feed | Feed | Protobuf over WebSocket | |
| pipes | Pipes | Catch the error instead of installing a SIGPIPE handler | |
| maps | Maps | Satellite imagery excluded | |
| fonts | Fonts | Bulk replacement for font migration | |
| probes | Probes | Expose a harness and inspection hooks beyond the official vendor surface | |
| jobs | Matching jobs to workers | By name, never through a shared round-robin ticket dispenser | |
| calls | Calls | tRPC over Fastify | |
| locks | Locking the status file | Blocking exclusive locks | |
"""
FILLER = "".join(f"- Adjust the colour of button {number}.\n" for number in range(60))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("ledger")
    (path / "decisions.md").write_text(LEDGER)
    return path


def plan_with(text):
    """A long plan in which the text starts on line 5."""
    return f"# Order history\n\n## Steps\n\n{text}\n\n## Polish\n\n{FILLER}"


def cited(text, folder):
    return [(conflict.id, conflict.line) for conflict in driftcheck.check(text, folder).conflicts]


@pytest.mark.parametrize(
    ("text", "row", "line"),
    [
        ("- [ ] Keep the cart in Redux", "state", 5),
        ("Tidy the header first, which has grown.\nThen move the cart\nto Redux.", "state", 6),
        (
            "<task>\n  <name>Cart</name>\n  <action>\n      Move it to Redux.\n  </action>\n</task>",
            "state",
            8,
        ),
        ("| File | Change |\n|---|---|\n| cart.ts | Use Redux |", "state", 7),
        ("### Task 2: Add history\nUse Redux for it.", "state", 6),
        ("1. Hard delete closed accounts", "deleting", 5),
        ("1. Match the events with a FIFO queue", "events", 5),
        ("1. Store the snapshots in MongoDB", "data", 5),
        ("1. Cover the cart with Jest", "tests", 5),
        ("1. Put Caddy in front of Node.js", "serving", 5),
        ("1. Add a light mode toggle", "theme", 5),
        ("1. Show the details by inline expansion", "details", 5),
        ("1. Install a SIGPIPE handler", "pipes", 5),
        ("1. Draw the route on satellite imagery", "maps", 5),
        ("1. Delete the harness and inspection hooks", "probes", 5),
        ("1. Add a login", "accounts", 5),
        ("1. Remove Zustand", "state", 5),
        ("1. Run `pnpm add -D jest`", "tests", 5),
        ("1. Run `pnpm add left-pad@1`", "padding", 5),
        ("1. Run `pnpm remove zustand`", "state", 5),
        ("1. Run `yarn build`", "packages", 5),
        ("```bash\n$ cd web\n$ pnpm add \\\n    mobx\n```", "state", 7),
        ("```sh\nnpm ci\n```", "packages", 6),
        ("```\nuv add requests\n```", "http", 6),
        ("- Fetch it:\n  ```python\n  import os\n  import requests\n  ```", "http", 8),
        (
            "<action>\n    Wire it up:\n    ```tsx\n    import { a } from 'jotai'\n    ```\n</action>",
            "state",
            8,
        ),
        ("Add `import { atom } from 'jotai'` at the top.", "state", 5),
        ('```json\n"dependencies": {\n  "redux": "^5"\n}\n```', "state", 7),
        ('```json\n"vitest": "^4.0.0"\n```', "tests", 6),
        ('```toml\n[project]\ndependencies = ["requests"]\n```', "http", 7),
        ("In `src/cart.ts`:\n```diff\n-import 'zustand'\n+import 'redux'\n```", "state", 8),
        ("Create `core/order.ts`:\n```ts\nimport { Row } from '../ui/row'\n```", "layers", 7),
        ("Create `jest.config.js` for the hooks.", "tests", 5),
    ],
)
def test_what_a_plan_proposes(folder, text, row, line):
    assert cited(plan_with(text), folder) == [(row, line)]


@pytest.mark.parametrize(
    "text",
    [
        "### Task 4: Create Makefile",
        "As set up in Task 4, return the hook state.",
        "### Out of scope\n- Move the cart to Redux\n```sh\npnpm add redux\n```",
        "### Context\n#### The cart\nThe cart is in Redux.",
        "**Non-goals:**\n- Use Redux",
        "- **Alternative:** use Redux",
        "<context>\nThe cart is in Redux.\n</context>",
        "<verify>Run `yarn test`.</verify>",
        "<!-- Use Redux -->",
        "| Option | Pros | Cons |\n|---|---|---|\n| Redux | Known | Heavy |",
        "Do not run `pnpm add redux`.",
        "If Redux is in the bundle, fail.",
        "Verify that Redux is gone.",
        "Follow the Jest/Vitest conventions.",
        "Vitest 4 is too new.",
        "The secret is stored as LOGIN-01 says.",
        "Add the requests/responses schemas.",
        "The page works without Zustand.",
        "Poll the printer for its status.",
        "Keep a queue of the events.",
        "Use the WebSocket.",
        "Use Fastify.",
        "Finish the font migration.",
        "The probe gets `http_client` and a timeout.",
        "What was built: the cart in Redux.",
        "Lock the status file with an exclusive lock, then start the async download.",
        "Before:\n```ts\nimport 'redux'\n```",
        "```ts\n// ❌ not this\nimport 'redux'\n```",
        "```diff\n-import 'redux'\n+import 'zustand'\n```",
        "```ts\n// import 'redux'\nconst name = 'redux'\n```",
        "```sh\necho pnpm add redux\ngrep -r redux src\npnpm add zustand\n```",
        "Delete `jest.config.js` and add a test.",
    ],
)
def test_what_a_plan_does_not_propose(folder, text):
    assert cited(plan_with(text), folder) == []


def test_front_matter_and_line_ends(folder):
    text = "---\ntags: [Redux]\n---\n" + plan_with("Use MobX.")
    assert cited(text, folder) == cited("\ufeff" + text.replace("\n", "\r\n"), folder) == [("state", 8)]


def test_weak_evidence_counts_only_in_a_short_text(folder):
    sentence = "Poll for order updates."
    assert cited(sentence, folder) == [("updates", 1)]
    assert cited(plan_with(sentence), folder) == []


def test_a_few_long_sentences_are_a_long_text(folder):
    sentence = "Adjust the colour of " + "the next button, " * 20 + "and the last. "
    assert cited(sentence * 5 + "Poll for order updates.", folder) == []


def test_a_loose_likeness_in_a_long_plan_only_warns(folder):
    sentence = "Match each job to a worker with a ticket dispenser, shared and round-robin"
    [conflict] = driftcheck.check(plan_with(sentence), folder).conflicts
    assert (conflict.id, conflict.sure) == ("jobs", False)


def test_what_the_project_has_already_is_not_proposed(repo):
    repo.commit({"decisions.md": LEDGER, "package.json": '{"dependencies": {"redux": "5"}}'})
    assert cited("Rename the Redux slice. Run `pnpm add redux`.", repo.path) == []
    assert cited("Move the cart to Redux", repo.path) == [("state", 1)]


@pytest.mark.parametrize(
    ("proposal", "exit_code", "verdict"),
    [
        ("Use Redux", 2, "block"),
        ("Hard delete old records", 2, "block"),
        ("pnpm add left-pad", 2, "block"),
        ("Poll for order updates", 10, "warn"),
        ("Fix a typo", 0, "clear"),
    ],
)
def test_strict_mode_refuses_only_what_is_sure(repo, proposal, exit_code, verdict):
    repo.write({"decisions.md": LEDGER})
    assert repo.run("check", "--strict", proposal).returncode == exit_code
    result = repo.json("check", proposal)
    assert (result["command"], result["verdict"], result["superseded"]) == ("check", verdict, 0)
    assert (result["score"] > 0) == ("CONFLICT" in result["text"]) == bool(exit_code)


def test_the_text_gives_the_line(repo):
    repo.write({"decisions.md": LEDGER, "plan.md": plan_with("Use Redux.")})
    assert "line 5 | Use Redux." in repo.run("check", "--file", "plan.md").stdout


def test_code_is_held_against_the_right_one_of_two_rows_on_a_subject(tmp_path):
    (tmp_path / "decisions.md").write_text(
        "| Decision | Choice |\n|---|---|\n| Stack | Zustand |\n| Stack | Vitest |\n"
    )
    for package, choice in (("redux", "Zustand"), ("jest", "Vitest")):
        [conflict] = driftcheck.check(f"```sh\npnpm add {package} # \ud800\n```", tmp_path).conflicts
        assert conflict.what == f"Stack: {choice}"
