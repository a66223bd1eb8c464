"""The ways to print a report. Each is a module here, with `render(report) -> str`."""

from importlib import import_module

from driftcheck.reports.model import Report

FORMATS = ("text", "json", "markdown", "sarif", "github")


def render(report: Report, name: str) -> str:
    text: str = import_module(f"driftcheck.reports.as_{name}").render(report)
    return text
