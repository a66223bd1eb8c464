"""The right choice in the wrong form: another model, an old dialect, a retired SDK."""

import pytest
from support.judging import rules_for, violations

PRO = ("Model", "`gemini-2.5-pro`")
SONNET = ("LLM", "Claude Sonnet 4.5")
MODEL = "from pydantic import BaseModel\n\n\nclass User(BaseModel):\n    {}\n"
OLD_GEMINI = "import google.generativeai as genai\n"
RETIRED = "Google's retired Gemini SDK"


def found(row, path, text, before=None, other_rows=()):
    return [violation.found for violation in violations(*row, {path: text}, before, other_rows)]


@pytest.mark.parametrize(
    ("row", "path", "text", "model"),
    [
        (PRO, "ask.py", "ask(model='gemini-2.5-flash')\n", "gemini-2.5-flash"),
        (PRO, "ask.py", "MODEL = os.getenv('MODEL', 'gpt-4o')\n", "gpt-4o"),
        (PRO, "ask.ts", "generateText({ model: openai('o3-mini') })", "o3-mini"),
        (PRO, "ask.ts", "fetch(`https://a.dev/v1/models/gemini-pro:generate?key=${key}`)", "gemini-pro"),
        (PRO, "config.yaml", "llm:\n  model: gemini-1.5-pro\n", "gemini-1.5-pro"),
        (PRO, ".env.example", "GEMINI_MODEL=gemini-1.5-pro\n", "gemini-1.5-pro"),
        (SONNET, "ask.py", "ask(model='claude-3-5-sonnet-20241022')\n", "claude-3-5-sonnet-20241022"),
        (SONNET, "ask.go", 'package a\nconst model = "claude-haiku-4-5"', "claude-haiku-4-5"),
        (("LLM", "GPT-4o"), "ask.py", "ask(model='gpt-4o-mini')\n", "gpt-4o-mini"),
        (("Summary model", "gpt-4o"), "summarize.py", "ask(model='gpt-4')\n", "gpt-4"),
        (("Embeddings", "text-embedding-3-small"), "a.py", "f(model='voyage-3')\n", "voyage-3"),
    ],
)
def test_another_model_is_drift(row, path, text, model):
    assert found(row, path, text) == [model]


@pytest.mark.parametrize(
    ("row", "path", "text"),
    [
        (PRO, "ask.py", "ask(model='models/gemini-2.5-pro-preview-05-06')\n"),
        (PRO, "ask.py", "ask(model='gemini-embedding-001')\nask(model='gemini-2.5-flash-image')\n"),
        (PRO, "ask.py", "PRICES = {'gpt-4o': 5}\nMODELS = ['gpt-4o']\nold = model == 'gpt-4o'\n"),
        (PRO, "ask.py", "a = P(model='gpt-4o')\nb = P(model='o3')\nc = P(model='grok-3')\n"),
        (PRO, "ask.py", "tiktoken.encoding_for_model('gpt-4')\n"),
        (PRO, "tests/test_ask.py", "ask(model='gpt-4o')\n"),
        (PRO, ".claude/settings.json", '{"model": "claude-opus-4-1"}'),
        (SONNET, "ask.py", "ask(model='us.anthropic.claude-sonnet-4-5-20250929-v1:0')\n"),
        (("LLM", "Claude Haiku"), "ask.py", "ask(model='claude-3-5-haiku-latest')\n"),
        (("LLM", "Claude"), "ask.py", "ask(model='claude-opus-4-1')\n"),
        (("LLM", "GPT-4"), "ask.py", "ask(model='gpt-4o')\n"),
        (("LLM", "GPT-4o mini"), "ask.py", "ask(model='gpt-4o-mini-2024-07-18')\n"),
        (("LLM", "gpt-4o, falling back to gpt-4o-mini"), "ask.py", "ask(model='gpt-4o-mini')\n"),
        (("Summary model", "gpt-4o"), "classify.py", "ask(model='gpt-4o-mini')\n"),
    ],
)
def test_the_same_model_or_another_use_is_none(row, path, text):
    assert found(row, path, text) == []


def test_a_model_that_another_row_chooses_is_allowed():
    assert found(PRO, "a.py", "ask(model='gpt-4o')\n", other_rows=[("Vision model", "GPT-4o")]) == []


def test_a_replaced_model_is_drift_whatever_the_file_is_about():
    before = {"a.py": "ask(model='gpt-4o')\n"}
    assert found(("Summary model", "gpt-4o"), "a.py", "ask(model='gpt-4')\n", before) == ["gpt-4"]


@pytest.mark.parametrize(
    ("choice", "path", "text"),
    [
        ("Pydantic v2", "a.py", "from pydantic import validator\n"),
        ("FastAPI + Pydantic 2.x", "a.py", MODEL.format("class Config:\n        frozen = True")),
        ("Pydantic >=2.5", "a.py", MODEL.format("pass") + "User().dict()\n"),
        ("SQLAlchemy 2.0 style", "a.py", "session.query(User).all()\n"),
        ("SQLAlchemy, 2.0-style queries", "a.py", "User.query.get(1)\n"),
        ("Svelte 5", "A.svelte", "<script>\n  export let a\n</script>\n"),
        ("SvelteKit with runes", "A.svelte", "<script>\n  $: b = a\n</script>\n"),
        ("Vue 3", "a.js", "import Vue from 'vue'\nnew Vue({})\n"),
        ("React 19", "a.jsx", "import ReactDOM from 'react-dom'\nReactDOM.render(a, b)\n"),
        ("React Router v6", "a.jsx", "import { useHistory } from 'react-router-dom'\nuseHistory()\n"),
        ("Tailwind CSS v4", "a.css", "@tailwind base;\n@tailwind components;\n"),
        ("TanStack Query v5", "a.ts", "import { useQuery } from '@tanstack/react-query'\nuseQuery(['a'], f)"),
        ("OpenAI", "a.py", "import openai\n\nopenai.ChatCompletion.create()\n"),
        ("`google-genai`", "a.py", OLD_GEMINI),
        ("`@google/genai`", "package.json", '{"dependencies": {"@google/generative-ai": "1"}}'),
        ("AWS SDK v3", "a.js", "import AWS from 'aws-sdk'"),
        ("`@supabase/ssr`", "a.ts", "import { a } from '@supabase/auth-helpers-nextjs'"),
        ("Firebase 10", "a.ts", "import firebase from 'firebase/compat/app'"),
        ("Apollo Server 4", "a.ts", "import { ApolloServer } from 'apollo-server-express'"),
        ("JUnit 5", "src/test/ATest.java", "import org.junit.Test;\n"),
        ("Spring Boot 3", "A.java", "import javax.persistence.Entity;\n"),
        ("MSW 2", "a.test.ts", "import { rest } from 'msw'"),
        ("ESLint 9", ".eslintrc.json", "{}"),
        ("Redux Toolkit", "a.ts", "import { createStore } from 'redux'"),
        ("pypdf", "a.py", "import PyPDF2\n"),
    ],
)
def test_an_old_form_is_one_major_finding(choice, path, text):
    assert [violation.severity for violation in violations("Stack", choice, {path: text})] == ["MAJOR"]


@pytest.mark.parametrize(
    ("choice", "path", "text"),
    [
        ("Pydantic", "a.py", "from pydantic import validator\n"),
        ("Pydantic v1", "a.py", "from pydantic import validator\n"),
        ("Pydantic v2", "a.py", "from pydantic import field_validator\n# not user.dict()\n"),
        ("SQLAlchemy 2.0", "a.py", "session.query(User).all()\n"),
        ("Svelte 4", "A.svelte", "<script>\n  export let a\n</script>\n"),
        ("React Router v6", "a.jsx", "import { Route } from 'react-router-dom'\nx = <Switch>a</Switch>"),
        ("Tailwind CSS 3.4", "a.css", "@tailwind base;\n"),
        ("Gemini", "a.py", OLD_GEMINI),
        ("`google-generativeai`", "a.py", OLD_GEMINI),
        ("AWS SDK v3", "a.js", "import { S3Client } from '@aws-sdk/client-s3'"),
        ("JUnit 5", "src/test/ATest.java", "import org.junit.jupiter.api.Test;\n"),
        ("PyPDF2", "a.py", "import PyPDF2\n"),
    ],
)
def test_a_form_that_the_row_admits_is_let_be(choice, path, text):
    assert found(("Stack", choice), path, text) == []


def test_a_retired_sdk_is_drift_where_the_baseline_has_only_the_new_one():
    row = ("LLM", "Gemini")
    assert found(row, "a.py", OLD_GEMINI, {"requirements.txt": "google-genai\n"}) == [RETIRED]
    assert found(row, "a.py", OLD_GEMINI, {"requirements.txt": "google-genai\ngoogle-generativeai\n"}) == []


def test_an_old_sdk_that_the_baseline_pins_may_be_used():
    call = "import openai\n\nopenai.ChatCompletion.create()\n"
    assert found(("LLM", "OpenAI"), "a.py", call, {"requirements.txt": "openai==0.28.1\n"}) == []


def test_a_rule_about_the_form_answers_for_no_more_than_the_version():
    assert [rule.spans for rule in rules_for("LLM", "OpenAI") if rule.kind == "pattern"] == [()]
    assert [rule.spans for rule in rules_for("UI", "Vue 3") if rule.kind == "pattern"] == [((3, 5),)]
