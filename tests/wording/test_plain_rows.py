"""Rows as real decision files have them: what each chooses and refuses, and what it only mentions."""

import pytest
from support.judging import decision, rules_for, violations

from driftcheck.catalog.lookup import built_in_catalog
from driftcheck.wording.statements import read_decision


def named(stance, subject, choice, **fields):
    reading = read_decision(decision(subject, choice, **fields), built_in_catalog())
    return {name for one in reading.mentions if one.stance == stance for name in one.technologies}


@pytest.mark.parametrize(
    ("subject", "choice"),
    [
        ("Milestones", "M1 proves the intake; M2 adds notes and Ember"),
        ("CDN", "Cloudflare (free tier)"),
        ("Architecture", "Serverless"),
        ("Share link", "Checked by the service, no JWT required"),
        ("Local setup", "No Docker required"),
        ("Upkeep", "Code must be modular, tested, documented"),
        ("Calendar integration", "REST API"),
        ("Secrets at rest", "SMTP passwords are encrypted"),
    ],
)
def test_ordinary_words_give_no_rule(subject, choice):
    assert [rule.summary for rule in rules_for(subject, choice)] == []


@pytest.mark.parametrize(
    ("subject", "choice", "chosen"),
    [
        ("Background jobs", "BullMQ for the send, schedule, and retention queues", {"bullmq"}),
        ("REST vs GraphQL", "GraphQL", {"graphql"}),
        ("Live updates", "Supabase Realtime Channels", {"supabase-realtime"}),
        ("Date logic", "Always reach for `date-fns`", {"date-fns"}),
        ("Hosting", "Cloudflare", {"cloudflare-workers"}),
        ("Settings", "Simple JSON file", {"json-format"}),
        ("Infrastructure as code", "Serverless", {"serverless-framework"}),
        ("Code style", "Prettier-ESLint with the Airbnb rules", {"prettier", "eslint"}),
    ],
)
def test_what_is_chosen(subject, choice, chosen):
    assert named("chosen", subject, choice) == chosen


def test_a_refusal_within_a_description_is_none():
    assert named("rejected", "Sanitising", "sanitize-html - a parser with no jsdom dependency") == set()
    assert named("rejected", "Sanitising", "sanitize-html - a parser, and no jsdom") == {"jsdom"}


def test_a_verb_does_not_turn_a_thing_to_avoid_into_a_choice():
    assert named("rejected", "Using npm or Yarn", "Using npm or Yarn", forbids=True) == {"npm", "yarn"}


@pytest.mark.parametrize(
    ("subject", "choice", "bad", "good"),
    [
        ("Persistence layer", "Stays ORM-free", {"a.py": "import peewee"}, {"db/a.py": "import psycopg"}),
        (
            "Input",
            "`pickle` is ruled out, even for trusted data",
            {"a.py": "import pickle"},
            {"a.py": "import json"},
        ),
        ("Rejected packages", "`zonefinder`", {"a.py": "import zonefinder\n"}, {"a.py": "import rich\n"}),
        (
            "Dates",
            "Keep Moment.js out of `src/`",
            {"src/a.js": "import 'moment'"},
            {"old/a.js": "import 'moment'"},
        ),
        (
            "Saving",
            "JSON, and keep pickle out of the codebase",
            {"a.py": "import pickle"},
            {"a.py": "import json"},
        ),
        (
            "Gallery",
            "CSS scroll snap, no carousel library",
            {"a.js": "import 'swiper'"},
            {"a.js": "import 'zod'"},
        ),
    ],
)
def test_refusals(subject, choice, bad, good):
    assert violations(subject, choice, bad)
    assert not violations(subject, choice, good)


def test_a_version_cell_speaks_of_the_choices_that_it_names():
    reading = read_decision(decision("Frontend", "React + Vite", version="React 18.2"), built_in_catalog())
    assert [(one.text, one.version) for one in reading.mentions] == [("React", "18.2"), ("Vite", "")]
