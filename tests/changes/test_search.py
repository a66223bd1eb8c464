"""Searching a tree."""

import pytest

from driftcheck.changes.git import find_repository
from driftcheck.changes.search import files_containing


@pytest.mark.parametrize(
    ("texts", "expected"),
    [(["a.b"], ["dots.txt"]), (["--flag", "axb"], ["flag one.txt", "plain.txt"]), (["absent"], [])],
)
def test_texts_are_found_letter_for_letter_in_the_revision(repo, texts, expected):
    repo.commit({"dots.txt": "a.b\n", "plain.txt": "axb\n", "flag one.txt": "--flag\n"})
    repo.write({"dots.txt": "absent\n"})
    with find_repository(str(repo.path)) as repository:
        assert files_containing(repository, "HEAD", texts) == expected
