"""What is measured. Each group yields (name, cost, budget as a multiple of an empty Python run)."""

import json
import shutil
from typing import NamedTuple

from support.repo import table

from benchmark import projects, rivals
from benchmark.measuring import measure
from driftcheck.rules.kinds.convention.library import conventions as all_conventions

VERIFY = ("verify", "--since", "HEAD")
BLOCKED = {"expect": (2,), "says": "DRIFT_DETECTED"}
PASSED = {"says": "COMPLIANT"}


class Bench(NamedTuple):
    bin: object
    scratch: object
    rounds: int
    install: object  # a function from a name and requirements to the bin folder of a new environment
    real: str | None  # a repository to compare the tools on

    def cost(self, repo, *args, rounds=None, **options):
        command = [self.bin / "driftcheck", *args]
        return measure(self.bin / "python", command, repo.path, rounds or self.rounds, **options)


def hook_event(repo, name, **fields):
    return json.dumps(
        {"session_id": "benchmark", "cwd": str(repo.path), "hook_event_name": name, **fields}
    ).encode()


def everyday(bench):
    repo = projects.create(bench.scratch / "everyday", 1000)
    yield "check, one sentence", bench.cost(repo, "check", "Move the cart to Redux", expect=(10,)), 6
    yield "verify, nothing changed", bench.cost(repo, *VERIFY, **PASSED), 7

    repo.run("hook", "claude", stdin=hook_event(repo, "SessionStart", source="startup").decode())

    def write_event(salt):
        edit = {"file_path": str(repo.path / projects.path_of(0)), "content": projects.content(0, 60, salt)}
        return hook_event(repo, "PreToolUse", tool_name="Write", tool_input=edit)

    yield "pre-edit hook, nothing suspect", bench.cost(repo, "hook", "claude", stdin=write_event), 6
    large = {
        "file_path": str(repo.path / "app/large.py"),
        "content": projects.content(0, 200_000, "x", drifting=True)[:4_900_000],
    }
    event = hook_event(repo, "PreToolUse", tool_name="Write", tool_input=large)
    yield "pre-edit hook, a 5 MB write", bench.cost(repo, "hook", "claude", stdin=event, rounds=3), None
    yield "stop hook, nothing changed", bench.cost(repo, "hook", "claude", stdin=hook_event(repo, "Stop")), 7

    twenty = projects.editor(repo, range(20))
    yield "20 files, nothing suspect", bench.cost(repo, *VERIFY, prepare=twenty, **PASSED), 9
    for name, number, budget in (("TypeScript", 1, 12), ("Python", 0, 28)):
        repo.git("checkout", "-q", ".")
        drift = projects.editor(repo, [number], 500, [number])
        yield f"drift in 500 lines of {name}", bench.cost(repo, *VERIFY, prepare=drift, **BLOCKED), budget

    def forget(salt):
        twenty(salt)
        shutil.rmtree(repo.path / ".git/driftcheck/cache")

    yield "20 files, cold cache", bench.cost(repo, *VERIFY, prepare=forget, **PASSED), None


def review(bench):
    limits = [(f"Limit {number}", f"At most {number} items are scaled at one rate") for number in range(39)]
    rows = [*projects.ROWS, *limits, ("Rate limiting", "Upstash Ratelimit")]
    repo = projects.create(bench.scratch / "review", 1000, rows=rows)
    nineteen = projects.editor(repo, range(19))

    def next_turn(salt):
        repo.run("hook", "claude", stdin=hook_event(repo, "Stop").decode())
        repo.run("hook", "claude", stdin=hook_event(repo, "UserPromptSubmit", prompt="Go on").decode())
        nineteen(salt)
        limiter = f"const hits = new Map()\nexport const rateLimit = (ip) => hits.has(ip + '{salt}')\n"
        repo.write({"app/limit.ts": limiter})

    stop = {"stdin": hook_event(repo, "Stop"), "prepare": next_turn, "says": "review these parts"}
    yield (
        "stop hook with review, 20 files, 50 rows",
        bench.cost(repo, "hook", "claude", "--review", **stop),
        12,
    )


def conventions(bench):
    wordings = [entry["wording"][0] for entry in all_conventions().values()]
    rows = [(f"Rule {n}", text) for n, text in enumerate(wordings) if "|" not in text][::2][:30]
    repo = projects.create(bench.scratch / "conventions", 1000, rows=rows)
    twenty = projects.editor(repo, range(20))
    cost = bench.cost(repo, *VERIFY, prepare=twenty, expect=(0, 2), says="30 of 30 decisions checked")
    yield "20 files under 30 conventions", cost, 9


def plan(bench):
    repo = projects.create(bench.scratch / "plan", 1000)
    task = (
        "## Task {n}: List the open orders\n\n"
        "The page shows each order with its date and total. It reads them through the existing client.\n\n"
        "- [ ] Create `app/orders/list{n}.ts`, and keep the filter in the Zustand store\n"
        "- [ ] Add a test for an empty list, then run `pytest -q`\n\n"
        "```ts\nimport {{ create }} from 'zustand'\nexport const useFilter{n} = create(() => ({{}}))\n```\n\n"
    )
    text = "".join(task.format(n=n) for n in range(100))[:30_000]
    yield "check, a plan of 30,000 characters", bench.cost(repo, "check", "-", stdin=text.encode()), 20


def parsed(bench):
    rows = [*projects.ROWS, ("Public API", "No breaking changes")]
    repo = projects.create(bench.scratch / "parsed", 1000, rows=rows)
    edit = projects.editor(repo, range(500))
    yield (
        "500 files, each parsed (an API row)",
        bench.cost(repo, *VERIFY, prepare=edit, rounds=3, **PASSED),
        None,
    )


def large(bench):
    for files, budget in ((5_000, None), (50_000, 70)):
        repo = projects.create(bench.scratch / f"large{files}", files, 20)
        edit = projects.editor(repo, range(0, files, 10), 20)
        name = f"{files // 10:,} files of {files:,}"

        if budget:
            repo.commit({"AGENTS.md": "# Shop\n\n- Never use Moment.js.\n"})
            projects.settle(repo)
            for flags in ((), ("--discover",)):
                cost = bench.cost(repo, *VERIFY, *flags, rounds=5, **PASSED)
                yield " ".join((f"none of {files:,} changed", *flags)), cost, None

        def stage(salt, repo=repo, edit=edit):
            edit(f"staged{salt}")
            repo.git("add", "-A")
            projects.settle(repo)

        yield f"{name}, in git already", bench.cost(repo, *VERIFY, prepare=stage, rounds=5, **PASSED), budget
        yield f"{name}, new to git", bench.cost(repo, *VERIFY, prepare=edit, rounds=3, **PASSED), None


def growth(bench):
    repo = projects.create(bench.scratch / "growth", 1000)
    edit = projects.editor(repo, range(20))
    for times in (10, 100):
        repo.commit(
            {"decisions.md": table(*((f"{s} {n}", c) for n in range(times) for s, c in projects.ROWS))}
        )
        yield (
            f"{times * 10:,} rows, 20 files",
            bench.cost(repo, *VERIFY, prepare=edit, rounds=3, **PASSED),
            None,
        )

    def forget(salt):
        shutil.rmtree(repo.path / ".git/driftcheck/cache")

    yield "1,000 rows, compiled afresh", bench.cost(repo, *VERIFY, prepare=forget, rounds=3, **PASSED), None
    repo.commit({"decisions.md": table(*projects.ROWS)})
    for count in (100, 1000):
        plan = "".join(f"Step {n}: add a page that lists the open orders by date.\n" for n in range(count))
        yield (
            f"check, {count:,} sentences",
            bench.cost(repo, "check", "-", stdin=plan.encode(), rounds=3),
            None,
        )


def compared(bench):
    """All three tools look at the same changed files. The budget is five times ast-grep's cost."""
    if bench.real:
        repo = projects.clone(bench.real, bench.scratch / "compared")
    else:
        repo = projects.create(bench.scratch / "compared", 2000)
    changed = projects.spread_over(repo, 121)
    edit = projects.appender(repo, changed, drifting=12)
    tools = bench.install("tools", "ast-grep-cli", "semgrep")
    costs = {}
    for label, imports in (("every rival", rivals.every_rival()), ("only the two used", rivals.USED)):
        for tool, command in rivals.commands(tools, bench.scratch, imports).items():
            options = {"prepare": edit, "expect": (1,), "says": changed[11]}
            rounds = 3 if tool == "semgrep" else bench.rounds
            costs[tool, label] = measure(
                bench.bin / "python", [*command, *changed], repo.path, rounds, **options
            )
            yield f"{tool}, {label}", costs[tool, label], None
    name = f"121 files of {len(repo.git('ls-files').splitlines()):,}, a dozen drifting"
    budget = round(5 * costs["ast-grep", "every rival"].ratio)
    yield name, bench.cost(repo, *VERIFY, prepare=edit, **BLOCKED), budget


GROUPS = {
    group.__name__: group for group in (everyday, review, conventions, plan, parsed, large, growth, compared)
}
