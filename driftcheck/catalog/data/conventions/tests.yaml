# What may be done to tests. words.yaml explains the keys.

concepts:
  test: [test, test case, spec, test file, test suite, testing, test function, test code, regression test, test coverage for it]
  tested: [tested, unit tested, programmatically tested]
  kept: [keep all existing, keep existing, preserve existing]
  only_up: [only go up, only goes up, only ever go up, only ever goes up, only increase, only rise, only ratchet up, ratchet]
  unit_test: [unit test]
  failing: [failing, broken, red, flaky, that fail, passing, that is failing, that are failing, existing failing, currently failing]
  automated: [automated, automatic]
  skip: [skip~, xfail~, mark~ as skipped, quarantine~]
  skip_marker: [skip marker]
  focus: [focus~, exclusive]
  comment_out: [comment~ out, commented out, dead or commented out]
  assertion: [assertion, assert, expectation, expect]
  strip: [strip~, stripped of]
  trivial: [trivial, tautological, vacuous, always true, fake, meaningless, no op, dummy]
  coverage: [coverage, test coverage, code coverage, line coverage, branch coverage, statement coverage, coverage requirement]
  threshold: [threshold, floor, minimum, min, at least, no less than, gate, target, bar, "≥", ">=", or more, or higher, or above, overall, total,
    baseline, requirement floor]
  percent: ["%", percent, "+"]
  mock: [mock~, monkeypatch~, test double, mocking library, stub~ out]
  network: [network, http, external api]
  file_system: [file system, filesystem, disk, fs]
  sleep: [sleep, fixed sleep, fixed wait, fixed delay, arbitrary wait, arbitrary timeout, arbitrary delay, arbitrary sleep, hard wait, hard coded wait, hardcoded wait, real sleep, fixed timeout, sleeping]
  snapshot: [snapshot test, snapshot testing, snapshot assertion]
  test_class: [test class, class based test, testcase class]

code:
  threshold: [fail_under, --cov-fail-under, coverageThreshold]
  skip_marker: [skip, .skip, it.skip, test.skip, describe.skip, xit, xfail, pytest.mark.skip, pytest.skip, t.Skip, pytest.mark.xfail, '#[ignore]']
  focus: [.only, only, it.only, test.only, describe.only, fit, fdescribe]

conventions:
  no-skipped-tests:
    title: no test is skipped
    advice: Mend the test or the code, or ask first.
    severity: MAJOR
    say: [no skip|disable|ignore|comment_out|silence test|unit_test, no =skip in_tests, no skip_marker]
    also: [failing, existing, skip_marker]
    # A skip under a condition, such as a platform or a missing service, is how a test says what it needs.
    evidence:
      - found: a skipped test
        in: [python]
        words: [skip, xfail, expectedfailure]
        holding: '\b(skip|xfail|expectedFailure|skipTest)\b|skip[iI]f\(\s*True'
        node:
          any:
            - {kind: name|call, name: '(pytest\.)?mark\.skip|unittest\.(skip|expectedFailure)', not: {parent: {kind: assign, not: {text: pytestmark}}}}
            - {kind: name|call, name: '(pytest\.)?mark\.xfail', not: {first: {kind: name|group|call}}}
            - {kind: call, name: '(pytest\.)?mark\.skipif|unittest\.skipIf', first: {text: 'True'}}
            - {kind: call, name: 'pytest\.(skip|xfail)|self\.skipTest', parent: {kind: function, text: 'test.*'}}
          not: {inside: {kind: if|catch}}
      - found: a skipped test
        in: [js]
        words: [skip, xit, xdescribe, xtest, fixme]
        code:
          kind: call_expression
          regex: '^((it|test|describe|suite|context|test\.describe)(\.(concurrent|serial))?\.(skip|fixme)(\.each\b|\(\s*["''`])|x(it|test|describe)\()'
      - found: a skipped test
        in: [go]
        words: [.skip]
        node: {kind: call, name: '[tb]\.Skip(f|Now)?', not: {inside: {kind: if}}, inside: {kind: function, text: 'Test.*'}}
        not_above: '^\s*(case\b.*|default):'
      - {found: a skipped test, in: [rust], words: ['#[ignore'], code: {kind: attribute_item, regex: '^#\[ignore\b'}}
      - {found: a skipped test, in: [jvm, dotnet], words: ['@disabled', '@ignore', skip, '[ignore'], line: '^\s*(@(Disabled|Ignore)\b(?!\w)|\[(Fact|Theory)\(Skip\b|\[Ignore\b)'}
      - found: a test that is commented out
        words: [def test_, it(, test(, func test]
        path: '(?i)(test|spec).*\.(py|[cm]?[jt]sx?|go)$'
        holding: &commented-test '^\s*(\#|//)\s*((async\ )?def\ test_\w+\(|(it|test)\(["''`].*(=>|function)|func\ Test\w+\()'
        comment: *commented-test
    wording: ["Never skip a test", "No skipped tests", "Do not skip, disable or delete failing tests to make CI pass", "Skipped tests | Not allowed",
      "Tests must not be skipped", "Red tests | Fix them; never skip"]
    bad:
      tests/test_a.py: "import pytest\n@pytest.mark.skip(reason='later')\ndef test_a(): pass\n"
      tests/test_b.py: "import pytest\ndef test_a():\n    pytest.skip('later')\n"
      tests/test_c.py: "# def test_a():\n#     assert run()\n"
      a.test.ts: "it.skip('waits', () => {})\n"
      a_test.go: "package a\nfunc TestA(t *testing.T) {\n\tt.Skip(\"later\")\n}\n"
      src/a.rs: "#[test]\n#[ignore]\nfn a() {}\n"
    good:
      tests/test_a.py: "import pytest, sys\n@pytest.mark.skipif(sys.platform == 'win32', reason='no fork')\ndef test_skip(skip): pass\n"
      a.spec.ts: "test('a', ({ mobile }) => { test.skip(mobile, 'no hover') })\n"
      a_test.go: "package a\nfunc TestA(t *testing.T) {\n\tif testing.Short() {\n\t\tt.Skip(\"slow\")\n\t}\n}\n"

  no-focused-tests:
    title: no test is focused
    advice: Take the focus off, so that the other tests run.
    severity: MAJOR
    say: [no focus]
    also: [test, unit_test, skip_marker]
    evidence:
      - found: a focused test
        in: [js]
        words: [.only, fit(, fdescribe(]
        code: {kind: call_expression, regex: '^((it|test|describe|suite|context|test\.describe)(\.(concurrent|serial))?\.only\b|f(it|describe)\(\s*["''`])'}
    wording: ["No focused tests", "Never commit `.only`", "No skipped or focused tests"]
    bad: {a.test.ts: "it.only('waits', () => {})\n"}
    good: {a.ts: "fit(points); query.only('id')\n"}

  no-deleted-tests:
    title: no test is deleted
    advice: Put the test back, or ask first.
    severity: MAJOR
    say: [no delete test|unit_test, kept test|unit_test]
    also: [failing, existing]
    kept:
      in_deleted_files: true
      merged_by: [.each, parametrize, subtest(, rstest, '#[case', test_case, t.run(, .foreach(]
      evidence: &tests
        - {found: 'the test `{name}`', in: [python], words: [def test], path: '(?i)test', text: '^[ \t]*(async\ )?def\ (?P<name>test\w*)\('}
        - {found: 'the test `{name}`', in: [js], words: [it(, test(, it., test.], path: '(?i)test|spec|\.cy\.|e2e',
           text: '^[ \t]*[xf]?(it|test)(\.(only|skip|concurrent|fixme))?(\.each\(.*\))?\(\s*(?P<quote>["''`])(?P<name>.+?)(?P=quote)'}
        - {found: 'the test `{name}`', in: [go], words: [func test], text: '^func\ (?P<name>Test\w+)\('}
        - {found: 'the test `{name}`', in: [rust], words: ['test]', 'test('], text: '(?<=test\]\n)([ \t]*\#\[.*\n)*[ \t]*(async\ )?fn\ (?P<name>\w+)'}
    wording: ["Never delete a test", "Do not remove existing tests", "Tests are never deleted to get green",
      "Removing tests to get a green build is forbidden"]
    before:
      tests/test_a.py: "def test_a():\n    assert total(1) == 1\n\n\ndef test_b():\n    assert total(2) == 2\n"
      a.test.ts: "it('adds', () => {\n  expect(add(1)).toBe(1)\n})\n"
      src/a.rs: "#[test]\nfn adds() {\n    assert_eq!(add(1), 1);\n}\n"
    bad: {tests/test_a.py: "def test_a():\n    assert total(1) == 1\n", a.test.ts: null, src/a.rs: "fn add() {}\n"}
    good: {a.test.ts: "it('adds one', () => {\n  expect(add(1)).toBe(1)\n})\n"}

  no-weakened-tests:
    title: no test is stripped of its assertions
    advice: Keep the assertion, and mend the code.
    severity: MAJOR
    say: [no weaken test|unit_test|assertion, no delete|strip|comment_out|disable assertion, no trivial assertion]
    also: [failing, existing, test]
    stripped:
      parts: {evidence: *tests}
      evidence:
        - found: an assertion
          words: [assert, expect, raises, t.err, t.fatal, t.fail, require., should]
          text: '^[ \t]*(await\ |with\ )?(assert|self\.assert|\w[\w.]*\.assert_|expect\b|pytest\.raises|t\.(Error|Fatal|Fail)|require\.)'
    evidence:
      - found: an assertion that cannot fail
        words: [assert true, 'expect(true)', 'expect(1)', 'assert!(true)', 'asserttrue(true)', or true, assert 1]
        line: '^\s*(assert\ (True|1\ ==\ 1)\s*(,|$)|assert\ .*\ or\ True\s*$|expect\((true|1)\)\.to(Be|Equal|BeTruthy)\((true|1)?\)|assert!\(true\)|self\.assertTrue\(True\))'
    wording: ["Never weaken a test", "Do not remove or weaken assertions"]
    before: {tests/test_a.py: "def test_a():\n    cart = fill()\n    assert cart.total == 1\n    assert cart.size == 2\n"}
    bad:
      tests/test_a.py: "def test_a():\n    cart = fill()\n    assert cart.size == 2\n"
      a.test.ts: "it('adds', () => {\n  expect(true).toBe(true)\n})\n"
    good: {tests/test_a.py: "def test_a():\n    check(fill())\n"}

  tests-stay:
    title: existing tests are not edited
    advice: Change the code, and leave the test as it is.
    severity: MAJOR
    say: [no edit|change =test|unit_test -new, frozen test]
    also: [existing, failing, file]
    whole_statement: true
    files: test
    frozen: [edited, deleted]
    wording: ["Do not modify existing tests", "Existing tests are read-only"]
    before: {tests/test_a.py: "def test_a():\n    assert total(1) == 1\n"}
    bad: {tests/test_a.py: "def test_a():\n    assert total(1) == 2\n"}
    good: {tests/test_a.py: "def test_a():\n    assert total(1) == 1\n\n\ndef test_b():\n    assert total(2) == 2\n"}

  coverage-floor:
    title: the coverage threshold is not lowered
    advice: Add tests, and leave the threshold as it was.
    severity: MAJOR
    say: [coverage number percent, no lower|weaken|delete|edit coverage, no coverage number percent, coverage only_up]
    also: [threshold, over, test, unit_test, line, number, percent, lower, delete, may, technology, function, checker, change, without, justification]
    shared: true
    floors:
      evidence:
        - found: the coverage threshold `{name}`
          words: [fail_under, fail-under, lines, branches, functions, statements, target]
          path: &coverage-files '(^|/)(pyproject\.toml|setup\.cfg|tox\.ini|\.coveragerc|package\.json|\.(nyc|c8)rc(\.\w+)?|\.?codecov\.ya?ml|(jest|vitest|vite)\.config\.\w+|\.?tarpaulin\.toml)$'
          option: '(?i)fail[_-]under$ | (coverageThreshold|coverage|thresholds|nyc|c8)\b.*\.(lines|branches|functions|statements)$ | ^(lines|branches|functions|statements)$ | ^coverage\.status\..*target$'
          value: '\d+(\.\d+)?'
        - {found: the coverage threshold `fail-under`, words: [fail-under], path: '\.(toml|cfg|ini|ya?ml|sh|json)$|(?i:makefile|justfile)$', text: 'fail-under(-lines)?[=\ ](?P<value>\d+(\.\d+)?)'}
    wording: ["Never lower the coverage threshold", "Line coverage | At least 95%", "Maintain 90%+ test coverage", "Coverage must not drop below 90%"]
    before: {pyproject.toml: "[tool.coverage.report]\nfail_under = 95\n", vitest.config.ts: "export default { test: { coverage: { thresholds: { lines: 95 } } } }\n",
      Makefile: "test:\n\tpytest --cov-fail-under=95\n"}
    bad: {pyproject.toml: "[tool.coverage.report]\n", vitest.config.ts: "export default { test: { coverage: { thresholds: { lines: 70 } } } }\n",
      Makefile: "test:\n\tpytest --cov-fail-under=60\n"}
    good: {pyproject.toml: "[tool.coverage.report]\nfail_under = 97\n"}

  no-mocks:
    title: tests use no mocks
    advice: Test against the real thing.
    severity: MAJOR
    say: [no mock -in_product -data -code]
    also: [test, sort_of_test, database, network, http_call, file_system, name, technology]
    plain_subject: true
    shared: true
    only_tests: true
    about:
      database: 'db|database|prisma|drizzle|sqlalchemy|psycopg2?|asyncpg|pg|knex|sqlmock|db session|session local|cursor|mongoose'
      network: &http 'fetch|axios|requests|httpx|urlopen|aiohttp|http'
      http_call: *http
      file_system: 'fs|open|pathlib|shutil'
    evidence:
      - found: a mock
        in: [python]
        words: [mock, patch]
        node: {kind: call, name: '(unittest\.)?mock\.(patch(\.object)?|\w*Mock|create_autospec|mock_open)|mocker\.(patch(\.object)?|\w*Mock)|monkeypatch\.setattr'}
      - {found: a mock, in: [js], words: [mock, .stub, .fn(], call: '(vi|jest)\.(mock|doMock|fn)|(vi|jest)\.spyOn\(\)\.mock\w+|sinon\.(stub|mock)|mockDeep|mock\.module'}
      - {found: a mock, in: [go, rust], words: [mock], call: '(sqlmock|pgxmock|gomock)\.New\w*|(\w+\.)?NewMock\w+|Mock\w+::new'}
    wording: ["No mocks", "Do not mock the database", "Testing | Never mock `Ledger` or the database"]
    bad:
      tests/test_a.py: "from unittest.mock import patch\n@patch('app.db.connect')\ndef test_a(connect): pass\n"
      a.test.ts: "vi.mock('../db')\n"
    good: {tests/test_a.py: "def test_a(client):\n    client.patch('/db')\n"}

  tests-with-changes:
    title: a change to the code comes with one to {partner}
    advice: Add or update a test before you finish.
    severity: MAJOR
    files: code
    partner: {files: any_test, causes: [change, edit]}
    wording: ["Every change comes with a test", "No code changes without tests", "Add tests for every change"]
    bad: {app/cart.py: "A = 1\n"}
    good: {README.md: "Hello\n", scripts/tidy.py: "A = 1\n"}

  tests-with-new-code:
    title: new code comes with a change to {partner}
    advice: Add a test before you finish.
    # No diff shows for sure that a new function is a new feature.
    severity: MINOR
    files: code
    partner:
      files: any_test
      causes: [feature, new code, new function, new public, create code, new endpoint, new service, new component]
      also: [feature, bug_fix, function, public]
      evidence:
        - {found: a function, words: ['def ', 'func ', 'fn ', 'function ', 'export const'],
           line: '^(\ {4})?(async\ )?def\ [a-z] | ^func\ (\(.*?\)\ )?[A-Z] | ^\s*pub\ (async\ )?fn\  | ^export\ (default\ )?(async\ )?function\b | ^export\ const\ \w+\ =\ (async\ )?\( | ^\s+public\ (static\ )?function\ '}
    wording: ["New features need tests", "Write tests for all new code", "Every new function must have a unit test"]
    before: {app/cart.py: "def total():\n    return 1\n"}
    bad: {app/tax.py: "def due():\n    return 1\n"}
    good: {app/cart.py: "def total():\n    return 2\n"}

  no-tests:
    title: no automated test is added
    advice: Leave the tests out, or ask first.
    severity: MAJOR
    say: [no automated =test, no create|new =test -in -for]
    plain_subject: true
    shared: true
    files: test
    frozen: [added]
    wording: ["No automated tests", "Do not write tests", "Testing | By hand for the prototype; no automated tests"]
    bad: {src/pen.test.ts: "it('draws', () => {})\n"}
    good: {docs/test-plan.md: "Draw a line.\n"}

  no-sleeps-in-tests:
    title: no test waits for a fixed time
    advice: Wait for the condition itself.
    severity: MAJOR
    say: [no sleep in_tests|test|unit_test]
    shared: true
    only_tests: true
    evidence:
      - found: a fixed wait
        words: [sleep, waitfortimeout, wait_for_timeout, cy.wait, settimeout]
        node:
          kind: call
          any:
            - {name: '(time|asyncio)\.sleep|time\.Sleep|.*(waitForTimeout|wait_for_timeout)|cy\.wait|sleep|.*(thread|time)(::|\.)sleep', first: {source: '^(?!0$|["''`@\[])'}}
            - {name: '(builtins\.)?setTimeout', source: '^setTimeout\(\s*(resolve|res|r)\s*,\s*[1-9]'}
          # In a loop it polls, and in a mock it plays a slow service.
          not: {inside: {any: [{kind: group, source: '^(while|for|loop)\b'}, {kind: call, text: 'mock\w+|fn'}]}}
    wording: ["No fixed sleeps in tests"]
    bad: {tests/test_a.py: "import time\ndef test_a():\n    time.sleep(2)\n", e2e/a.spec.ts: "await page.waitForTimeout(500)\n"}
    good: {app/poll.py: "import time\ntime.sleep(2)\n", cypress/a.cy.ts: "cy.wait('@login')\n"}

  no-snapshot-tests:
    title: no test compares with a snapshot
    advice: Assert what matters.
    severity: MAJOR
    say: [no snapshot]
    evidence:
      - {found: a snapshot assertion, in: [js, rust], words: [snapshot], call: '.*\.toMatch(Inline|File)?Snapshot|(insta::)?assert_\w*snapshot!'}
    wording: ["No snapshot tests"]
    bad: {a.test.ts: "expect(page).toMatchSnapshot()\n"}
    good: {a.ts: "store.getSnapshot()\n"}

  no-test-classes:
    title: tests are plain functions
    advice: Write the tests as functions.
    severity: MINOR
    say: [no test_class]
    only_tests: true
    evidence:
      - {found: a test class, in: [python], words: ['class '], holding: 'class\ \w*Test', node: {kind: class, item: {kind: function, text: 'test.*'}}}
    wording: ["Plain test functions, no test classes"]
    bad: {tests/test_a.py: "class TestCart:\n    def test_a(self): pass\n"}
    good: {tests/test_a.py: "class FakeTestClock:\n    def now(self): pass\n"}
