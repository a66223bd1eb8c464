"""Add driftcheck's hooks to an agent's settings. All else in the file is kept, and so are their options.

examples:
  driftcheck install claude
  driftcheck install codex --strict --revert
  driftcheck install codex --no-revert        keep --strict, and drop --revert
  driftcheck install gemini --scope user      for every project that has decisions
"""

from argparse import ArgumentParser, Namespace

from driftcheck import api
from driftcheck.agents.clients import client_named
from driftcheck.agents.install import install
from driftcheck.cli.commands.hook import add_hook_options, given_options
from driftcheck.cli.output import show_lines
from driftcheck.reports.phrases import discovery_hint


def add_arguments(parser: ArgumentParser) -> None:
    add_hook_options(parser)
    add_scope(parser)


def add_scope(parser: ArgumentParser) -> None:
    text = "the settings that the project shares (the default), yours in this project, or yours everywhere"
    parser.add_argument("--scope", choices=("project", "local", "user"), default="project", help=text)
    parser.add_argument("--user", dest="scope", action="store_const", const="user", help="--scope user")


def run(args: Namespace) -> int:
    client = client_named(args.agent)
    done = install(".", args.agent, args.scope, given_options(args))
    lines = [f"The hooks for {client.LABEL} are {'now' if done.changed else 'already'} in {done.path}."]
    if done.former_command and done.changed:
        lines.append(f"They replace your earlier ones and their timeouts, and run `{done.command}`.")
        if done.former_command != done.command:
            lines.append(f"It was `{done.former_command}`.")
    if done.program != "driftcheck" and args.scope == "project":
        lines.append(
            f"They run {done.program}, which teammates will not have. "
            "To share them, put driftcheck on PATH with pipx or uv, and install again."
        )
    if hint := discovery_hint(api.undiscovered_files(".")):
        lines.append(hint)
    show_lines([*lines, f"Next: {client.TRUST}", "`driftcheck doctor` checks the set-up."])
    return 0
