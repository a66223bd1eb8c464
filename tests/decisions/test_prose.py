"""Lists, headed entries and ADRs."""

import pytest
from support.ledgers import in_force, options, read, read_files

STATE = [("State", "Zustand")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- **State**: Zustand", STATE),
        ("1. **State:** Zustand", STATE),
        ("• State: Zustand", STATE),
        ("# Decisions\n**State:** Zustand\n**Tests:** Vitest", [*STATE, ("Tests", "Vitest")]),
        ("# App\n## Goals\n- Be fast\n## Tech stack\n- **State** — Zustand\n## Usage\n- Run it", STATE),
        ("# App\nDecisions:\n- State: Zustand", STATE),
        ("## Stack\n- **Zustand** - State", STATE),
        ("## Stack\n### State\n- **Zustand**\n  - Small\n  - Typed", STATE),
        ("## Stack\n- Front end\n  - State: Zustand", STATE),
        (
            "## Stack\n- **Logging**: structlog\n- **Python**: 3.12",
            [("Logging", "structlog"), ("Python", "3.12")],
        ),
        ('- "Use Vite (it is fast)"', [("Use Vite (it is fast)",) * 2]),
        ("## Decisions\n- **Vite over webpack**: Jest users know it", [("Vite over webpack",) * 2]),
        ("## Decisions\n- D1: State: Zustand\n- ~~Tests: Jest~~\n- [ ] Cache: Redis\n- CSS: TBD", STATE),
        ("## Decisions\n- State: Zustand\n- Tests: Jest\n  - Status: rejected", STATE),
        ("# Decisions\n- **Status:** approved\n- State: Zustand\n## Open questions\n- Cache: Redis", STATE),
        ("## State\n**Context:** Redux hurts.\n\n**Decision:** Zustand\n\n**Why:** Small", STATE),
        ("# Log\n## 2026-01-02: State\n- **Choice**: Zustand\n- **Reason**: Small", STATE),
        ("# Log\n## 1. State\nDecision: Zustand\nRationale: Small", STATE),
        ("# Log\n## State\n### Context\nRedux hurts.\n### Decision\nZustand", STATE),
        ("# Log\n## State\n**Decision**\n\nZustand\n\n**Rationale**\n\nSmall", STATE),
        ("# Log\n**D1. State**\n\n- **决策：**Zustand", STATE),
        ("# Log\n## State\n| Field | Value |\n|-|-|\n| Decision | Zustand |\n| Status | Accepted |", STATE),
        ("# Decisions\n## State: Zustand\nIt beats Redux.", STATE),
        ("# Decisions\n## State\nZustand", STATE),
        ("# Decisions\n## Use Zustand\n- Smaller than Redux", [("Use Zustand",) * 2]),
        ("# Decisions\n## State\n- **Approach:** Zustand\n- **Rationale:** Small", STATE),
        ("# Stack\n## State\nRedux hurt. We chose Zustand.", [("State", "We chose Zustand.")]),
        (
            "# Log\n**Decision:** State\n**Choice:** Zustand\n\n"
            "**Decision:** Tests\n**Choice:** Jest\n**Status:** Rejected",
            STATE,
        ),
        ("# Log\n## State\n**Decision:** Zustand\n## ~~Tests~~\n**Decision:** Jest", STATE),
        ("# Log\n## State\n**Decision:** Zustand\n## Tests (superseded)\n**Decision:** Jest", STATE),
        ("# Log\n## State\n**Decision:** Zustand\n## Tests\n> Superseded by D4\n\n**Decision:** Jest", STATE),
        ("# Log\n|ID|Decision|Status|\n|-|-|-|\n|D1|Store|Accepted|\n## D1: State\nDecision: Zustand", STATE),
        ("# ADR-1: Stack\n## Status\nProposed\n## Decision\n|Layer|Choice|\n|-|-|\n|State|Zustand|", []),
        ("# Plan\nStatus: agreed\n## Context\nA shop.\n## Decisions\n- State: Zustand", STATE),
        ("# Study\n## Recommendation\nGo on.\n## Plan\n|Decision|Choice|\n|-|-|\n|State|Zustand|", STATE),
        ("# Front end\n## Decision\n|Layer|Choice|\n|-|-|\n|State|Zustand|", STATE),
    ],
)
def test_layouts(text, expected):
    assert in_force(text) == expected


@pytest.mark.parametrize(
    ("decision", "wording"),
    [
        ("We compared Redux with several other stores. We will use Zustand.", "We will use Zustand."),
        ("We compared Redux and Jotai. We will use Zustand.", "We will use Zustand."),
        ("Use Zustand. It has no dependencies.\n\nNever import Redux.", "Use Zustand. Never import Redux."),
        ("We will use:\n\n- Zustand. Redux is out.\n- Vite", "We will use: Zustand; Vite"),
        ("We chose Vite for these reasons:\n\n- No Babel", "We chose Vite for these reasons:"),
        ("### State: Zustand\nSmall.\n### Bundler: Vite\nFast.", "Zustand; Vite"),
    ],
)
def test_only_the_statement_is_the_wording(decision, wording):
    text = f"# 3. Front end\n## Context\nWe use Vue.\n## Decision\n{decision}\n## Consequences\nNo jQuery."
    (record,) = read(text).decisions
    assert (record.id, record.layout, record.wording) == ("ADR-0003", "adr", wording)


@pytest.mark.parametrize(
    "alternatives",
    [
        "**Alternatives:** Redux (heavy), MobX",
        "**Alternatives considered:**\n- **Redux**: heavy\n- MobX — magic\n- Zustand",
        "### Rejected\nWe tried two.\n1. Redux, because heavy\n2. MobX",
        "### Alternatives\n#### Redux\nheavy\n#### MobX\nmagic",
        "### Options\n- Redux: heavy\n- MobX\n- Zustand",
        "### Alternatives\n|Option|Verdict|Why|\n|-|-|-|\n|Redux|No|heavy|\n|MobX|No||\n|Jotai|Fallback||",
    ],
)
def test_the_losers_of_an_entry(alternatives):
    (decision,) = read(f"# Log\n## State\n**Decision:** Zustand\n\n{alternatives}").decisions
    assert options(decision) == ["Redux", "MobX"]
    assert decision.rejected[0].why_not == "heavy"


@pytest.mark.parametrize(
    "outcome",
    [
        'Chosen option: "Zustand", because it beats Redux.',
        "Chosen option: Zustand, because it beats Redux.",
        '**Chosen option: "Option 2: Zustand"**, because it beats Redux.',
        "Chosen option: **Option 2**, since it beats Redux.",
    ],
)
def test_madr(outcome):
    text = f"""\
        ---
        status: accepted
        date: 2026-02-03
        ---
        # Client state
        ## Considered Options
        * Redux
        * Zustand
        ## Decision Outcome
        {outcome}
        ### Consequences
        * Good, because no Immer
        ## Pros and Cons of the Options
        ### Redux
        * Good, because known
        * Bad, because verbose
        """
    (record,) = read(text, "docs/adr/0012-client-state.md").decisions
    assert (record.id, record.wording, record.date) == ("ADR-0012", "Zustand", "2026-02-03")
    assert (record.rationale, record.rejected) == ("it beats Redux.", (("Redux", "verbose", ""),))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Superceded by [2. Jotai](0002-b.md)", "Accepted"),
        ("Accepted\n\nSuperseded by ADR-2", "Accepted"),
        ("Accepted", "Accepted\n\nSupersedes [1. Redux](0001-a.md)"),
        ("Accepted", "Accepted (supersedes ADR 001)"),
    ],
)
def test_supersession_across_files(old, new):
    record = "# {}\n## Status\n{}\n## Decision\nUse it."
    files = {"adr/0001-a.md": record.format("1. Redux", old), "adr/0002-b.md": record.format("2. Jotai", new)}
    first, second = read_files(files).decisions
    assert (first.status, first.superseded_by) == ("superseded", "ADR-0002")
    assert (second.status, second.supersedes) == ("active", ("ADR-0001",))


def test_a_proposal_retires_nothing():
    text = "# Log\n## D1: State\nDecision: Zustand\n## D2: Store\nDecision: Jotai\n"
    text += "Status: Proposed\nSupersedes: D1"
    assert in_force(text) == STATE


def test_a_status_survives_front_matter_that_is_not_yaml():
    text = "---\nstatus: superseded by: [2](x.md)\n---\n# State\n## Decision\nUse Redux."
    assert read(text).decisions[0].status == "superseded"


@pytest.mark.parametrize(
    "bans",
    [
        "## Forbidden libraries\n- Moment (use date-fns)",
        "## Explicitly not in the stack\n- **Moment**: date-fns is smaller",
        "## What NOT to use\n|Avoid|Why|Use instead|\n|-|-|-|\n|Moment|Large|date-fns|",
        "## Rejected alternatives\n### Moment\n- Larger than date-fns",
        "**Do not use:**\n- Moment → date-fns",
    ],
)
def test_lists_of_bans(bans):
    decisions = read(f"# Plan\n|Decision|Choice|\n|-|-|\n|State|Zustand|\n\n{bans}").decisions
    assert [(each.wording, each.forbids, each.active) for each in decisions[1:]] == [("Moment", True, True)]


def test_a_ban_that_says_no_itself_is_not_negated_twice():
    (decision,) = read("## Forbidden\n- Do not use Moment").decisions
    assert (decision.wording, decision.forbids) == ("Do not use Moment", False)
