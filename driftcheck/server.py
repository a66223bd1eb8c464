"""`check` over HTTP. It needs the `serve` extra."""

import json
import socket
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from driftcheck import __version__, api
from driftcheck.basics.errors import DriftcheckError
from driftcheck.proposals.rendering import result_data
from driftcheck.proposals.run import BadProposal, what_of
from driftcheck.reports.phrases import shown

MAX_BODY_BYTES = 1_000_000
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def build_app(
    folder: str, decisions: Sequence[str], hosts: Sequence[str], origins: Sequence[str]
) -> Starlette:
    """The decisions are read for each request, so edits show at once."""

    async def check(request: Request) -> Response:
        proposal = _proposal_in(await _body(request))
        return await _answer(lambda: result_data(api.check(proposal, folder, decisions=decisions)))

    async def listing(request: Request) -> Response:
        return await _answer(lambda: _decisions(folder, decisions))

    async def health(request: Request) -> Response:
        return _json({"status": "ok", "version": __version__})

    allowed = [origin.rstrip("/") for origin in origins]
    return Starlette(
        routes=[
            Route("/check", check, methods=["POST"]),
            Route("/decisions", listing),
            Route("/health", health),
        ],
        middleware=[
            Middleware(_OwnCallersOnly, hosts=[*_LOOPBACK, *map(_host_of, hosts)], origins=allowed),
            Middleware(
                CORSMiddleware, allow_origins=allowed, allow_methods=["GET", "POST"], allow_headers=["*"]
            ),
        ],
        exception_handlers={HTTPException: _refusal},
    )


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise DriftcheckError(f"cannot listen on {host} port {port}: {error}") from None


def serve(app: Starlette, listener: socket.socket) -> None:
    uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off")).run([listener])


class _OwnCallersOnly:
    """Any web page can reach a local port: from its own origin, or under a name that it points here."""

    def __init__(self, app: ASGIApp, hosts: Sequence[str], origins: Sequence[str]) -> None:
        self._app, self._hosts, self._origins = app, hosts, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        host, origin = headers.get("host", ""), headers.get("origin")
        app = self._app
        if _host_of(host) not in self._hosts:
            app = _json({"error": "this Host is not allowed; see --allow-host"}, 403)
        elif origin not in (None, f"http://{host}", *self._origins):
            app = _json({"error": "this Origin is not allowed; see --allow-origin"}, 403)
        await app(scope, receive, send)


def _host_of(authority: str) -> str:
    try:
        return urlsplit(f"//{authority}").hostname or authority
    except ValueError:
        return authority


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise HTTPException(413, f"the body is larger than {MAX_BODY_BYTES:,} bytes")
    except ClientDisconnect:
        raise HTTPException(400, "the body was cut short") from None
    return body


def _proposal_in(body: bytes) -> str:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        raise HTTPException(400, "the body is not JSON") from None
    if not isinstance(fields, dict) or not isinstance(proposal := fields.get("proposal"), str):
        raise HTTPException(422, 'the body must be {"proposal": "..."}')
    return proposal.encode(errors="replace").decode()


async def _answer(work: Callable[[], dict[str, Any]]) -> Response:
    try:
        return _json(await run_in_threadpool(work))
    except BadProposal as error:
        return _json({"error": str(error)}, 400)
    except DriftcheckError as error:
        return _json({"error": str(error)}, 503)


def _decisions(folder: str, named: Sequence[str]) -> dict[str, Any]:
    plan = api.read_plan(folder, decisions=named)
    rows = []
    for row in plan.rows:
        decision = shown(row.decision)
        why = decision.rationale or None
        rows.append({"id": decision.id, "what": what_of(decision), "why": why, "active": decision.active})
    return {"schema": 1, "decisions": rows, "warnings": plan.warnings}


def _refusal(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = _json({"error": error.detail}, error.status_code)
    response.headers.update(error.headers or {})
    return response


def _json(document: dict[str, Any], status: int = 200) -> Response:
    return Response(json.dumps(document), status, media_type="application/json")
