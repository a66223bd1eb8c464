"""What an ecosystem's own habits mean for a chosen technology and its version."""

import pytest
from support.judging import violations


def found(subject, choice, after, before=None):
    return [violation.found for violation in violations(subject, choice, after, before)]


def gradle(*packages):
    lines = "".join(f"  implementation '{package}:1.0'\n" for package in packages)
    return {"build.gradle": f"dependencies {{\n{lines}}}\n"}


def test_a_choice_is_not_removed_while_a_bundle_may_bring_it():
    before = gradle("org.hibernate.orm:hibernate-core")
    assert found("ORM", "Hibernate", gradle("com.acme:tools"), before) == ["Hibernate removed"]
    assert found("ORM", "Hibernate", gradle("com.acme:data-starter"), before) == []


@pytest.mark.parametrize(("pin", "expected"), [("1.8", []), ("8", []), ("1.7", ["Java 1.7"])])
def test_a_runtime_may_be_pinned_in_its_old_numbering(pin, expected):
    assert found("Runtime", "Java 8", {".java-version": pin}) == expected


def test_a_package_shares_the_version_of_a_name_with_an_ending():
    manifest = {"package.json": '{"dependencies": {"next": "15.0.0"}}'}
    assert found("Framework", "Next.js 14", manifest) == ["Next.js 15.0.0"]
    assert found("Framework", "Next.js 15", manifest) == []
