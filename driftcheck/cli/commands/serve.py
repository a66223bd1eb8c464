"""Answer `check` over HTTP: POST /check, GET /decisions and GET /health.

examples:
  driftcheck serve
  curl -d '{"proposal": "move the cart to Redux"}' http://127.0.0.1:3002/check
  driftcheck serve --port 8080 --allow-origin http://localhost:5173
"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from driftcheck import api
from driftcheck.basics.errors import DriftcheckError
from driftcheck.cli.arguments import add_decisions
from driftcheck.cli.output import show


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on; there is no authentication")
    add("--port", type=int, default=3002, help="default 3002; 0 picks a free one")
    add(
        "--allow-host", metavar="NAME", action="append", default=[], help="another Host to answer; repeatable"
    )
    add(
        "--allow-origin",
        metavar="URL",
        action="append",
        default=[],
        help="a web page that may call; repeatable",
    )
    add_decisions(parser)


def run(args: Namespace) -> int:
    try:
        from driftcheck.server import build_app, listen, serve
    except ModuleNotFoundError as error:
        raise DriftcheckError(f"`serve` needs {error.name}. Install the extra: driftcheck[serve]") from None
    api.require_decisions(".", decisions=args.decisions)  # now, and not at the first request
    app = build_app(".", args.decisions, [args.host, *args.allow_host], args.allow_origin)
    listener = listen(args.host, args.port)
    host = f"[{args.host}]" if ":" in args.host else args.host
    show(f"Listening on http://{host}:{listener.getsockname()[1]}")
    with suppress(KeyboardInterrupt):
        serve(app, listener)
    return 0
