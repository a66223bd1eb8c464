"""Rivals that no import shows: API hosts, the platform's own means, full names and scripts."""

import pytest
from support.judging import violations

from driftcheck.catalog.loader import vocabulary
from driftcheck.catalog.lookup import built_in_catalog

STRIPE = ("Payments", "Stripe")
CLAUDE = ("LLM provider", "Anthropic")
AXIOS = ("HTTP client", "Axios")
PNPM = ("Package manager", "pnpm")
UV = ("Package manager", "uv")
PAYPAL = "https://api-m.paypal.com/v2/orders"
GO_LOG = 'package {}\n\nimport "log"\n\nfunc send() {{ log.{}("sent") }}\n'


def found(row, path, text):
    return [violation.found for violation in violations(*row, {path: text})]


@pytest.mark.parametrize(
    ("row", "path", "text", "rival"),
    [
        (STRIPE, "pay.ts", f"await fetch(\n  '{PAYPAL}',\n  {{ method: 'POST' }})", "PayPal"),
        (STRIPE, "pay.py", f"import requests\n\n\ndef pay():\n    requests.post(url='{PAYPAL}')\n", "PayPal"),
        (STRIPE, "pay.py", f"BASE = os.getenv('PAY_URL', '{PAYPAL}')\n", "PayPal"),
        (STRIPE, "pay.py", f"WHERE = '{PAYPAL}'\nhttpx.post(f'{{WHERE}}/1')\n", "PayPal"),
        (STRIPE, "pay.ts", f"const base = live\n  ? '{PAYPAL}'\n  : other\nfetch(base)", "PayPal"),
        (
            STRIPE,
            "pay.go",
            f'package pay\nvar r, _ = http.NewRequest(http.MethodPost, "{PAYPAL}", nil)',
            "PayPal",
        ),
        (STRIPE, "Pay.java", f'class Pay {{ Object u = URI.create("{PAYPAL}"); }}', "PayPal"),
        (STRIPE, "pay.rs", f'fn pay() {{ client.post(format!("{PAYPAL}/{{}}", id)); }}', "PayPal"),
        (STRIPE, "pay.rb", f"HTTParty.post('{PAYPAL}')", "PayPal"),
        (STRIPE, "pay.php", f"<?php Http::post('{PAYPAL}');", "PayPal"),
        (STRIPE, "Pay.cs", f'class P {{ void F() {{ http.PostAsync($"{PAYPAL}/{{id}}", b); }} }}', "PayPal"),
        (STRIPE, "pay.js", "https.request({ hostname: 'api.razorpay.com', path: '/v1' })", "Razorpay"),
        (STRIPE, "pay.sh", f"curl -X POST {PAYPAL}", "PayPal"),
        (STRIPE, "pay.js", f"fetch('https://api.stripe.com/v1')\nfetch('{PAYPAL}')", "PayPal"),
        (CLAUDE, "ask.py", "c = Client(\n    key=key(),\n    base_url='https://api.groq.com/v1')", "Groq"),
        (CLAUDE, "ask.ts", "fetch('http://localhost:11434/api/chat')", "Ollama"),
        (("Auth", "Clerk"), "a.ts", "fetch(`https://${tenant}.us.auth0.com/oauth/token`)", "Auth0"),
        (("Real-time", "SSE"), "a.ts", "const s = new WebSocket(url)", "WebSocket"),
        (("Real-time", "SSE"), "a.py", "@app.websocket('/ws')\ndef live(): ...\n", "WebSocket"),
        (("Real-time", "WebSockets"), "a.ts", "new EventSource('/live')", "Server-Sent Events"),
        (AXIOS, "a.ts", "const r = await fetch('/api/a')", "fetch"),
        (AXIOS, "a.ts", "const r = new XMLHttpRequest()", "XMLHttpRequest"),
        (("HTTP client", "Axios, never fetch"), "a.ts", "window.fetch(url)", "fetch"),
        (("Logging", "zap"), "mail/a.go", GO_LOG.format("mail", "Printf"), "log"),
        (("Logging", "pino"), "src/a.ts", "console.warn('late')", "`console.warn`"),
        (("HTML parsing", "BeautifulSoup"), "a.py", "from html.parser import HTMLParser\n", "html.parser"),
        (("IDs", "ULID"), "a.ts", "save({ id: crypto.randomUUID() })", "a built-in UUID"),
        (("Email", "Resend"), "a.py", "import smtplib\n\nsmtplib.SMTP(host)\n", "SMTP"),
        (("JSON library", "Jackson"), "A.java", "class A { Object g = new com.google.gson.Gson(); }", "Gson"),
        (("HTTP client", "Unirest"), "A.kt", "val c = okhttp3.OkHttpClient()", "OkHttp"),
        (("Logging", "Serilog"), "A.cs", "class A { object l = NLog.LogManager.GetLogger(n); }", "NLog"),
        (("HTTP client", "reqwest"), "a.rs", "fn f() { ureq::get(url); }", "ureq"),
        (("HTTP client", "Symfony HttpClient"), "a.php", "<?php new \\GuzzleHttp\\Client();", "Guzzle"),
        (PNPM, "Makefile", "NPM := npm\nbuild:\n\t@cd web && $(NPM) ci\n", "npm"),
        (PNPM, "justfile", "build:\n    yarn build\n", "Yarn"),
        (PNPM, "deploy.sh", "#!/bin/sh\nnpm install express\n", "npm"),
        (PNPM, "Procfile", "web: yarn start\n", "Yarn"),
        (PNPM, "Taskfile.yml", "tasks:\n  build:\n    cmds:\n      - yarn build\n", "Yarn"),
        (PNPM, "package.json", '{"scripts": {"all": "npm run lint && tsc"}}', "npm"),
        (UV, "Dockerfile", "FROM python\nRUN pip install --no-cache-dir -r requirements.txt\n", "pip"),
        (UV, "Makefile", "setup:\n\t$(VENV)/bin/python -m pip install -e '.[dev]'\n", "pip"),
        (("Test runner", "pytest"), "Makefile", "test:\n\tpython -m unittest discover\n", "unittest"),
        (("Background work", "Huey periodic task"), "a.py", "import schedule\n", "schedule"),
        (("Background jobs", "APScheduler"), "a.py", "import celery\n", "Celery"),
        (("Scheduled jobs", "Vercel Cron"), "a.ts", "import cron from 'node-cron'", "node-cron"),
        (
            ("IDs", "UUID v4 via gofrs/uuid"),
            "a.go",
            'package a\nimport "github.com/google/uuid"',
            "google/uuid",
        ),
    ],
)
def test_a_rival_is_seen(row, path, text, rival):
    assert found(row, path, text) == [rival]


@pytest.mark.parametrize(
    ("row", "path", "text"),
    [
        (STRIPE, "a.tsx", f'const a = <a href="{PAYPAL}">API</a>'),
        (STRIPE, "a.ts", f"const docsUrl = '{PAYPAL}'"),
        (STRIPE, "a.ts", f"// fetch('{PAYPAL}')"),
        (STRIPE, "a.ts", f"if (url.startsWith('{PAYPAL}')) skip()"),
        (STRIPE, "a.ts", f"const urls = ['{PAYPAL}', 'https://example.com']"),
        (STRIPE, "a.ts", f"const urls = ['https://example.com', '{PAYPAL}']"),
        (STRIPE, "a.py", f"HOSTS = [\n    'https://example.com',\n    '{PAYPAL}',\n]\n"),
        (STRIPE, "a.py", f"raise Error('{PAYPAL} is not supported')\n"),
        (STRIPE, "a.test.ts", f"nock('{PAYPAL}'); fetch('{PAYPAL}')"),
        (STRIPE, "a.ts", "fetch('https://api-m.paypal.com.example.org/')"),
        (STRIPE, "a.ts", "fetch('https://api.stripe.com/v1/charges')"),
        (CLAUDE, "a.ts", "x = { a: { url: 'https://api.groq.com' },\n b: { url: 'https://api.x.ai' } }"),
        (AXIOS, "a.ts", "store.fetch(id); refetch(); prefetch(a)"),
        (AXIOS, "a.ts", "export default { async fetch(request) { return null } }"),
        (AXIOS, "a.ts", "const { fetch } = useUsers()\nfetch(1)"),
        (AXIOS, "a.ts", "const r = await fetch(url)\nr.body.getReader()"),
        (AXIOS, "scripts/ping.ts", "await fetch(url)"),
        (("Data fetching", "TanStack Query, no raw fetch"), "a.ts", "const queryFn = () => fetch(url)"),
        (("Real-time", "Socket.IO"), "a.ts", "const help = 'new WebSocket(url)'"),
        (("Logging", "zap"), "mail/a.go", GO_LOG.format("mail", "Fatal")),
        (("Logging", "zap"), "main.go", GO_LOG.format("main", "Printf")),
        (("Logging", "No console.log"), "src/a.ts", "console.error('late')"),
        (("Logging", "pino"), "src/a.ts", "console.error(e)\nprocess.exit(1)"),
        (("HTML parsing", "BeautifulSoup"), "a.py", "BeautifulSoup(page, 'html.parser')\n"),
        (("Payments", "Adyen"), "A.cs", "class A { string k = Stripe.SecretKey; }"),
        (PNPM, "setup.sh", "npm i -g pnpm\nnpm install wrangler\nnpx tsc\nyarn --version\n"),
        (PNPM, "setup.sh", "echo 'do not npm install'\ncat <<EOF\nyarn add x\nEOF\n"),
        (PNPM, "setup.sh", "if command -v pnpm; then pnpm install; else npm install; fi\n"),
        (PNPM, "setup.sh", "tools=(yarn git)\ncase $1 in\n  yarn) exit 1 ;;\nesac\n"),
        (PNPM, "Makefile", "yarn: build\n# npm ci\nbuild:\n\tpnpm build\n"),
        (PNPM, "justfile", "build:\n    #!/usr/bin/env python3\n    yarn = 1\n"),
        (UV, "Dockerfile", "FROM python\nRUN pip install -U pip uv && uv pip install -r requirements.txt\n"),
        (
            UV,
            "Dockerfile",
            "FROM python\nRUN uv export -o requirements.txt\nRUN pip install -r requirements.txt",
        ),
        (UV, "release.sh", "pip install build twine ruff\npip install dist/*.whl\n"),
        (("IDs", "ULID"), "a.py", "request_id = uuid.uuid4()\n"),
        (("IDs", "UUID v4"), "a.py", "id = uuid.uuid4()\n"),
        (STRIPE, "src/mocks/handlers.ts", f"http.post('{PAYPAL}', reply)"),
        (("Background jobs", "Celery"), "a.py", "from celery.schedules import crontab\n"),
        (("Background jobs", "BullMQ"), "a.ts", "import cron from 'node-cron'"),
        (("IDs", "UUID v4"), "a.go", 'package a\nimport "github.com/google/uuid"'),
    ],
)
def test_a_look_alike_is_let_be(row, path, text):
    assert found(row, path, text) == []


def test_each_means_of_the_platform_belongs_to_a_technology():
    catalog = built_in_catalog()
    claimed = {name for known in catalog.technology_ids() for name in catalog.technology(known).calls}
    assert claimed == {name for means in vocabulary("platform")["calls"].values() for name in means}


def test_a_call_of_the_chosen_service_is_a_use_of_it():
    before = {"mail.ts": "import { Resend } from 'resend'"}
    after = {"mail.ts": "fetch('https://api.resend.com/emails')"}
    assert violations("Email", "Resend", after, before) == []


def test_a_service_known_only_by_its_host_may_get_it_from_the_environment():
    before = {"files.ts": "const endpoint = 'https://a.r2.cloudflarestorage.com'"}
    after = {"files.ts": "const endpoint = process.env.ENDPOINT"}
    assert violations("Object storage", "Cloudflare R2", after, before) == []
