"""Every kind of rule. Only deriving loads this module: a cached rule needs none of it."""

from driftcheck.rules.kinds.api.kind import API
from driftcheck.rules.kinds.ban.kind import BAN
from driftcheck.rules.kinds.convention.kind import CONVENTION
from driftcheck.rules.kinds.naming.kind import NAMING
from driftcheck.rules.kinds.pattern.kind import AUTH, PATTERN
from driftcheck.rules.kinds.placement.kind import PLACEMENT
from driftcheck.rules.kinds.policy.kind import POLICY
from driftcheck.rules.kinds.schema.kind import SCHEMA
from driftcheck.rules.kinds.technology.kind import TECHNOLOGY
from driftcheck.rules.kinds.value.kind import VALUE

# In the order in which they read a row. What one claims or bans, the later ones leave alone.
KINDS = (PLACEMENT, POLICY, API, SCHEMA, AUTH, CONVENTION, BAN, NAMING, PATTERN, TECHNOLOGY, VALUE)
