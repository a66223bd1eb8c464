"""Each manifest format, with the forms that its specification allows, judged under ordinary rows."""

import json

import pytest
from support.judging import violations
from support.repo import table

FREEZE = ("Dependencies", "No new dependencies")
DEV_OK = ("Dependencies", "No new deps (dev deps OK)")
STDLIB = ("Dependencies", "Standard library only")
FASTAPI = ("Web framework", "FastAPI")
REACT = ("UI library", "React 18")
BOOT = ("Framework", "Spring Boot 3")
LAYERS = ("Layering", "`core` must not import `web`")
PNPM = ("Package manager", "pnpm")
POSTGRES = ("Database", "PostgreSQL")
HASH = " --hash=sha256:" + "a" * 64
PROJECT = '[project]\nname = "shop"\ndependencies = ["fastapi"]\n'
MARKER = ' ; python_version >= "3.11" and python_version < "4.0"'
SOURCES = {"src/core/a.ts": "export {}", "src/web/v.ts": "export {}"}


def js(**content):
    return json.dumps(content, indent=1)


def script(*packages, body=""):
    return f"# /// script\n# dependencies = {json.dumps(packages)}\n# ///\n{body}"


def pom(*parts):
    return (
        "<project>\n<groupId>x</groupId><artifactId>shop</artifactId>\n" + "\n".join(parts) + "\n</project>"
    )


def artifact(coordinates, tag="dependency", more=""):
    group, name, *version = coordinates.split(":")
    more += "".join(f"<version>{number}</version>" for number in version)
    return f"<{tag}><groupId>{group}</groupId><artifactId>{name}</artifactId>{more}</{tag}>"


def managed(*parts):
    return f"<dependencyManagement><dependencies>{''.join(parts)}</dependencies></dependencyManagement>"


def check(row, before, after, expected):
    """`expected` has the path of each finding, and perhaps its line and what it found."""
    found = [f"{found.path}:{found.line} {found.found}" for found in violations(*row, after, before)]
    assert len(found) == len(expected), found
    assert all(text.startswith(start) for text, start in zip(sorted(found), expected, strict=True)), found


@pytest.mark.parametrize(
    ("row", "before", "after", "expected"),
    [
        (
            FASTAPI,
            {"requirements.txt": "fastapi"},
            {"requirements.txt": "--requirement=a/b.txt", "a/b.txt": "-rc.in", "a/c.in": "fastapi"},
            [],
        ),
        (
            FASTAPI,
            {"requirements.txt": "-r base.txt", "base.txt": "fastapi"},
            {"base.txt": "fastapi\nflask"},
            ["base.txt:2"],
        ),
        (
            FASTAPI,
            {"requirements.txt": "-r base.txt", "base.txt": "fastapi\nrich"},
            {"base.txt": "rich"},
            ["base.txt:None FastAPI removed"],
        ),
        (
            FASTAPI,
            {"requirements.txt": "-r a.txt", "a.txt": "-r b.txt", "b.txt": "-r a.txt"},
            {"b.txt": "-r a.txt\nflask"},
            ["b.txt:2"],
        ),
        (FASTAPI, {"requirements.txt": "fastapi\n-r ../../gone.txt"}, {"words.txt": "flask"}, []),
        (FASTAPI, {"requirements.txt": "fastapi\n-c c.txt", "c.txt": ""}, {"c.txt": "flask<3"}, []),
        (DEV_OK, {"requirements-dev.txt": "-r tools.txt", "tools.txt": ""}, {"tools.txt": "ruff"}, []),
        (
            DEV_OK,
            {"requirements-dev.txt": "-r a.txt", "requirements.txt": "-r a.txt", "a.txt": ""},
            {"a.txt": "rich"},
            ["a.txt:1"],
        ),
        (
            ("Framework", "Django 4"),
            {"requirements.txt": "django\n-c c.txt", "c.txt": "django==4.2"},
            {"c.txt": "django==5.1"},
            ["c.txt:1"],
        ),
        (FASTAPI, {"pyproject.toml": PROJECT}, {"requirements.txt": f"fastapi==1{HASH}\nflask==3{HASH}"}, []),
        (
            FREEZE,
            {"pyproject.toml": PROJECT},
            {"requirements.txt": f"fastapi==1{MARKER}\nidna==3{MARKER}"},
            [],
        ),
        (
            FREEZE,
            {},
            {"requirements.txt": "-e git+ssh://git@host.test/team/tool.git@v1"},
            ["requirements.txt:1 `tool`"],
        ),
        (
            FREEZE,
            {},
            {"requirements.txt": "git+https://host.test/a/b@fix/one#subdirectory=libs/core"},
            ["requirements.txt:1 `core`"],
        ),
        (
            FASTAPI,
            {},
            {"requirements.txt": "https://github.com/pallets/flask/archive/refs/heads/main.zip"},
            ["requirements.txt:1 Flask"],
        ),
        (
            FASTAPI,
            {},
            {"requirements.txt": "./wheels/Flask-3.0.3-py3-none-any.whl"},
            ["requirements.txt:1 Flask"],
        ),
        (
            FASTAPI,
            {},
            {"requirements.txt": "https://host.test/flask-3.0.3.tar.gz#sha256=ab"},
            ["requirements.txt:1 Flask"],
        ),
        (
            FREEZE,
            {},
            {
                "requirements.txt": "-e .\n./libs/a\n-i https://host.test/simple\n"
                "ours @ file:///libs/ours\n-f x-1.0.zip"
            },
            [],
        ),
        (
            FASTAPI,
            {"pyproject.toml": PROJECT},
            {
                "pyproject.toml": "",
                "setup.cfg": "[options]\ninstall_requires = file: deps.txt",
                "deps.txt": "fastapi",
            },
            [],
        ),
        (
            FASTAPI,
            {"pyproject.toml": PROJECT},
            {
                "pyproject.toml": '[tool.hatch.metadata.hooks.requirements_txt]\nfiles = ["deps.txt"]',
                "deps.txt": "fastapi",
            },
            [],
        ),
        (
            FASTAPI,
            {"pyproject.toml": PROJECT},
            {
                "pyproject.toml": "",
                "setup.py": "setup(install_requires=open('deps.txt').readlines())",
                "deps.txt": "fastapi",
            },
            [],
        ),
        (
            FASTAPI,
            {"pyproject.toml": PROJECT},
            {
                "pyproject.toml": None,
                "environment.yml": "dependencies:\n  - pip:\n    - -r pip.txt",
                "pip.txt": "fastapi",
            },
            [],
        ),
        (
            DEV_OK,
            {},
            {
                "pyproject.toml": '[tool.setuptools.dynamic]\noptional-dependencies.test = {file = "t.txt"}',
                "t.txt": "pytest",
            },
            [],
        ),
        (
            DEV_OK,
            {},
            {
                "Pipfile": '[[source]]\nname = "x"\n[docs]\nsphinx = "*"\n[scripts]\nrun = "x"\n[web]\n'
                'rich = "*"'
            },
            ["Pipfile:8"],
        ),
        (
            DEV_OK,
            {},
            {
                "pixi.toml": '[feature.test.dependencies]\npytest = "*"\n'
                '[target.win-64.pypi-dependencies]\nrich = "*"'
            },
            ["pixi.toml:4"],
        ),
        (
            FASTAPI,
            {},
            {"pyproject.toml": '[tool.pixi.feature.a.target.osx.dependencies]\nflask = "*"'},
            ["pyproject.toml:2"],
        ),
        (
            FASTAPI,
            {},
            {"pyproject.toml": '[tool.poetry.dependencies]\nflask = {path = "w/flask-3.tar.gz"}'},
            ["pyproject.toml:2"],
        ),
        (FREEZE, {}, {"job.py": script("rich")}, ["job.py:2"]),
        (FREEZE, {"a.py": script("rich")}, {"b.py": script("rich", body="import rich")}, []),
        (FREEZE, {}, {"make.py": f'TEMPLATE = """\n{script("rich")}"""'}, []),
        (FREEZE, {}, {"job.py": '# /// script\n# dependencies = ["rich"]\nx = 1'}, []),
        (FASTAPI, {"a.py": script("fastapi"), "b.py": script("fastapi")}, {"a.py": None}, []),
        (
            FREEZE,
            {"requirements.txt": "PyGithub\ndjango-cors-headers\ngrpcio"},
            {"a.py": "import github, corsheaders, grpc"},
            [],
        ),
        (("Images", "No `opencv-python` package"), {}, {"a.py": "import cv2"}, ["a.py:1"]),
        (
            ("Storage", "No `google-cloud-storage` package"),
            {},
            {"a.py": "from google.cloud import pubsub"},
            [],
        ),
    ],
)
def test_python(row, before, after, expected):
    check(row, before, after, expected)


@pytest.mark.parametrize(
    ("row", "text", "expected"),
    [
        (FREEZE, "--trusted-host \\\n  pypi.internal", []),
        (FASTAPI, "fastapi\n--no-binary \\\n  flask", []),
        (FASTAPI, "# see C:\\\nflask", ["requirements.txt:2"]),
        (("Framework", "Django 4"), "rich\ndjango \\\n  ==5.1 \\", ["requirements.txt:2 Django"]),
    ],
)
def test_a_backslash_continues_a_requirement(row, text, expected):
    check(row, {}, {"requirements.txt": text}, expected)


def test_a_script_block_ends_at_its_last_closing_line():
    block = '# /// script\n# note = """\n# ///\n# """\n# dependencies = ["flask"]\n# ///\n# More words.\n'
    check(FASTAPI, {}, {"a.py": block}, ["a.py:5"])


def test_a_requirement_with_escaped_quotes_has_its_own_line():
    text = '[project]\ndependencies = [\n"fastapi",\n"flask; os_name == \\"nt\\"",\n]'
    check(FASTAPI, {}, {"pyproject.toml": text}, ["pyproject.toml:4"])


CATALOGS = "catalogs:\n  old:\n    react: ^18.2.0\n  new:\n    react: ^19.0.0\n"
TWO_PROJECTS = {
    "tsconfig.json": js(references=[{"path": "./tsconfig.a.json"}, {"path": "./config/b.json"}]),
    "tsconfig.a.json": js(include=["tools/**/*"], compilerOptions={"paths": {"#x/*": ["./src/core/*"]}}),
    "config/b.json": js(include=["../src"], compilerOptions={"paths": {"#x/*": ["../src/web/*"]}}),
}


@pytest.mark.parametrize(
    ("row", "before", "after", "expected"),
    [
        (
            REACT,
            {"pnpm-workspace.yaml": CATALOGS, "a/package.json": js(dependencies={"react": "catalog:old"})},
            {"a/package.json": js(dependencies={"react": "catalog:new"})},
            ["a/package.json:3 React ^19"],
        ),
        (
            REACT,
            {"pnpm-workspace.yaml": "", "package.json": js(dependencies={"react": "catalog:old"})},
            {"pnpm-workspace.yaml": CATALOGS},
            [],
        ),
        (
            REACT,
            {
                ".yarnrc.yml": "catalog:\n  react: 18.3.1",
                "package.json": js(dependencies={"react": "catalog:default"}),
            },
            {".yarnrc.yml": "catalog:\n  react: 19.0.0"},
            [".yarnrc.yml:2"],
        ),
        (
            REACT,
            {"a/package.json": js(dependencies={"react": "^18"})},
            {"package.json": js(pnpm={"overrides": {"react": "19.0.0"}})},
            ["package.json:4"],
        ),
        (REACT, {}, {"package.json": js(resolutions={"react": "19.0.0"})}, []),
        (
            ("Framework", "Angular 17"),
            {},
            {"package.json": js(dependencies={"@angular/core": "^18.0.0"})},
            ["package.json:3"],
        ),
        (
            ("UI kit", "MUI v5"),
            {"package.json": js(dependencies={"@mui/material": "^5.1.0"})},
            {"package.json": js(dependencies={"@mui/material": "^6.0.0"})},
            ["package.json:3"],
        ),
        (
            ("State", "Redux 5"),
            {"package.json": js(dependencies={"@reduxjs/toolkit": "^2"})},
            {"package.json": js(dependencies={"@reduxjs/toolkit": "^3"})},
            [],
        ),
        (
            ("UI library", "Preact"),
            {"package.json": js(dependencies={"preact": "10", "react": "npm:@preact/compat@18"})},
            {"a.ts": "import 'react'"},
            [],
        ),
        (
            FREEZE,
            {"package.json": js(dependencies={"@a/b": "npm:@c/d@1"})},
            {"a.ts": "import '@a/b/sub'"},
            [],
        ),
        (
            FREEZE,
            {"a/package.json": js(dependencies={"old": "npm:lodash@3"})},
            {"b/a.ts": "import 'old'"},
            ["b/a.ts:1"],
        ),
        (
            FREEZE,
            {"package.json": js(dependencies={"@hono/hono": "npm:@jsr/hono__hono@4"})},
            {"package.json": js(dependencies={"@hono/hono": "jsr:^4.1"})},
            [],
        ),
        (
            STDLIB,
            {},
            {
                "a.ts": "import 'jsr:@std/path@1'\nimport 'https://deno.land/std@0.2/fs/mod.ts'\n"
                "import 'fs/promises'"
            },
            [],
        ),
        (
            STDLIB,
            {},
            {"a.ts": "import 'https://esm.sh/v135/react@18'\nimport 'punycode/'"},
            ["a.ts:1 `react`", "a.ts:2"],
        ),
        (
            FREEZE,
            {"deno.json": js(imports={"std/": "https://deno.land/std@0.2/", "x/": "https://host.test/x/"})},
            {"a.ts": "import 'std/fs/mod.ts'\nimport 'x/y.ts'"},
            [],
        ),
        (
            FREEZE,
            {"deno.json": js(importMap="m/map.json"), "m/map.json": js(imports={"db": "../src/db.ts"})},
            {"a.ts": "import 'db'"},
            [],
        ),
        (FREEZE, {}, {"data.json": js(imports={"a": "npm:express"})}, []),
        (
            PNPM,
            {},
            {"package.json": js(devEngines={"packageManager": [{"name": "pnpm"}, {"name": "yarn"}]})},
            [],
        ),
        (LAYERS, SOURCES | TWO_PROJECTS, {"src/core/a.ts": "import '#x/v'"}, ["src/core/a.ts:1"]),
        (
            LAYERS,
            SOURCES
            | {"vite.config.ts": "alias: [{ find: 'ui', replacement: resolve(__dirname, 'src/web') }]"},
            {"src/core/a.ts": "import 'ui/v'"},
            ["src/core/a.ts:1"],
        ),
    ],
)
def test_javascript(row, before, after, expected):
    check(row, before, after, expected)


@pytest.mark.parametrize("specifier", ["npm:react@%s", "patch:react@npm%%3A%s#./fix.patch"])
@pytest.mark.parametrize(("version", "count"), [("18.3.0", 0), ("19.1.0", 1)])
def test_a_version_is_read_behind_a_protocol(specifier, version, count):
    before = {"package.json": js(dependencies={"react": "catalog:"})}
    overridden = js(dependencies={"react": "catalog:"}, resolutions={"react": specifier % version})
    catalog = f"catalog:\n  react: '{specifier % version}'"
    check(REACT, before, {"package.json": overridden}, ["package.json:6 React 19.1.0"] * count)
    check(REACT, before, {"pnpm-workspace.yaml": catalog}, ["pnpm-workspace.yaml:2 React 19.1.0"] * count)


@pytest.mark.parametrize(("path", "count"), [("..", 0), ("~/ui", 0), ("./ui.tgz", 1), ("file:ui.tar", 1)])
def test_a_local_folder_is_no_dependency_but_an_archive_is(path, count):
    check(FREEZE, {}, {"package.json": js(dependencies={"ui": path})}, ["package.json:3"] * count)


@pytest.mark.parametrize(
    "configs",
    [
        {
            "config/base.json": js(compilerOptions={"paths": {"x/*": ["src/web/*"]}}),
            "tsconfig.json": js(extends="./config/base.json", compilerOptions={"baseUrl": "."}),
        },
        {
            "config/package.json": js(name="@shop/config"),
            "config/tsconfig.json": js(compilerOptions={"paths": {"x/*": ["../src/web/*"]}}),
            "tsconfig.json": js(extends="@shop/config"),
        },
        {
            "tsconfig.json": js(references=[{"path": "./a.json"}, {"path": "./b.json"}]),
            "a.json": js(include=["src/co"], compilerOptions={"paths": {"x/*": ["./src/core/*"]}}),
            "b.json": js(include=["src"], compilerOptions={"paths": {"x/*": ["./src/web/*"]}}),
        },
    ],
    ids=["own baseUrl", "extends a package", "includes whole folders"],
)
def test_an_alias_is_followed_from_one_tsconfig_to_another(configs):
    check(LAYERS, SOURCES | configs, {"src/core/a.ts": "import 'x/v'"}, ["src/core/a.ts:1"])


STARTER = "org.springframework.boot:spring-boot-starter-web"
PARENT = "org.springframework.boot:spring-boot-starter-parent"
BY_PROPERTY = 'plugins { id "org.springframework.boot" version "${bootVersion}" }'
CATALOG = '[libraries]\nmock-k = "io.mockk:mockk:1"\n[bundles]\nchecks = ["mock-k"]'
PLUGIN_CATALOG = (
    '[versions]\nboot = "%s"\n[plugins]\nboot = {id = "org.springframework.boot", version.ref = "boot"}'
)
JAVA = {"src/org/acme/web/Reply.java": "package org.acme.web;\nclass Reply {}"}
CSHARP = {"Shop.csproj": "<Project/>", "Web/Reply.cs": "namespace Shop.Web;", "Core/A.cs": ""}


@pytest.mark.parametrize(
    ("row", "before", "after", "expected"),
    [
        (
            BOOT,
            {},
            {"pom.xml": pom(artifact(f"{PARENT}:2.7.18", "parent"))},
            ["pom.xml:3 Spring Boot 2.7.18"],
        ),
        (
            BOOT,
            {},
            {
                "pom.xml": pom(
                    artifact(f"{PARENT}:3.3.0", "parent"), artifact("com.acme:spring-boot-starter-sms:1.0")
                )
            },
            [],
        ),
        (("Framework", "Spring 6"), {}, {"pom.xml": pom(artifact(f"{STARTER}:3.3.0"))}, []),
        (
            ("ORM", "Hibernate 6"),
            {},
            {"pom.xml": pom(artifact("org.hibernate.validator:hibernate-validator:8.0.1"))},
            [],
        ),
        (
            ("Tests", "JUnit 5"),
            {},
            {
                "pom.xml": pom(
                    managed(artifact("junit:junit:4.13")),
                    artifact("org.junit.platform:junit-platform-launcher:1.10"),
                )
            },
            [],
        ),
        (
            DEV_OK,
            {},
            {
                "pom.xml": pom(managed(artifact("a.b:c:1", more="<scope>test</scope>"))),
                "m/pom.xml": pom(artifact("a.b:c")),
            },
            [],
        ),
        (
            BOOT,
            {"build.gradle": BY_PROPERTY, "gradle.properties": "bootVersion=3.3.0"},
            {"gradle.properties": "bootVersion=4.0.0"},
            ["gradle.properties:1"],
        ),
        (
            BOOT,
            {},
            {"build.gradle": f"ext {{\n bootVersion = '2.7.0'\n}}\n{BY_PROPERTY}"},
            ["build.gradle:2"],
        ),
        (
            BOOT,
            {},
            {
                "settings.gradle.kts": 'val boot = "4.0.0"\n'
                'plugins { id("org.springframework.boot") version boot }'
            },
            ["settings.gradle.kts:1"],
        ),
        (
            BOOT,
            {},
            {
                "build.gradle": "dependencyManagement { imports { mavenBom "
                "'org.springframework.boot:spring-boot-dependencies:2.7.0' } }"
            },
            ["build.gradle:1"],
        ),
        (
            BOOT,
            {"libs.versions.toml": PLUGIN_CATALOG % "3.3.0"},
            {"libs.versions.toml": PLUGIN_CATALOG % "4.0.0"},
            ["libs.versions.toml"],
        ),
        (
            DEV_OK,
            {},
            {"libs.versions.toml": CATALOG, "a/build.gradle": "testImplementation libs.bundles.checks"},
            [],
        ),
        (
            DEV_OK,
            {},
            {
                "libs.versions.toml": CATALOG,
                "a/build.gradle": "testImplementation libs.mock.k\napi(libs.mock.k)",
            },
            ["libs.versions.toml:2"],
        ),
        (
            LAYERS,
            JAVA,
            {"src/org/acme/core/A.kt": "package org.acme.core\nval a = org.acme.web.render()"},
            ["src/org/acme/core/A.kt:2"],
        ),
        (
            LAYERS,
            JAVA,
            {
                "src/org/acme/core/A.java": "package org.acme.core;\n// org.acme.web.Reply\n"
                "class A { int a = acme.web.Size; }"
            },
            [],
        ),
        (
            ("JSON", "Jackson"),
            {},
            {"A.java": "class A { Object a = new com.google.gson.Gson(); }"},
            ["A.java:1"],
        ),
        (
            LAYERS,
            CSHARP,
            {"Core/A.cs": "namespace Shop.Core;\nclass A { object a = new Shop.Web.Reply(); }"},
            ["Core/A.cs:2"],
        ),
        (LAYERS, CSHARP, {"Core/A.cs": "namespace Shop.Core;\nclass A { int a = Shop.Web.Count; }"}, []),
        (
            DEV_OK,
            {},
            {
                "Directory.Packages.props": '<Project><PackageVersion Include="Moq" Version="4"/></Project>',
                "T/T.csproj": '<Project Sdk="MSTest.Sdk"><PackageReference Include="Moq"/></Project>',
            },
            [],
        ),
        (
            ("ORM", "EF Core 8"),
            {
                "Directory.Build.props": "<Project><PropertyGroup><Ef>8.0.1</Ef></PropertyGroup></Project>",
                "A/A.csproj": "<Project>"
                '<PackageReference Include="Microsoft.EntityFrameworkCore" Version="$(Ef)"/></Project>',
            },
            {"Directory.Build.props": "<Project><PropertyGroup><Ef>9.0.0</Ef></PropertyGroup></Project>"},
            ["Directory.Build.props:1"],
        ),
    ],
)
def test_jvm_and_dotnet(row, before, after, expected):
    check(row, before, after, expected)


@pytest.mark.parametrize(
    "use",
    [
        'testImplementation(libs.findLibrary("mock-k").get())',
        "testImplementation(libs.mock.k.asProvider())",
        "testImplementation(testFixtures(libs.mock.k))",
        '"testImplementation"(libs.mock.k)',
        "kspAndroidTest(libs.mock.k)",
    ],
)
def test_a_catalog_entry_that_only_tests_use_is_for_development(use):
    check(DEV_OK, {}, {"gradle/libs.versions.toml": CATALOG, "build.gradle.kts": use}, [])


def test_a_sibling_module_may_be_named_by_the_projects_own_properties():
    parent = artifact("x:all:1", "parent")
    before = {"pom.xml": pom(parent), "core/pom.xml": pom().replace("shop", "shop-core")}
    sibling = artifact("${project.parent.groupId}:${project.artifactId}-core:1")
    check(FREEZE, before, {"pom.xml": pom(parent, sibling)}, [])


def test_an_example_in_cdata_is_no_dependency():
    example = f"<description><![CDATA[{artifact('a:b:1')}]]></description>"
    check(FREEZE, {"pom.xml": pom()}, {"pom.xml": pom(example, artifact("c:<!-- new -->d"))}, ["pom.xml:4"])


WORKSPACE = '[workspace.dependencies]\nweb = {package = "actix-web", version = "4"}'
ALAMOFIRE = ("HTTP client", "Alamofire")
XCODE = 'repositoryURL = "https://host.test/Moya/Moya.git";\nrequirement = {minimumVersion = 15.0.0;};'


@pytest.mark.parametrize(
    ("row", "before", "after", "expected"),
    [
        (
            ("Web framework", "axum"),
            {},
            {"Cargo.toml": WORKSPACE, "a/Cargo.toml": "[dependencies]\nweb = {workspace = true}"},
            ["Cargo.toml:2", "a/Cargo.toml:2"],
        ),
        (
            DEV_OK,
            {},
            {"Cargo.toml": WORKSPACE, "a/Cargo.toml": "[target.x.dev-dependencies.web]\nworkspace = true"},
            [],
        ),
        (DEV_OK, {}, {"Cargo.toml": WORKSPACE}, ["Cargo.toml:2"]),
        (
            FREEZE,
            {"Cargo.toml": '[dependencies]\nreqwest = {package = "rquest", version = "1"}'},
            {"src/lib.rs": "use reqwest::Client;"},
            [],
        ),
        (DEV_OK, {}, {"go.mod": "tool (\n x.test/a/cmd/a\n)\nrequire x.test/a v1.0.0 // indirect"}, []),
        (
            FREEZE,
            {},
            {
                "go.mod": "tool x.test/a/cmd/a\nrequire (\n x.test/a v1.0.0 // indirect\n"
                " x.test/b v1.0.0 // indirect\n)"
            },
            ["go.mod:1"],
        ),
        (
            ("Framework", "Laravel 11"),
            {},
            {"composer.json": js(require={"laravel/framework": "^10.0|^11.0"})},
            [],
        ),
        (
            ("Framework", "Laravel 11"),
            {},
            {"composer.json": js(require={"laravel/framework": "^12.0"})},
            ["composer.json:3"],
        ),
        (
            ("Images", "Kingfisher"),
            {},
            {"Podfile": "target 'App' do\n  # pod 'Nuke'\n  pod 'SDWebImage/Core', '~> 5'\nend"},
            ["Podfile:3"],
        ),
        (
            DEV_OK,
            {},
            {
                "Podfile": "target 'App' do\n  pod 'Ours', :path => '../ours'\n"
                "  pod 'FLEX', :configurations => ['Debug']\n  target 'AppTests' do\n    pod 'Quick'\n"
                "  end\n  pod 'SnapKit'\nend"
            },
            ["Podfile:7"],
        ),
        (
            ALAMOFIRE,
            {"Podfile": "pod 'Alamofire'"},
            {"Podfile": None, "A.xcodeproj/project.pbxproj": XCODE.replace("Moya", "Alamofire")},
            [],
        ),
        (
            FREEZE,
            {},
            {
                "A.xcodeproj/project.pbxproj": XCODE,
                "Cartfile": 'github "a/Nuke" ~> 12',
                "A.podspec": "s.name = 'A'\ns.dependency 'A/Core'\ns.dependency 'Yams'",
            },
            ["A.podspec:3", "A.xcodeproj", "Cartfile:1"],
        ),
        (FREEZE, {}, {"Pods/Moya/Moya.podspec": "s.dependency 'Alamofire'"}, []),
    ],
)
def test_other_ecosystems(row, before, after, expected):
    check(row, before, after, expected)


@pytest.mark.parametrize(
    ("row", "files", "expected"),
    [
        (
            POSTGRES,
            {"Dockerfile": "FROM python\nCOPY <<a <<-'b' /x/\nfrom mysql\na\nfrom mongo\n\tb\nFROM mariadb"},
            ["Dockerfile:7"],
        ),
        (PNPM, {"Dockerfile": "FROM node\nRUN <<EOF\nset -e\nyarn install\nEOF"}, ["Dockerfile:4"]),
        (PNPM, {"Dockerfile": "FROM node\nRUN <<EOF bash\nyarn install\nEOF"}, ["Dockerfile:3"]),
        (PNPM, {"Dockerfile": "FROM node\nRUN cat <<EOF > notes\nyarn install\nEOF"}, []),
        (PNPM, {"Dockerfile": "FROM node\nRUN <<EOF\n#!/usr/bin/env python3\nyarn = 1\nEOF"}, []),
        (PNPM, {"Dockerfile": "FROM node\nRUN <<EOF\n#!/bin/sh\nyarn install\nEOF"}, ["Dockerfile:4"]),
        (PNPM, {"Dockerfile": "FROM node\nRUN cat <<A >a && cat <<B >b\nA\nyarn install\nB"}, []),
        (POSTGRES, {"Dockerfile": "FROM python\nCOPY <<db.py /app/\nfrom mysql import a\ndb.py"}, []),
        (POSTGRES, {"Dockerfile": "FROM python\nRUN echo $((1<<n))\nFROM mysql"}, ["Dockerfile:3"]),
        (POSTGRES, {"Dockerfile": "# escape=`\nFROM python\nRUN echo `\n  from mysql"}, []),
        (
            POSTGRES,
            {
                "compose.yaml": "services:\n a:\n  build:\n   dockerfile_inline: |\n    ARG DB=mysql:8\n"
                "    FROM $${DB}"
            },
            ["compose.yaml:6"],
        ),
    ],
)
def test_dockerfiles(row, files, expected):
    check(row, {}, files, expected)


@pytest.mark.parametrize(
    ("path", "text"),
    [("settings.json", '{"LOG_FORMAT": "a\\u00e9\\tb"}'), ("settings.toml", 'LOG_FORMAT = "a\\u00e9\\tb"')],
)
def test_a_value_is_quoted_with_its_escapes_since_waivers_hash_that_text(path, text):
    [found] = violations("Logging", '`LOG_FORMAT = "plain"`', {path: text})
    assert found.found == "`LOG_FORMAT` = a\\u00e9\\tb"


def test_what_a_starter_brings_is_no_new_dependency():
    before = {"pom.xml": pom(artifact(STARTER))}
    check(FREEZE, before, {"A.java": "import org.slf4j.Logger;\nimport com.google.gson.Gson;"}, ["A.java:2"])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("object a = Shop.Web.Reply.Empty();", ["Core/A.cs:2"]),
        ("Shop.Web.Reply Last { get; }", ["Core/A.cs:2"]),
        ("Store Shop { get; } int a = Shop.Web.Visits.Count;", []),
    ],
)
def test_a_csharp_type_named_in_full(body, expected):
    check(LAYERS, CSHARP, {"Core/A.cs": f"namespace Shop.Core.Orders.Items;\nclass A {{ {body} }}"}, expected)


def test_a_package_is_known_without_the_name_of_its_language():
    check(("Plates", "No `python-plates` package"), {}, {"a.py": "import plates"}, ["a.py:1"])
    check(("Secrets", "No `python-secrets` package"), {}, {"a.py": "import secrets"}, [])
    check(STDLIB, {}, {"a.js": "require('process/browser')\nrequire('stream/web')"}, ["a.js:1"])


@pytest.mark.parametrize(
    ("path", "entry", "is_reverted"),
    [("Podfile", "pod 'Nuke'", True), ("A.xcodeproj/project.pbxproj", XCODE, False)],
)
def test_a_revert_takes_out_a_pod_and_leaves_an_xcode_project_whole(repo, path, entry, is_reverted):
    repo.commit({"decisions.md": table(FREEZE), path: "a\n"})
    repo.write({path: f"a\n{entry}\nb\n"})
    result = repo.run("verify", "--revert", "--since", "HEAD")
    expected = "a\nb\n" if is_reverted else f"a\n{entry}\nb\n"
    assert (repo.path / path).read_text() == expected, result.stdout
