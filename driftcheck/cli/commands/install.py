"""Add driftcheck's hooks to an agent's settings. All else in the file is kept.

examples:
  driftcheck install claude
  driftcheck install codex --strict --revert
  driftcheck install gemini --scope user      for every project that has decisions
"""

from argparse import ArgumentParser, Namespace

from driftcheck.agents.clients import client_named
from driftcheck.agents.install import hook_command, own_program, settings_path
from driftcheck.agents.settings import add_hooks, installed_commands, read_settings
from driftcheck.basics.text import printable
from driftcheck.cli.commands.hook import add_hook_options, hook_options
from driftcheck.cli.output import show


def add_arguments(parser: ArgumentParser) -> None:
    add_hook_options(parser)
    add_scope(parser)


def add_scope(parser: ArgumentParser) -> None:
    text = "the settings that the project shares (the default), yours in this project, or yours everywhere"
    parser.add_argument("--scope", choices=("project", "local", "user"), default="project", help=text)
    parser.add_argument("--user", dest="scope", action="store_const", const="user", help="--scope user")


def run(args: Namespace) -> int:
    client, path, program = client_named(args.agent), settings_path(args.agent, args.scope), own_program()
    ours = client.settings(hook_command(program, args.agent, hook_options(args)))
    former, new = (dict(installed_commands(each)).get(client.STOP) for each in (read_settings(path), ours))
    changed = add_hooks(path, ours)
    lines = [f"The hooks for {client.LABEL} are {'now' if changed else 'already'} in {path}."]
    if former and changed:
        lines.append(f"They replace your earlier ones and their timeouts. It was `{former}`; it is `{new}`.")
    if program != "driftcheck" and args.scope == "project":
        lines.append(
            f"They run {program}, which teammates will not have. "
            "To share them, put driftcheck on PATH with pipx or uv, and install again."
        )
    show(
        "\n".join(map(printable, [*lines, f"Next: {client.TRUST}", "`driftcheck doctor` checks the set-up."]))
    )
    return 0
