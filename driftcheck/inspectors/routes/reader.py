"""The inspector that gives the routes of one file."""

from itertools import chain

from driftcheck.catalog.file_types import language_of
from driftcheck.changes.model import Source
from driftcheck.inspectors.routes.declared import controller_routes, file_routes, url_patterns
from driftcheck.inspectors.routes.inputs import body_models
from driftcheck.inspectors.routes.model import Route, RouteFile
from driftcheck.inspectors.routes.routers import RouterFollower
from driftcheck.inspectors.routes.view_classes import view_classes
from driftcheck.syntax.tree import tree_of


def read_routes(source: Source) -> RouteFile:
    tree = tree_of(source)
    ecosystem = language_of(source.path).ecosystem
    file = RouterFollower(ecosystem).read(tree)
    routes = [*controller_routes(tree, ecosystem), *file_routes(source.path, tree)]
    mounts = []
    classes = {}
    if ecosystem == "python":
        classes = view_classes(tree)
        file = file._replace(models=tuple(body_models(tree)))
        for found in chain(url_patterns(tree), *classes.values()):
            if isinstance(found, Route):
                routes.append(found)
            else:
                mounts.append(found)
    owners = [route.router for route in routes] + [mount.parent for mount in mounts]
    return file._replace(
        routes=(*file.routes, *routes),
        mounts=(*file.mounts, *mounts),
        prefixes=dict.fromkeys([*owners, *classes], "") | file.prefixes,
        classes=frozenset(classes),
    )
