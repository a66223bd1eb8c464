import json

from driftcheck import api


def package(*names):
    return json.dumps({"name": "shop", "dependencies": dict.fromkeys(names, "^1.0.0")})


def importing(name, *paths):
    return dict.fromkeys(paths, f"import thing from '{name}'\n")


def drafted(repo, files):
    repo.commit(files)
    return {row.subject: row for row in api.init(repo.path).rows}


def test_the_rival_that_most_files_import_is_chosen_and_the_other_stays_where_it_is(repo):
    files = importing("ky", "src/a.ts", "src/b.ts", "src/c.ts") | importing("axios", "src/old/d.ts")
    rows = drafted(repo, {"package.json": package("axios", "ky")} | files)
    assert rows["HTTP client"].choice.lower() == "ky; axios allowed in `src/old/` and `package.json`"
    assert repo.verify("--all")["verdict"] == "COMPLIANT"
    repo.commit(importing("axios", "src/new.ts"))
    assert [finding["path"] for finding in repo.verify("--all")["findings"]] == ["src/new.ts"]


def test_it_says_so_where_it_cannot_tell(repo):
    files = importing("ky", "src/a.ts") | importing("axios", "src/b.ts")
    row = drafted(repo, {"package.json": package("axios", "ky")} | files)["HTTP client"]
    assert row.choice.lower() == "axios and ky" and "Cannot tell" in row.rationale


def test_what_is_only_declared_is_no_decision(repo):
    rows = drafted(repo, {"package.json": package("zod", "redux", "stripe")} | importing("zod", "src/a.ts"))
    assert [row.choice for row in rows.values()] == ["Zod"]


def test_the_api_layer_and_a_query_builder_have_rows(repo):
    files = importing("@trpc/server", "src/api.ts") | importing("knex", "src/db.ts")
    rows = drafted(repo, {"package.json": package("@trpc/server", "knex", "pg")} | files)
    assert {row.choice for row in rows.values()} == {"tRPC", "Knex", "PostgreSQL"}


def test_a_driver_has_a_row_where_there_is_no_orm(repo):
    rows = drafted(repo, {"requirements.txt": "asyncpg\n", "app/db.py": "import asyncpg\n"})
    assert rows["Database driver"].choice == "asyncpg"


def test_no_row_only_repeats_another(repo):
    files = importing("next/link", "app/page.tsx") | importing("react", "app/cart.tsx") | {"biome.json": "{}"}
    rows = drafted(repo, {"package.json": package("next", "react", "@biomejs/biome")} | files)
    choices = {subject: row.choice for subject, row in rows.items()}
    assert choices == {"App framework": "Next.js", "Linter and formatter": "Biome"}
