"""The two ways in which driftcheck fails to do its job."""

from collections.abc import Callable


class DriftcheckError(Exception):
    """No verdict is possible. The message names the cause and, where there is one, the way out."""


class Unreadable(Exception):
    """One file cannot be inspected. The run goes on, and lists the file with this message."""


OnFault = Callable[[DriftcheckError], None]


def raise_fault(fault: DriftcheckError) -> None:
    raise fault
