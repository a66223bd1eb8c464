"""Which statements of an instruction file give rules."""

import pytest
from support.discovery import begin, blamed, verify

from driftcheck.basics.cache import Cache
from driftcheck.decisions.model import Document, Origin
from driftcheck.plan.cache import load_plan
from driftcheck.plan.model import PlanFiles


def summaries(text, path="AGENTS.md", source="agents"):
    document = Document(path, f"# Shop\n\n{text}\n".encode(), Origin(source, "standing"))
    plan = load_plan(PlanFiles((document,)), Cache())
    return [rule.summary for row in plan.rows for rule in row.rules]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Tech stack\n\n- Postgres\n\n## Other\n\nNever use Redux.", "no Redux"),
        ("## Commands\n\n- `make test`\n- Always use pnpm.", "pnpm as the package manager"),
        ("## Workflow\n\n- **Package manager:** pnpm", "pnpm as the package manager"),
        ("## Stack\n\n- **Recharts** - Charts on the dashboard", "Recharts as"),
        ("## Conventions\n\n- snake_case for functions", "functions are named in snake_case"),
        ("All input must be validated with Zod.", "Zod as"),
        ("## Don't\n\n- Use Redux", "no Redux"),
        ("Never use:\n\n- Moment.js - it is large", "no Moment"),
        ("- **Avoid**: Moment.js", "no Moment"),
        ("❌ **DON'T** use Redux", "no Redux"),
        ("### Never use Redux\n\nIt is too much.", "no Redux"),
        ("When writing code:\n\n- Never use Redux", "no Redux"),
        ("<!-- MANUAL ADDITIONS START -->\nNever use Redux.\n<!-- MANUAL ADDITIONS END -->", "no Redux"),
        ("Never use Redux.\n\nThe old Redux store was hard to follow.", "no Redux"),
        ("Shop is a Click-based tool for tills.", "Click as"),
        ("## Stack\n\n- **npm/yarn**: Package management", "npm and Yarn as"),
        ("## Stack\n\n- **`charm.land/lipgloss/v2`**: Terminal styling.", "Lip Gloss as"),
        ("- Try hard to avoid `.unwrap()`.", "hedged"),
        ("- Prefer `match` to `.then_some()`.", "no call of `.then_some`"),
        ("- Do NOT use `current_user`.", "no use of `current_user`"),
        ("❌ Never use Redux  \n❌ Never use MobX", "no MobX"),
        ("- When you change `a.yaml`, also update `docs/a.md`.", "comes with"),
        ("**Backend**\n\n- Be brief\n\n**Frontend** (the shop)\n\n- Never use axios", "(under “Frontend”)"),
        ("## Rules\n\n### `web/`\n\n- Never use axios", "(under “web/”)"),
    ],
)
def test_an_instruction_gives_its_rule(text, expected):
    assert expected in "\n".join(summaries(text))


@pytest.mark.parametrize(
    "text",
    [
        "## Commands\n\n- `pnpm test`: Run the Jest tests\n- Never run `pip install` yourself",
        "## Layout\n\n- `ui/` is the React front end\n- `db/`: migrations for Postgres",
        "This tool filters the output of pnpm, Vitest and Prisma. It has no server.",
        "## Examples\n\n- Use Redux",
        "```ts\n// Never use Redux\n```",
        "<tools>\n\n- Use Oracle for reviews\n\n</tools>",
        "<!-- BEGIN:some-tool -->\n- Use Prisma\n<!-- END:some-tool -->",
        "## Active Technologies\n\n- Python 3.11 + Flask (001-old)",
        "## Stack\n\n### Editor extensions\n\n- Redux DevTools",
        "## Stack\n\n- Cloudinary (future)\n- **Database**: [e.g., PostgreSQL or NEEDS CLARIFICATION]",
        "## Stack\n\n**Alternatives considered**: Flask, FastAPI",
        "## Rules\n\n- Use `DEBUG_SQL=1` to see the queries",
        "## Rules\n\n- Mock the clock\n- Keep request contracts narrow",
        "## Rules\n\n- Never call S3 directly",
        "## Rules\n\nWhen you write a script:\n\n- Never use Redux",
        "## Rules\n\n| Where | Value |\n|---|---|\n\n| Name | What |\n|---|---|\n| a | b |",
        "## Naming\n\n- The binary: `shop-cli` (not `shopcli`), and `shop.yaml` (not `config.yaml`)",
        "## Rules\n\n- Reproduce the bug first. Not a test of the new code.",
        "## Testing\n\n- **Pre-commit**: lints the staged files\n- **Mock patterns**: Mock the bridge",
        "- Use .flatMap() instead of map().flat().",
        "- Do not add fields that are not in the schema.",
        "- Always suffix with `Request`.",
        "## Anti-patterns\n\n- Swallowing exceptions without logging",
    ],
)
def test_other_text_gives_none(text):
    assert summaries(text) == []


def test_a_verb_is_no_product_beside_a_rival_of_that_name():
    assert "no log" not in "\n".join(summaries("Use Pino. Never log: passwords, tokens."))


def test_only_the_locked_block_of_a_phase_counts():
    text = (
        "<decisions>\n## Implementation Decisions\n\n- **D-01:** Use Zustand.\n\n"
        "### Claude's Discretion\n\n- Use Zod\n</decisions>\n\n<code_context>\n- Use Jest\n</code_context>"
    )
    found = summaries(text, ".planning/phases/01-a/01-CONTEXT.md", "gsd")
    assert found and all(summary.startswith("Zustand") for summary in found)


def test_a_phases_established_patterns_never_block_and_excuse_no_decision():
    text = (
        "<decisions>\n## Implementation Decisions\n\n- **D-01:** Use Zustand.\n</decisions>\n\n"
        "<code_context>\n### Established Patterns\n\n- Redux for state\n- Express 5 app\n</code_context>"
    )
    found = summaries(text, ".planning/phases/01-a/01-CONTEXT.md", "gsd")
    assert "not Redux" in found[0]
    assert {"MINOR at most" in summary for summary in found if summary.startswith("Express")} == {True}


def enforced(repo, heading, item):
    """The rules that the command explains for one item of AGENTS.md."""
    repo.commit({"AGENTS.md": f"# Shop\n\n## {heading}\n\n- {item}\n"})
    rows = repo.json("explain", "--discover")["decisions"]
    return "\n".join(rule["summary"] for row in rows for rule in row["rules"])


MISREADINGS = [
    ("Anti-patterns", "No `select()` without a shop filter", "select"),
    ("Anti-patterns", "Raw SQL without bound parameters", "raw SQL"),
    ("Rules", "Avoid changing the flags without docs/tests updates", "tests"),
    ("Rules", "No Node-only imports", "Node"),
    ("Rules", "No runtime dependencies in the binary, and zero runtime deps", "Deno"),
    ("Rules", "No direct DB calls here", "DB"),
    ("Rules", "Prices live in code, not the DB", "DB"),
    ("Rules", "Do not add runtime deps on `ioredis`", "packages"),
    ("Rules", "Feature packages import only `domain/` and `config/`", "third-party"),
    ("Rules", "Never edit an existing SQL file", "schema"),
    ("Rules", "No data migration required", "schema"),
    ("Rules", "`clippy::todo` only catches `todo!()`, not `assert!()`", "assert"),
    ("Rules", "All failures are converted to `TillError` from `@shop/errors`", "@shop/errors"),
    ("Rules", "`index`, never `noindex`", "noindex"),
    ("Rules", 'Always put `role="alert"` and `aria-live="assertive"` on a toast', " is "),
    ("Rules", "Prefer small, typed changes", "annotated"),
    ("Rules", "Use our own widgets over raw HTML", "HTML"),
    ("Rules", "No `.cursor/` rules in repo", "must not use"),
    ("Rules", "Specs saved in `docs/specs/`", "goes in"),
    ("Rules", "Stories for all components in `ui/`", "goes in"),
    ("Rules", "**E2E tests**: `browser/` directory", "goes in"),
    ("Rules", "**Logging**: via `shared/logger`", "logging library"),
    ("Rules", "Our project uses `aws-0-eu-west-1`", "AWS"),
    ("Constraints", "**Publishing**: one npm package", "npm"),
    ("Naming", "Slices are kebab-case, flags are camelCase, types are PascalCase", "in camelCase"),
    ("Naming", "**React components**: PascalCase function names", "functions"),
    ("Login", "Validates the session with Supabase", "Supabase"),
    ("Network", "Port 8443 is not blocked by the host", "port"),
    ("Fixed", "`randomUUID()` instead of `Math.random()`", "random"),
    ("Stack", '`FILE_STORE`: "disk" (default) or "bucket"', "FILE_STORE"),
    ("Stack", "drf-spectacular autogen", "AutoGen"),
    ("Stack", "Angular 19", "AngularJS stays"),
    ("Naming", "**Components**: use CamelCase", "in camelCase"),
    ("Style", "**Commits**: always include `Co-Authored-By: Claude Opus 4.6`", "model"),
    ("Rules", "The session cookie is httpOnly", "JWT"),
    ("Constraints", "**Agents**: Claude Code", "Anthropic"),
    ("Stack", "**Analytics**: plain tables + potential ClickHouse", "ClickHouse"),
    ("Rules", "**Settings**: Read them from the config object, never process.env directly", "process.env"),
    ("Stack", "Custom animations", "animation"),
    ("Stack\n\n### Hosting options", "Netlify", "Netlify"),
    ("Rules", "Document function parameters and return values", "declare what they return"),
    ("Rules", "**Component folders**: `kebab-case/`", "goes in"),
    ("Naming", "**Components**: PascalCase files", "new files"),
    ("Tools", "**MCP Tool**: `update`", "update"),
    ("Rules", "We use Supabase as our database", "passwords"),
    ("Rules", "Avoid unnecessary `useState` and `useEffect`", "useEffect"),
    (
        "Principles",
        "**Dependency inversion**: High-level modules should not depend on low-level modules",
        "level",
    ),
    ("Rules", 'Always set `className="thin-scroll"`', "className"),
    ("Rules", "**Test location**: `tests/e2e/`", "goes in"),
    ("Stack\n\n### Not used in phase 1", "Neo4j", "Neo4j"),
    ("Example: what to write when a library turns out to be too slow", "Use PyMuPDF", "PyMuPDF"),
    ("Key decisions", "UI: pivoted Tauri → served web", "Tauri"),
    ("Key decisions", "PouchDB over keeping Dexie", "Dexie as"),
    ("Key decisions", "Laravel + Sanctum over Node.js/Express", "Express stays"),
    ("Rules", "Use `FALLBACK_RATES` estimates for the first 30 days", "FALLBACK"),
    ("Rules", "Raise `TillError`, not generic exceptions", "catches"),
    ("Rules", "New code must be accompanied by tests as defined in `guide/testing/`", "guide/"),
    ("Rules", "Components are placed in `components/ui/`", "goes in"),
    ("Rules", "Do not add Node-only deps", "packages"),
    ("Key decisions", "ESLint 8 is required (the plugin is incompatible with ESLint 9)", "flat"),
    ("Key decisions", "Redux vs Zustand", "Redux"),
    ("Key decisions", "`TILL_ID` names the sender (not JWT in datagrams)", "JWT"),
    ("Key decisions", "SQLite 替换 PostgreSQL", "and PostgreSQL"),
    ("Key decisions", "Reports ship alone (`12-CONTEXT.md` locked scope)", "left as it is"),
    ("Key decisions", "**Till mode**: session-based, with a shift column", "JWT"),
    ("Style", "No ESLint config detected", "ESLint"),
    ("Languages", "None detected (no TypeScript)", "TypeScript"),
    ("Logging", "No `console.log` used anywhere in the shop", "console"),
    ("Testing", "No need to import `describe`, `it`, `expect`", "describe"),
    ("Rules", "`till/fonts` and `till/icons` mounted read-only", "left as it is"),
    ("Read order", "`till/AGENTS.md` when touching `till/`", "comes with"),
    ("Rules", "Never rename migration files", "renamed table"),
    ("Naming", "**Constants**: UPPER_SNAKE_CASE for module-level", "modules"),
    ("Stack", "`typescript-eslint` 8", "version 8"),
    ("Do not", "include real names in screenshots, notes, TOML, or reports", "TOML"),
    ("Rules", "Use a `.env` file for environment variables", "secret"),
    ("Do not edit", "`client/` (generated by Orval)", "left as it is"),
    ("Do not edit", "`README.md` badges", "README"),
    ("File naming", "**Constants**: camelCase", "constants"),
    ("Anti-patterns", "**Skipping STATE.md** - loses context", "STATE.md"),
    ("Out of scope", "Data migration to WatermelonDB", "WatermelonDB"),
    ("Rules\n\n### MVP 不包含", "Docker", "Docker"),
    ("Rules", "Immutable data structures when possible", "schema"),
    ("Rules", "Don't skip testing phases", "skipped"),
    ("Rules", "Schema changes require migrations, not direct edits", "never edited"),
    ("Rules", "Use `python3`, NOT `python`", "no new file"),
    ("Rules", "Always use `httpClient` from lib/client.ts", "HTTP client"),
    ("Rules", "Use `/models` to switch between Ollama models", "Ollama"),
    ("Rules", "Don't use `pg`", "PostgreSQL"),
]


@pytest.mark.parametrize(("heading", "item", "misreading"), MISREADINGS)
def test_a_statement_rules_out_no_more_than_it_says(repo, heading, item, misreading):
    assert misreading not in enforced(repo, heading, item)


@pytest.mark.parametrize(
    ("heading", "item", "expected"),
    [
        ("Rules", "Avoid `todo!`, `.unwrap()`, and `.expect()`", "no call of `.expect`"),
        ("Rules", "Named exports, short files", "default exports"),
        ("Rules", "`clerkProcedure` for mutations, `protectedProcedure` for reads", "`clerkProcedure`"),
        ("Regras", "`publicProcedure` proibido para mutations", "no mutation is built on"),
        ("Regras", "Redux proibido", "no Redux"),
        ("Data", "`till_entries` is append-only", "never changed"),
        ("Environment variables and docs", "When you change `.env.example`, update `docs/env.md`", "comes"),
        ("Stack", "**Local Storage API**: drafts", "not Dexie"),
        ("Do not edit", "`client/` - run `make client` to regenerate", "[no-hand-edits]"),
        ("Rules", "Do not edit `src/api/` (generated by Orval)", "[no-hand-edits]"),
        ("Rules", "All schema changes must go through migrations", "[schema-with-migration]"),
        ("Rules", "Never use Redux unless absolutely necessary", "no Redux (hedged"),
        ("Rules", "Never use `any` without explicit instruction", "[no-any]"),
        ("Rules", "Use ES6 import/export syntax", "rules out CommonJS"),
        ("Naming", "**Component functions**: PascalCase", "components are named in PascalCase"),
        ("Naming", "**Files**: kebab-case descriptive names", "files are named in kebab-case"),
        ("File naming", "**Components**: kebab-case", "component files are named in kebab-case"),
        ("File naming", "**Utilities**: camelCase", "other files are named in camelCase"),
    ],
)
def test_the_command_explains_the_rule_of_an_instruction(repo, heading, item, expected):
    assert expected in enforced(repo, heading, item)


def test_each_path_below_a_ban_of_edits_is_off_limits(repo):
    text = (
        "# Shop\n\n**Never edit these files:**\n\n- `old/`, `rates.py` - audited\n\n## Layout\n\n- `till/`\n"
    )
    paths = ["old/cart.py", "rates.py", "till/cart.py"]
    begin(repo, {"AGENTS.md": text, **dict.fromkeys(paths, "A = 1\n")})
    assert blamed(verify(repo, dict.fromkeys(paths, "A = 2\n"))) == ["old/cart.py", "rates.py"]


def test_a_library_that_moves_from_a_cdn_to_a_webjar_stays_in_use(repo):
    page = '<link rel="stylesheet" href="https://cdn.jsdelivr.net/npm/bootstrap@5/a.css">\n'
    begin(repo, {"AGENTS.md": "# Shop\n\n## Stack\n\n- Bootstrap 5\n", "web/till.html": page})
    assert blamed(verify(repo, {"web/till.html": "<p>Till</p>\n"})) == ["web/till.html"]
    webjar = '<link rel="stylesheet" th:href="@{/webjars/bootstrap/5.3.0/a.css}">\n'
    assert blamed(verify(repo, {"web/head.html": webjar})) == []


@pytest.mark.parametrize(
    ("item", "misreading"),
    [
        ("Always keep the spelling in step with Convex branding", "Convex"),
        ("**Error handling**: Use Result<Success, Failure>", "failure"),
        ("Add Task", "task runner"),
        ("Always use async/await", "threads"),
    ],
)
def test_the_repository_must_bear_out_a_doubtful_reading(repo, item, misreading):
    repo.commit({"package.json": '{"dependencies": {"hono": "4"}}', "till.ts": "export {}\n"})
    assert misreading not in enforced(repo, "Rules", item)


def test_an_everyday_word_is_a_choice_where_the_repository_declares_it(repo):
    repo.commit({"package.json": '{"dependencies": {"convex": "1"}}'})
    assert "Convex as" in enforced(repo, "Rules", "Always fetch data using Convex queries")
