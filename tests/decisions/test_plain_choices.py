"""Layouts in which a plain choice or refusal is easily lost, or turned round."""

import pytest

from driftcheck.basics.cache import Cache
from driftcheck.decisions.model import Document
from driftcheck.plan.compiler import compile_plan
from driftcheck.plan.model import PlanFiles

TABLE = "# Decisions\n\n| Decision | Choice |\n|---|---|\n| Database | Postgres |\n\n"


def rows_of(text):
    return compile_plan(PlanFiles((Document("decisions.md", text.encode()),)), None, Cache()).active_rows


def enforced(text):
    return "\n".join(rule.summary for row in rows_of(text) for rule in row.rules)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("## Stack\n\n- ❌ **Redux** - too heavy\n", "no Redux"),
        ("## Stack\n\n- ✗ State: Redux\n", "no Redux"),
        ("## Things to avoid\n\n- ❌ Using Yarn (use pnpm)\n", "no Yarn"),
        ("| Decision | Choice |\n|---|---|\n| Zod over Yup | Types come for free |\n", "no Yup"),
        ("| Päätös | Arvo |\n|---|---|\n| ORM | Prisma |\n| Validation | Zod |\n", "Zod as"),
        ("| Decision | Vendor |\n|---|---|\n| ORM | Prisma |\n| Validation | Zod |\n", "Zod as"),
        ("# Stack\n\n## Decision\n\n- **Hono** for routes.\n- **Pino** for logs.\n", "Pino as"),
        ("## D1: Plain tokens (no ORM)\n\n**Decision:** Replace each by hand.\n", "no ORM"),
        (TABLE + "## Client\n\n**State management: Zustand**\n\nOne store.\n", "Zustand as"),
        (TABLE + "## Order\n\n**Important decisions:**\n- Zustand for state\n", "Zustand as"),
        (TABLE + "## Stack\n\n### Client\n\n#### Zustand\n\n- **Purpose**: state\n", "Zustand as"),
        ("## Decisions\n\n1. ✅ State management - React hooks only (no Redux)\n", "no Redux"),
    ],
)
def test_the_rule_is_derived(text, rule):
    assert rule in enforced(text)


def test_a_note_on_what_a_row_chooses_is_no_further_row():
    assert len(rows_of(TABLE + "## Details\n\n**Database: Postgres 16**\n\nOn one host.\n")) == 1


def test_a_comparison_is_not_read_by_its_cells():
    comparison = "## Moves\n\n| Area | Old | New |\n|---|---|---|\n"
    comparison += "| ORM | Prisma | Drizzle |\n| Dates | Moment | Luxon |\n"
    assert len(rows_of(TABLE + comparison)) == 1


def test_what_is_listed_as_deferred_is_not_chosen():
    assert not rows_of("## Decisions\n\n**Deferred (post-MVP):** Playwright, live rates.\n")
