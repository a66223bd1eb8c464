"""What a shell command runs and installs."""

import pytest

from driftcheck.changes.memory import MemoryTree
from driftcheck.inspectors.commands import manifests_after, read_script
from driftcheck.inspectors.facts import facts


def installed(script):
    """Each install as `ecosystem package`, with `dev` after one for development."""
    found = []
    for install in read_script(script).installs:
        found.append(f"{install.ecosystem} {install.package}" + (" dev" if install.development else ""))
    return found


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("npm install redux @reduxjs/toolkit@^2", ["js redux", "js @reduxjs/toolkit"]),
        ("npm i -D jest 2>&1 | tail -5", ["js jest dev"]),
        ("npm install -w web axios > install.log", ["js axios"]),
        ("pnpm --filter web add zod && pnpm add -w -D eslint", ["js zod", "js eslint dev"]),
        ("yarn workspace web add old@npm:moment@2", ["js moment"]),
        ("CI=1 timeout 60 bun add -d yargs", ["js yargs dev"]),
        ("npx expo install expo-router", ["js expo-router"]),
        ("sudo -u app env A=b .venv/bin/pip install -U 'flask[async]>=3' -r more.txt", ["python flask"]),
        ("python3.12 -m pip install --upgrade pip requests", ["python requests"]),
        ("uv add --group test nose; uv pip install attrs", ["python nose dev", "python attrs"]),
        ("poetry add --group=server gunicorn@^22", ["python gunicorn"]),
        ("pdm add -dG lint flake8", ["python flake8 dev"]),
        ("conda install -y -c conda-forge python=3.12 pandas", ["python pandas"]),
        ("go get -u github.com/gin-gonic/gin@latest ./...", ["go github.com/gin-gonic/gin"]),
        ("cargo add tokio --features full && cargo add --dev insta", ["rust tokio", "rust insta dev"]),
        ("bundle add rspec --group test\ngem install rails -v 7", ["ruby rspec dev", "ruby rails"]),
        ("composer require --dev pestphp/pest:^2", ["php pestphp/pest dev"]),
        ("dotnet add src/App.csproj package Dapper --version 2.1", ["dotnet Dapper"]),
        ('bash -lc "cd web && npm add vue"', ["js vue"]),
        ("bash <<EOF\nnpm add vue\nEOF", ["js vue"]),
        ("if true; then npm install \\\r\n  vue; fi", ["js vue"]),
    ],
)
def test_installs(script, expected):
    assert installed(script) == expected


@pytest.mark.parametrize(
    "script",
    [
        "npm install",
        "npm install -g yarn",
        "yarn global add serve",
        "npm install --dry-run redux",
        "npm install ../shared ./a.tgz $PACKAGE",
        "npm uninstall redux",
        "pip install -e . -r requirements.txt dist/a.whl",
        "go get example.com/old@none",
        "echo npm install redux",
        "# npm install redux",
        "ls # and then; npm install redux",
        'git commit -m "Say \\"no\\"; npm install redux"',
        "grep -r 'x && pip install flask' .",
        "cat > README.md <<'EOF'\nnpm install redux\nEOF",
        'git commit -m "$(cat <<\'EOF\'\nA 5" disk\nnpm install redux\nEOF\n)"',
        'python -c "pip install flask"',
    ],
)
def test_what_installs_nothing(script):
    assert installed(script) == []


def test_programs_and_their_lines():
    script = "cat <<EOF\nyarn\nEOF\n\nuv run --with rich python -m pytest -q\n"
    found = [(command.program, command.line) for command in read_script(script, 10).commands]
    assert found == [("cat", 10), ("uv", 14), ("python", 14), ("pytest", 14)]


@pytest.mark.parametrize(
    "script",
    [
        "npm add vue@3 pinia && npm add -D jest",
        "uv add 'flask>=3' && uv add --dev nose",
        "go get example.com/a example.com/b@v1.2.0",
        "cargo add tokio@1 serde && cargo add --dev insta",
        "bundle add rails && bundle add rspec --group test",
        "composer require a/b && composer require --dev c/d",
        "dotnet add package Dapper && dotnet add package Polly",
    ],
)
def test_a_manifest_reads_back_as_what_was_installed(script):
    installs = read_script(script).installs
    tree = MemoryTree(manifests_after(installs, MemoryTree({})))
    read = set()
    for source in tree.sources(tree.paths()):
        for fact in facts(source):
            if fact.kind in ("package", "problem"):
                read.add((fact.ecosystem, fact.name, fact.development))
    assert read == {(install.ecosystem, install.package, install.development) for install in installs}


@pytest.mark.parametrize(
    ("script", "changed"),
    [
        ("npm add pinia", ["web/package.json"]),
        ("cd /home/app/web/src && npm add pinia", ["web/package.json"]),
        ("npm add --prefix ../admin vue", ["admin/package.json"]),
        ("npm add vue", []),
        ("pip install Flask", []),
        ("cd /tmp && npm add pinia", []),
        ("cd $SCRATCH && npm add pinia", []),
    ],
)
def test_which_manifest_changes(script, changed):
    tree = MemoryTree(
        {
            "web/package.json": '{"dependencies": {"vue": "3"}}',
            "pyproject.toml": '[project]\ndependencies = ["flask"]\n',
        }
    )
    manifests = manifests_after(read_script(script).installs, tree, cwd="web", root="/home/app")
    assert list(manifests) == changed
