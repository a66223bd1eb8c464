"""Checks that the code a coding agent writes still agrees with the decisions it locked.

The names in `__all__` are the whole public API.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from driftcheck.api import check, verify
    from driftcheck.basics.errors import DriftcheckError
    from driftcheck.proposals.model import CheckResult, Conflict
    from driftcheck.reports.model import Finding, Report

__all__ = [
    "CheckResult",
    "Conflict",
    "DriftcheckError",
    "Finding",
    "Report",
    "__version__",
    "check",
    "verify",
]
__version__ = "0.1.0"

# Loaded on first use, because every run of the command imports this module too.
_HOMES = {
    "CheckResult": "proposals.model",
    "Conflict": "proposals.model",
    "DriftcheckError": "basics.errors",
    "Finding": "reports.model",
    "Report": "reports.model",
    "check": "api",
    "verify": "api",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'driftcheck' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"driftcheck.{_HOMES[name]}"), name)
