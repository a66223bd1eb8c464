"""Tables under any header, as they are saved and typed."""

import pytest
from support.ledgers import in_force, options, read

HEAD = "| Decision | Choice | Rationale |\n|---|---|---|\n"
FIRST, SECOND = "| State | Zustand | Small |\n", "| Café data | Postgres via Prisma | Typed |\n"
CLEAN = HEAD + FIRST + SECOND
BOTH = [("State", "Zustand"), ("Café data", "Postgres via Prisma")]
NO_OUTER_PIPES = "".join(line.strip("| ") + "\n" for line in CLEAN.splitlines())

VARIANTS = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "upper case": HEAD.upper() + FIRST + SECOND,
    "bold header": CLEAN.replace("Decision", "**Decision**").replace("Choice", "__Choice__:"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "zero-width": CLEAN.replace("Choice", "Cho\u200bice"),
    "tabs": CLEAN.replace(" |", "\t|"),
    "front matter": "---\ntitle: a | b\nstatus: draft\n---\n" + CLEAN,
    "rules around": "---\n" + CLEAN + "---\n",
    "br": CLEAN.replace("Postgres via", "Postgres<br/>via"),
    "empty rows": HEAD + "| | | |\n" + FIRST + "||||\n" + SECOND,
    "blank line": HEAD + FIRST + "\n\n" + SECOND,
    "blank lines throughout": CLEAN.replace("\n", "\n\n"),
    "comment between rows": HEAD + FIRST + "<!-- later -->\n" + SECOND,
    "remark between rows": HEAD + FIRST + "Added on Monday:\n" + SECOND,
    "no delimiter": CLEAN.replace("|---|---|---|\n", ""),
    "short delimiter": CLEAN.replace("|---|---|---|", "|-|-|"),
    "dashes corrected": CLEAN.replace("---", "—"),
    "rule between rows": HEAD + FIRST + "|---|---|---|\n" + SECOND,
    "no outer pipes": NO_OUTER_PIPES,
    "no outer pipes or delimiter": NO_OUTER_PIPES.replace("---|---|---\n", ""),
    "no outer pipes, blank line": NO_OUTER_PIPES.replace("Small\n", "Small\n\n"),
    "full-width pipes": CLEAN.replace("|", "｜"),
    "title touching": "Locked decisions\n" + CLEAN,
    "heading touching": "# Plan\n" + CLEAN + "## Next\n",
    "list touching": "# Plan\n- see below\n" + CLEAN,
    "title row": "| Our plan | | |\n|---|---|---|\n| Decision | Choice | Rationale |\n" + FIRST + SECOND,
    "group label": HEAD + FIRST + "| **Back end** |\n" + SECOND,
    "header again": CLEAN.replace(SECOND, HEAD + SECOND),
    "indented": ("# Plan\n\n" + "".join(f"    {line}\n" for line in CLEAN.splitlines())).encode(),
    "quoted": "".join(f"> {line}\n" for line in CLEAN.splitlines()),
    "details": f"<details>\n<summary>Plan</summary>\n{CLEAN}</details>\n",
    "wrapped row": CLEAN.replace("Postgres via", "Postgres\nvia"),
    "markup": CLEAN.replace("Zustand", "**[`Zustand`](https://example.com)**"),
    "reference link": CLEAN.replace("Zustand", "[Zustand][z]") + "\n[z]: https://example.com\n",
    "pipe in code": CLEAN.replace("Small", "`a | b`"),
    "last cell left off": CLEAN.replace("| Small |", "|"),
    "no final newline": CLEAN.rstrip(),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_reads_as_the_clean_file(name):
    assert in_force(VARIANTS[name]) == BOTH
    assert read(VARIANTS[name]).warnings == ()


@pytest.mark.parametrize(
    ("header", "row", "subject"),
    [
        ("Choice | Why | Decision", "Vite | Fast | Bundler", "Bundler"),
        ("Decision | Choice", "Bundler | Vite", "Bundler"),
        (
            "# | When | Scope | Decision | Choice | Revisable?",
            "D1 | M1 | arch | Bundler | Vite | No",
            "Bundler",
        ),
        ("Category | Decision | Version", "Bundler | Vite | 6", "Bundler"),
        ("Decision | Rationale | Outcome", "Vite | Fast | — Pending", "Vite"),
        ("Decision | Outcome", "Vite | ✓ Good", "Vite"),
        ("Decision | Outcome | Why", "Bundler | Vite | Fast", "Bundler"),
        ("Date | Decision | Reason", "2026-01-02 | Vite | Fast", "Vite"),
        ("Question | Resolution", "Bundler | Vite", "Bundler"),
        ("Decision area | Selected option", "Bundler | Vite", "Bundler"),
        ("Layer | Current technology | Notes", "Bundler | Vite | Fast", "Bundler"),
        ("Tool | Version | Purpose", "Vite | 6 | Bundler", "Bundler"),
        ("Thing | Choice", "Bundler | Vite", "Bundler"),
        ("Library | Decision | Why", "Vite | Adopted | Fast", "Vite"),
        ("Decisão | Escolha | Justificativa", "Bundler | Vite | Rápido", "Bundler"),
        ("Décision | Choix | Raison", "Bundler | Vite | Rapide", "Bundler"),
        ("Entscheidung | Wahl | Begründung", "Bundler | Vite | Schnell", "Bundler"),
        ("Решение | Выбор | Причина", "Bundler | Vite | Быстро", "Bundler"),
        ("类别 | 技术选型 | 理由", "Bundler | Vite | 快", "Bundler"),
        ("항목 | 선택 | 이유", "Bundler | Vite | 빠름", "Bundler"),
    ],
)
def test_headers(header, row, subject):
    assert in_force(f"| {header} |\n|---|---|\n| {row} |\n") == [(subject, "Vite")]


@pytest.mark.parametrize(
    "other",
    [
        "## Exit codes\n| Code | Meaning |\n|-|-|\n| 1 | Redux |",
        "## Testing\n| Layer | Tooling | Coverage |\n|-|-|-|\n| Unit | Jest | 80% |",
        "## Comparison\n| Option | Pros | Decision |\n|-|-|-|\n| Redux | Known | Rejected |",
        "## Template\n" + HEAD + "| Topic | Name | Why |",
        "```markdown\n" + HEAD + "| State | Redux | Example |\n```",
        "<!--\n" + HEAD + "| State | Redux | Old |\n-->",
        "## Constraints\n- **Runtime**: Deno",
        "## Why these choices\n- **Redux**: too heavy",
        "Notes:\n- Redux was tried",
    ],
)
def test_what_holds_no_decisions_is_left_alone(other):
    assert in_force(f"# Plan\n\n{CLEAN}\n{other}\n") == BOTH


@pytest.mark.parametrize(
    ("row", "status"),
    [
        ("State | Redux | Why | ✅ Approved", "active"),
        ("State | Redux | Why | Accepted, supersedes D0", "active"),
        ("State | Redux | Why | Partially superseded by D2", "active"),
        ("State | Redux | Superseded in part by D2 | ", "active"),
        ("State | Redux | Flux was replaced by it | ", "active"),
        ("Images | Deferred loading | Why | ", "active"),
        ("Tracing | Open Telemetry | Why | ", "active"),
        ("API | REST, GraphQL (deferred) | Why | ", "active"),
        ("Draft | Redux | Why | ", "active"),
        ("State | ~~MobX~~ Redux | Why | ", "active"),
        ("State | Redux | Why | SUPERCEDED", "superseded"),
        ("State | Redux | Why | Accepted (superseded by D2)", "superseded"),
        ("State | Redux | Why | ~~Accepted~~ Deprecated", "superseded"),
        ("State | Redux | Small. **Superseded by D2** | ", "superseded"),
        ("State | Redux | Why | ❌", "rejected"),
        ("State | Redux | Why | Rechazada", "rejected"),
        ("State | Redux | Why | Not yet approved", "proposed"),
        ("State | Redux (proposed) | Why | ", "proposed"),
        ("State | Redux — under discussion | Why | ", "proposed"),
        ("State | TBD (leaning Redux) | Why | accepted", "open"),
        ("State | Deferred to phase 2 | Why | ", "open"),
        ("State | ? | Why | ", "open"),
        ("~~State~~ | Redux | Why | ", "struck"),
        ("State | <del>Redux</del> | Why | ", "struck"),
    ],
)
def test_status(row, status):
    (decision,) = read(f"| Decision | Choice | Why | Status |\n|-|-|-|-|\n| {row} |").decisions
    assert decision.status == status


def test_a_row_outranks_its_heading():
    text = "## Deferred decisions\n|Decision|Choice|Status|\n|-|-|-|\n|A|Vite|approved|\n|B|Jest||"
    assert in_force(text) == [("A", "Vite")]


@pytest.mark.parametrize(
    ("ids", "claim", "retired"),
    [
        (("D001", "D002"), "Supersedes D1", True),
        (("1", "2"), "Replaces #1", True),
        (("D-1", "D-2"), "D-1 is superseded", True),
        (("D1", "D2"), "Partially supersedes D1", False),
        (("D1", "D2"), "Supersedes D1's timeout", False),
        (("1", "2"), "Replaces 1 tool", False),
    ],
)
def test_a_later_row_retires_an_earlier_one(ids, claim, retired):
    text = f"|#|Decision|Choice|Why|\n|-|-|-|-|\n|{ids[0]}|Store|Redux||\n|{ids[1]}|State|Jotai|{claim}|"
    old, new = read(text).decisions
    assert (old.active, new.active, new.supersedes) == (not retired, True, (old.id,) * retired)


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("Rejected", "Redux; MobX", ["Redux", "MobX"]),
        ("Alternatives considered", "Redux (heavy, old), MobX, Zustand", ["Redux", "MobX"]),
        ("Alternatives", "Redux — heavy; needs React 19<br>MobX: magic", ["Redux", "MobX"]),
        ("Alternatives", "Redux is heavy. TypeScript support is weak.", ["Redux"]),
        ("Alternatives", "Jotai (fallback)", []),
        ("Alternatives", "N/A", []),
        ("Options", "Zustand / ~~Redux~~ / Jotai", ["Redux"]),
        ("Options considered", "Redux vs Zustand", ["Redux"]),
        ("Options", "A store, a context", []),
    ],
)
def test_rejected_options(header, cell, expected):
    (decision,) = read(f"|Decision|Choice|{header}|\n|-|-|-|\n|State|Zustand|{cell}|").decisions
    assert options(decision) == expected


@pytest.mark.parametrize(
    ("cell", "wording"),
    [
        ("**`zod`** not ~~yup~~", "`zod` not ~~yup~~"),
        ("No Redux<br>Zustand", "No Redux; Zustand"),
        ("__init__.py in src/*/api/*", "__init__.py in src/*/api/*"),
        (r"`a \| b` at api/<version> &amp; more", "`a | b` at api/<version> & more"),
    ],
)
def test_wording_keeps_only_code_and_strikes(cell, wording):
    assert read(f"{HEAD}| Subject | {cell} | Why |").decisions[0].wording == wording


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (CLEAN + "| Mode | a | b | c |", "5: this row has 4 cells"),
        (CLEAN + "| Cache Redis |", "5: this row has 1 of 3 cells"),
        (CLEAN + "| | | Because |", "5: this row names no decision"),
        (CLEAN + "\n```\n" + CLEAN, "6: this code fence is never closed"),
        (CLEAN + "\n<!-- old\n" + CLEAN, "6: this comment is never closed"),
        (HEAD + "<<<<<<< HEAD\n" + FIRST, "3: a merge conflict"),
        (CLEAN + "x" * 50_001, "5: this line is over"),
        (CLEAN + "\n## More\n" + FIRST, "7: these rows have no header"),
        ("|Decision|Choice|Status|\n|A|B|Maybe|", "2: the status “Maybe” is unknown"),
        ("# Decisions\n| Foo | Bar | Baz |\n|-|-|-|\n| a | b | c |", "2: no column is headed"),
        ("We had a chat.", "1: no decision was found"),
        (b"\x89PNG\0\0\0\1" * 9, "1: this is not a text file"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_is_lost_or_unclear_is_reported_with_its_line(text, start):
    (warning,) = read(text).warnings
    assert warning.startswith(f"decisions.md:{start}")


def test_lines_count_from_the_top_of_the_file():
    ledger = read(f"---\ntitle: x\n---\n{CLEAN}\n```driftcheck\nrules: []\n```\n")
    assert [each.line for each in ledger.decisions] == [6, 7]
    assert ledger.rule_blocks == (("decisions.md", 10, "rules: []\n"),)
