"""A locked row binds by its other columns too."""

import pytest


def stack(version, rejected):
    header = "| Decision | Choice | Version | Rejected |\n|---|---|---|---|\n"
    return f"{header}| UI | React | {version} | {rejected} |\n"


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        (stack("19", "Vue"), ["the locked version was changed to 19"]),
        (stack("18", ""), ["no longer rejects Vue"]),
        (stack("18", "Vue, Svelte"), []),
    ],
)
def test_a_version_or_a_rejection_may_not_be_taken_back(repo, edited, expected):
    repo.commit({"decisions.md": stack("18", "Vue")})
    repo.write({"decisions.md": edited})
    assert [finding["found"] for finding in repo.verify("--since", "HEAD")["findings"]] == expected
