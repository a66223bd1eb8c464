"""A project with `discover` on, and what it makes of a change."""

SETTING = {".driftcheck.yaml": "version: 1\ndiscover: true\n"}
NO_REQUESTS = "- Use httpx, never requests.\n"
REQUESTS = "import requests\n"
HTTPX = "import httpx\n"


def begin(repo, files):
    """Commit the files with the setting, as the baseline `base`."""
    repo.git("tag", "base", repo.commit({**SETTING, **files}))


def verify(repo, files, *flags, **options):
    repo.write(files)
    return repo.verify("--since", "base", "--no-log", *flags, **options)


def blamed(report):
    return sorted(finding["path"] for finding in report["findings"])


def files_read(repo, **options):
    return [file["path"] for file in repo.json("explain", **options)["discovered"]]
