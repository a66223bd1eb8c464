"""The repositories that are measured: generated ones, half Python and half TypeScript, or a real one."""

import time

from support.repo import Repo, table

ROWS = [
    ("State management", "Zustand"),
    ("API pattern", "REST"),
    ("Database", "Postgres via SQLAlchemy"),
    ("Web framework", "FastAPI"),
    ("HTTP client", "httpx, not requests"),
    ("Frontend", "React 18"),
    ("Styling", "Tailwind"),
    ("Dates", "date-fns"),
    ("Tests", "pytest"),
    ("Releases", "Every second Tuesday"),
]
RIVALS = {"py": "import requests\n", "ts": "import { createStore } from 'redux'\n"}


def path_of(number):
    return f"app/part{number // 100}/unit{number}.{'ts' if number % 2 else 'py'}"


def content(number, lines, salt, drifting=False):
    """Ordinary code that uses the chosen libraries. No two salts give the same blob."""
    if number % 2:
        head = "import { create } from 'zustand'\nimport { helper } from './helper'\n\n"
        body = (
            "export function total{n}(items: number[], rate: number): number {{\n"
            "  const scaled = items.map((item) => item * rate + {n})\n"
            "  return helper(scaled, '{salt}')\n}}\n\n"
        )
    else:
        head = "import json\n\nimport httpx\n\n"
        body = (
            "def total_{n}(items, rate=1):\n"
            "    scaled = [item * rate + {n} for item in items]\n"
            "    return json.dumps({{'{salt}': scaled}})\n\n\n"
        )
    rival = RIVALS["ts" if number % 2 else "py"] if drifting else ""
    return rival + head + "".join(body.format(n=n, salt=f"{number}-{salt}") for n in range(lines // 5))


def create(path, files, lines=60, rows=ROWS):
    repo = Repo.create(path)
    repo.git("config", "gc.auto", "0")
    repo.write({path_of(number): content(number, lines, "base") for number in range(files)})
    repo.commit({"decisions.md": table(*rows)})
    repo.git("gc", "-q")
    settle(repo)
    return repo


def clone(source, path):
    """A copy of a real repository under the same table."""
    repo = Repo.create(path)
    repo.git("config", "gc.auto", "0")
    repo.git("fetch", "-q", "--depth=1", f"file://{source}", "HEAD")
    repo.git("reset", "-q", "--hard", "FETCH_HEAD")
    repo.commit({"decisions.md": table(*ROWS)})
    settle(repo)
    return repo


def spread_over(repo, count):
    """That many source files, from all over the repository."""
    paths = repo.git("ls-files", "*.py", "*.ts", ":!*.d.ts").splitlines()
    return paths[:: len(paths) // count][:count]


def appender(repo, paths, drifting):
    """A function that adds fresh code to each file, and a rival's import to the first few."""
    original = {path: repo.read(path) for path in paths}

    def edit(salt):
        for position, path in enumerate(paths):
            is_python = path.endswith(".py")
            rival = RIVALS["py" if is_python else "ts"] if position < drifting else ""
            added = content(0 if is_python else 1, 10, salt).split("\n\n", 2 if is_python else 1)[-1]
            repo.write({path: f"{rival}{original[path]}\n{added}"})

    return edit


def editor(repo, numbers, lines=60, drifting=()):
    """A function that gives the files fresh content for each round."""
    return lambda salt: repo.write({path_of(n): content(n, lines, salt, n in drifting) for n in numbers})


def settle(repo):
    """git reads again every file written in the same second as the index, until the index is refreshed."""
    time.sleep(1.1)
    repo.git("status")
