"""Which statements of an instruction file give rules."""

import pytest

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
