import pytest
from hypothesis import given
from hypothesis.strategies import binary

from driftcheck.basics.paths import path_set
from driftcheck.basics.secrets import mask_secrets
from driftcheck.basics.text import printable
from driftcheck.basics.text_file import TextFile, decode, is_binary


@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(codec, line_end):
    data = f"Café – “menu”{line_end}second line{line_end}".encode(codec)
    assert decode(data) == "Café – “menu”\nsecond line\n"
    assert not is_binary(data)


@pytest.mark.parametrize("heading", ["# ✅ 🚀", "| Decision | Cho\u200bice |", "❌ Redux", "<!-- © -->", "é"])
def test_valid_utf8_is_never_taken_for_another_encoding(heading):
    assert decode(f"{heading}\n".encode()) == f"{heading}\n"


@pytest.mark.parametrize("first", ["flask", "django", "fastapi==0.100"])
def test_a_line_that_powershell_appended_leaves_the_others_readable(first):
    data = f"{first}\n".encode() + "rich==13.0\r\n".encode("utf-16-le")
    assert decode(data) == f"{first}\nrich==13.0\n" and not is_binary(data)


@given(binary(max_size=40))
def test_any_bytes_are_written_back_as_they_were(data):
    assert TextFile.read(data).data == data


def test_printable_leaves_one_harmless_line():
    assert printable("a\nb\x1b[2J\u202e é") == "a b\\x1b[2J\\u202e é"


@pytest.mark.parametrize(
    "line",
    [
        "postgres://app:hunter2@db/shop",
        "mysql://db/shop?user=app&pass=hunter2",
        "redis://:hunter2@cache",
        "mysql://app:p@ss/hunter2@db",
        'dsn := "app:hunter2@tcp(db:3306)/shop"',
        "jdbc:mysql://db/shop?user=app&password=hunter2&ssl=true",
        "Server=db;Uid=app;Pwd=hunter2;",
        'connect(password="my hunter2")',
        "API_KEY: str = 'hunter2'",
        '{"client_secret": "hunter2"}',
        "MYSQL_ROOT_PASSWORD: hunter2",
        "Authorization: Bearer hunter2hunter2",
        'OpenAI("sk-hunter2hunter2hunter2")',
    ],
)
def test_secrets_are_masked(line):
    assert "hunter2" not in mask_secrets(line)


@pytest.mark.parametrize(
    "line",
    [
        "import jwt from 'jsonwebtoken'",
        "token = jwt.encode(claims, key)",
        "def check(password: str) -> bool:",
        "import { a } from 'https://esm.sh/redux@5'",
        '"jsonwebtoken": "^9.0.0",',
        "MAX_TOKENS=4096",
    ],
)
def test_ordinary_code_is_quoted_whole(line):
    assert mask_secrets(line) == line


def test_globs_follow_gitignore():
    globs = path_set(["legacy/", "*.snap", "!keep.snap", "./scripts/*.py"])
    paths = ["a/legacy/x.py", "a/b.snap", "a/keep.snap", "scripts/x.py", "a/scripts/x.py", "legacy.py"]
    assert [path for path in paths if globs.matches(path)] == ["a/legacy/x.py", "a/b.snap", "scripts/x.py"]


def test_braces_in_a_glob_are_alternatives():
    globs = path_set(["{src,lib}/*.{ts,tsx}", "{{name}}/"])
    paths = ["src/a.ts", "lib/b.tsx", "src/c.js", "{{name}}/d"]
    assert [globs.matches(each) for each in paths] == [True, True, False, True]
