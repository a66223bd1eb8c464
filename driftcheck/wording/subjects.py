"""What a row's subject says: what the row is about, and where it holds."""

import re

from driftcheck.basics.paths import named_paths
from driftcheck.catalog.lookup import Catalog
from driftcheck.wording.cues import ecosystems_among, words
from driftcheck.wording.mentions import Topic
from driftcheck.wording.model import Scope
from driftcheck.wording.roles import roles_named, words_beside_roles
from driftcheck.wording.scopes import area_among
from driftcheck.wording.tokens import is_path, tokenise


def topic_of(subject: str, catalog: Catalog) -> Topic:
    if not subject:
        return Topic()
    keys = {token.key for token in tokenise(subject)}
    technical = not keys.isdisjoint(words("technical_subjects"))
    foreign = not keys.isdisjoint(words("foreign_subjects"))
    return Topic(*roles_named(subject, catalog), technical, foreign)


def scope_of_subject(subject: str, catalog: Catalog) -> Scope:
    tokens = tokenise(subject)
    keys = [token.key for token in tokens]
    paths = [token.text for token in tokens if is_path(token.text) and token.text[0] not in "/~"]
    # "State (Server)" is server state, and "Testing (Frontend)" is frontend testing.
    in_plain_order = re.sub(r"^([^()]*)\(([^()]*)\)$", r"\2 \1", subject)
    scope = Scope(
        tests=not words("scopes", "tests").isdisjoint(keys),
        paths=named_paths(paths),
        ecosystems=ecosystems_among(keys),
        area=area_among(words_beside_roles(in_plain_order, catalog)),
    )
    if any(scope):
        return scope._replace(text=subject)
    return scope
