import json

from support.repo import table

ROWS = (("Passwords", "bcrypt, cost 12"), ("Accent", "#D4FF00 in both themes"), ("Releases", "On Tuesdays"))
HASH = "import bcrypt\n\n\ndef hash_password(text):\n    return bcrypt.hashpw(text, bcrypt.gensalt(4))\n"


def test_a_question_is_in_every_report_and_changes_no_verdict(repo):
    repo.commit({"decisions.md": table(*ROWS)})
    repo.write({"app/users.py": HASH})
    report = repo.verify("--since", "HEAD", "--strict")
    assert (report["verdict"], report["blocking"]) == ("COMPLIANT", False)
    [question] = report["review"]
    assert (question["decision"], question["clause"]) == ("Passwords", "cost 12")
    assert [place["path"] for place in question["places"]] == ["app/users.py"]
    for form in ("text", "markdown"):
        assert "To review" in repo.run("verify", "--since", "HEAD", "--format", form).stdout


def test_the_command_prints_the_hunk_and_writes_nothing(repo):
    repo.commit({"decisions.md": table(*ROWS)})
    repo.write({"app/users.py": HASH + "URL = 'postgres://app:hunter2@db/shop'\n"})
    done = repo.run("review", "--since", "HEAD")
    assert done.returncode == 0
    assert "Passwords: cost 12" in done.stdout
    assert "5 |     return bcrypt.hashpw(text, bcrypt.gensalt(4))" in done.stdout
    assert "hunter2" not in done.stdout
    [question] = json.loads(repo.run("review", "--since", "HEAD", "--format", "json").stdout)["review"]
    assert "def hash_password(text):" in question["places"][0]["hunk"]["lines"]
    assert not (repo.path / "drift-log.md").exists()


def test_a_stated_value_that_is_taken_out_is_asked_about(repo):
    repo.commit({"decisions.md": table(*ROWS), "src/a.css": "a { --x: #d4ff00 }\n"})
    repo.write({"src/a.css": "a { --x: #ff6b6b }\n"})
    [question] = repo.verify("--since", "HEAD")["review"]
    assert question["reason"] == "The change takes `#D4FF00` out."


def test_a_file_that_is_rewritten_without_the_choice_is_asked_about(repo):
    zod = "import { z } from 'zod'\nexport const a = z.string()\n"
    repo.commit({"decisions.md": table(("Validation", "Zod")), "src/a.ts": zod, "src/b.ts": zod})
    repo.write({"src/a.ts": "export const a = String\n"})
    report = repo.verify("--since", "HEAD")
    assert report["findings"] == []
    assert report["review"][0]["reason"] == "The change takes Zod out of this file."


def test_there_are_five_questions_at_most(repo):
    colours = [f"#10203{number}" for number in range(8)]
    rows = [(f"Shade {number}", colour) for number, colour in enumerate(colours)]
    repo.commit({"decisions.md": table(*rows), "a.css": "\n".join(colours)})
    repo.write({"a.css": "b {}\n"})
    assert len(repo.verify("--since", "HEAD")["review"]) == 5


def test_a_private_entry_is_never_quoted(repo):
    fields = "id: dec-0001\nkind: decision\ntitle: Use bcrypt, cost 12\nstate: accepted\nprivate: true"
    entry = f"---\n{fields}\n---\n"
    repo.commit({".dira/entries/dec-0001.md": entry})
    repo.write({"app/users.py": HASH})
    for command in ("verify", "review", "explain"):
        since = () if command == "explain" else ("--since", "HEAD")
        assert "cost" not in repo.run(command, *since, "--format", "json").stdout
