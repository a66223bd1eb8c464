"""API stability: what callers could use at the baseline must still work."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from driftcheck.basics.text import listed
from driftcheck.rules.model import Context, Example, Judgement, Rule

if TYPE_CHECKING:
    from driftcheck.evidence.evidence import Evidence
    from driftcheck.wording.model import Reading


class StableApi(NamedTuple):
    code: bool  # judges what a library exports
    routes: bool  # judges HTTP routes
    inferred: bool = False  # the row says neither, so a service answers for its routes alone
    names: tuple[str, ...] = ()  # only these paths, packages, symbols or URL prefixes
    excepted: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()  # words that narrow the row if the project has such a part: "orders", "v1"
    ecosystems: tuple[str, ...] = ()
    spares_deprecated: bool = False
    until_major: bool = False  # a new major version may break

    @property
    def kind(self) -> str:
        return "api"

    @property
    def summary(self) -> str:
        what = ["public functions, classes and parameters"] * self.code + ["HTTP routes"] * self.routes
        where = f" of {listed([f'`{name}`' for name in self.names])}" if self.names else ""
        but = f", except {listed([f'`{name}`' for name in self.excepted])}" if self.excepted else ""
        return f"No break in the {', or the '.join(what)}{where}{but}"

    def judge(self, evidence: Evidence) -> Judgement:
        # Only a file that existed can break anything.
        if not any(file.before for file in evidence.files):
            return Judgement()
        from driftcheck.rules.kinds.api.judge import judge

        return judge(self, evidence)


def derive(reading: Reading, context: Context) -> Iterable[Rule]:
    from driftcheck.rules.kinds.api.wording import read_promise

    promise = read_promise(reading)
    return [StableApi(**promise)] if promise else []


EXAMPLES = (
    Example(
        "Public API",
        "No breaking changes",
        before={"shop/prices.py": "def total(items, tax=0):\n    return sum(items) + tax\n"},
        bad={"shop/prices.py": "def total(items, currency, tax=0):\n    return sum(items) + tax\n"},
        good={"shop/prices.py": "def total(items, tax=0, currency=None):\n    return sum(items) + tax\n"},
    ),
    Example(
        "REST API",
        "Existing endpoints stay as they are",
        before={"server.js": "const app = express()\napp.get('/orders/:id', show)\n"},
        bad={"server.js": "const app = express()\napp.get('/order/:id', show)\n"},
        good={"server.js": "const app = express()\napp.route('/orders/:orderId').get(show).put(save)\n"},
    ),
)
