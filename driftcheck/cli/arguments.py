"""Argument parsing that commands share."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from functools import partial
from types import ModuleType
from typing import NoReturn

from driftcheck.basics.errors import DriftcheckError


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # argparse would exit with 2, which here means "blocked".
        raise DriftcheckError(f"{message}. See `{self.prog} --help`.")


def run_command(name: str, command: ModuleType, words: list[str]) -> int:
    """A command's docstring is its help: a description, then a blank line, then examples."""
    description, _, examples = (command.__doc__ or "").partition("\n\n")
    parser = _Parser(
        prog=f"driftcheck {name}",
        description=description,
        epilog=examples,
        # An abbreviation that works today could become ambiguous with the next new flag.
        allow_abbrev=False,
        # Without a width, argparse imports shutil to ask the terminal.
        formatter_class=partial(RawDescriptionHelpFormatter, width=100, max_help_position=30),
    )
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_args(words))
    except Exception as error:
        if not hasattr(command, "on_failure"):
            raise
        status = command.on_failure(error)
    return status


def add_decisions(parser: ArgumentParser) -> None:
    text = "a decisions file or folder, in place of the usual ones; repeatable"
    parser.add_argument("--decisions", metavar="PATH", action="append", default=[], help=text)


def add_discover(parser: ArgumentParser) -> None:
    text = "also read AGENTS.md, CLAUDE.md, rule files and the active plans of planning workflows"
    parser.add_argument("--discover", action="store_true", help=text)


def add_loop(parser: ArgumentParser) -> None:
    parser.add_argument("--loop", metavar="DIR", help="the loop folder, in place of the newest live one")


def add_format(parser: ArgumentParser, formats: Sequence[str] = ("text", "json")) -> None:
    parser.add_argument("--format", choices=formats, default="text", help="how to print the result")
