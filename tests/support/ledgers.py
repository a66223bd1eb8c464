"""Reading decision files in the test's own process."""

from textwrap import dedent

from driftcheck.decisions.model import Document
from driftcheck.decisions.reader import read_ledger


def read(content, path="decisions.md"):
    return read_files({path: content})


def read_files(files):
    return read_ledger(
        [
            Document(path, dedent(data).encode() if isinstance(data, str) else data)
            for path, data in files.items()
        ]
    )


def in_force(content):
    """The subject and choice of each active decision."""
    return [(each.subject, each.choice) for each in read(content).decisions if each.active]


def options(decision):
    return [each.option for each in decision.rejected]
