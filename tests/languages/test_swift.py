"""Swift's imports and manifests are evidence, and no rule trips over its files."""

import pytest
from support.judging import evidence_of, rules_for, violations
from support.repo import table

from driftcheck.evidence.project import project_of
from driftcheck.inspectors.facts import facts, plain_facts, skim
from driftcheck.syntax.fact import Fact

MANIFEST = """// swift-tools-version:5.9
import PackageDescription

let package = Package(
    name: "Shop",
    dependencies: [
        .package(url: "https://github.com/Alamofire/Alamofire.git", .upToNextMajor(from: "5.9.0")),
        // .package(url: "https://github.com/Moya/Moya.git", from: "15.0.0"),
        .package(
            name: "Snapshots", url: "git@github.com:pointfreeco/swift-snapshot-testing", branch: "main"
        ),
        .package(id: "apple.swift-log", exact: "1.6.0"),
        .package(path: "../Design"),
    ],
    targets: [
        .executableTarget(name: "App", dependencies: [.target(name: "Logging"), "Alamofire"]),
        .target(name: "Logging", path: "Modules/Log"),
        .testTarget(name: "AppTests", dependencies: [
            "Alamofire", .product(name: "SnapshotTesting", package: "swift-snapshot-testing"),
        ]),
    ]
)
"""


def read(reader, path, text, kind):
    source = evidence_of({path: text}).after.source(path)
    return [fact for fact in reader(source) if fact.kind == kind]


@pytest.mark.parametrize("reader", [facts, plain_facts, skim])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("import Alamofire\n", "Alamofire"),
        ("@testable import Alamofire // why\n", "Alamofire"),
        ("@_spi(Private) @preconcurrency public import Alamofire\n", "Alamofire"),
        ("import struct Alamofire.HTTPHeaders\n", "Alamofire.HTTPHeaders"),
        ("#if os(iOS)\n    import Alamofire\n#endif\n", "Alamofire"),
        ('let glob = "a/*"; import Alamofire\n', "Alamofire"),
    ],
)
def test_each_form_of_import(reader, text, name):
    assert [fact.name for fact in read(reader, "A.swift", text, "import")] == [name]


@pytest.mark.parametrize("reader", [facts, plain_facts])
@pytest.mark.parametrize(
    "text",
    [
        "// import Alamofire\n",
        "/* /* inner */\nimport Alamofire\n*/\n",
        'let code = """\nimport Alamofire\n"""\n',
        'let code = #"""\n"""\nimport Alamofire\n"""#\n',
        "func load(import Alamofire: Bool) {}\n",
        "func load(\n    import Alamofire: Bool\n) {}\n",
        "#if canImport(Alamofire)\n#endif\n",
    ],
)
def test_what_only_looks_like_an_import(reader, text):
    assert read(reader, "A.swift", text, "import") == []


@pytest.mark.parametrize("path", ["Package.swift", "Package@swift-5.9.swift"])
def test_a_manifest_declares_what_it_fetches(path):
    packages = read(facts, path, MANIFEST, "package")
    assert [(fact.name, fact.line, fact.detail, fact.development) for fact in packages] == [
        ("Alamofire", 7, "5.9.0", False),
        ("swift-snapshot-testing", 9, "", True),
        ("swift-log", 12, "1.6.0", False),
    ]


@pytest.mark.parametrize(
    ("module", "target"),
    [
        ("Logging", "Modules/Log"),
        ("App", "Sources/App"),
        ("Kit", "ios/Kit"),
        ("Moya", None),
        ("Network", None),
    ],
)
def test_an_import_points_to_a_target_or_a_folder(module, target):
    paths = ("Modules/Log/L.swift", "ios/Kit/K.swift", "ios/Moya/M.swift", "ios/Network/N.swift")
    evidence = evidence_of({"Package.swift": MANIFEST, **dict.fromkeys(paths, "")})
    fact = Fact("import", module, ecosystem="swift")
    assert project_of(evidence, evidence.after).resolve("Sources/App/A.swift", fact) == target


def test_a_rival_is_drift(repo):
    repo.commit({"decisions.md": table(("Networking", "URLSession")), "App/App.swift": "import Foundation\n"})
    repo.write({"App/Client.swift": "import Foundation\nimport Alamofire\n"})
    [finding] = repo.verify()["findings"]
    assert (finding["path"], finding["line"], finding["found"]) == ("App/Client.swift", 2, "Alamofire")


@pytest.mark.parametrize(
    ("subject", "choice", "files", "found"),
    [
        ("Persistence", "SwiftData", {"A.swift": "import RealmSwift\nimport CoreData\n"}, ["Realm"]),
        ("Database", "Postgres", {"A.swift": "import MongoKitten\n"}, ["MongoDB"]),
        ("Package manager", "Swift Package Manager", {"Podfile": "pod 'A'\n"}, ["CocoaPods"]),
        ("Package manager", "pnpm", {"ios/Podfile": "pod 'A'\n"}, []),
        ("HTTP client", "httpx", {"A.swift": "import Alamofire\n"}, []),
        ("UI", "SwiftUI, no UIKit", {"A.swift": "import SwiftUI\nimport UIKit\n"}, ["UIKit"]),
        ("CSS framework", "UIkit", {"a.js": "import 'bulma'\n", "A.swift": "import SwiftUI\n"}, ["Bulma"]),
        ("UI", "SwiftUI", {"A.swift": "import SwiftUI\nimport UIKit\n"}, []),
        ("Dependencies", "Standard library only", {"A.swift": "import Foundation\nimport CoreData\n"}, []),
        ("Dependencies", "No new Swift dependencies", {"A.swift": "import GRDB\n"}, ["`GRDB.swift`"]),
        (
            "Naming",
            "camelCase functions",
            {"A.swift": "func load_all() {}\nfunc test_it() {}\n"},
            ["`load_all`"],
        ),
        ("Email library", "Swift Mailer", {"a.php": "<?php use PHPMailer\\PHPMailer\\SMTP;"}, ["PHPMailer"]),
    ],
)
def test_rows(subject, choice, files, found):
    assert [violation.found for violation in violations(subject, choice, files)] == found


def test_a_package_that_only_tests_need_is_no_runtime_dependency():
    found = violations("Dependencies", "No new runtime dependencies", {"Package.swift": MANIFEST})
    assert [violation.found for violation in found] == ["`Alamofire`", "`swift-log`"]


def test_a_layer_may_not_import_a_target():
    before = {"Sources/Core/C.swift": "", "Sources/Screens/S.swift": ""}
    after = {"Sources/Core/C.swift": "import Screens\n"}
    [violation] = violations("Layers", "`Sources/Core/` must not import `Sources/Screens/`", after, before)
    assert (violation.path, violation.line) == ("Sources/Core/C.swift", 1)


@pytest.mark.parametrize(
    ("subject", "choice"),
    [
        ("Public API", "No breaking changes"),
        ("REST API", "Existing endpoints stay as they are"),
        ("Schema", "No schema changes"),
        ("Naming", "snake_case functions"),
        ("Naming", "snake_case table names"),
        ("Timeout", "`TIMEOUT = 30`"),
        ("Logging", "No `print`"),
        ("Security", "No `eval`"),
        ("Auth", "Session cookies, no JWT"),
        ("Language", "Swift"),
        ("Dependencies", "No new dependencies"),
        ("Data access", "SQL only in `db/`"),
        ("Layers", "`core/` must not import `ui/`"),
    ],
)
def test_every_kind_of_rule_takes_a_swift_file(subject, choice, monkeypatch):
    monkeypatch.setenv("DRIFTCHECK_NO_FILTER", "1")
    monkeypatch.setenv("DRIFTCHECK_DEBUG", "1")
    code = 'import Foundation\nlet TIMEOUT = 30\npublic func load(id: Int) { show("a", id) }\n'
    paths = ("core/A.swift", "migrations/Models.swift")
    evidence = evidence_of(dict.fromkeys(paths, code + "struct Cart {}\n"), dict.fromkeys(paths, code))
    rules = rules_for(subject, choice)
    assert rules
    for rule in rules:
        assert rule.judge(evidence).violations == ()
    assert evidence.unread == {}
