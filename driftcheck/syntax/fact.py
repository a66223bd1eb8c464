"""The one shape in which inspectors say what a file uses."""

from typing import NamedTuple


class Fact(NamedTuple):
    """One thing that a file uses. The kinds that the catalogue can identify, and their names:

    import   the full path: `aiohttp.web`, `.models.User`, `zustand/middleware`, `./ui`, `tokio::net`
    package  a declared dependency, by its real name
    image    a container image without registry or tag
    url      a connection URL's scheme
    host     the host and path of a web address that is called: `api.stripe.com/v1/charges`
    call     a means that is built into the platform, by its name in platform.yaml: `WebSocket`
    setting  one of the forms in docs/catalogue.md, such as `tool:ruff`
    file     the file's own path

    Besides these:

    runtime  `python`, `node`, `go`, `java` and so on, with the version as its detail
    module   the name under which a manifest publishes the project's own code
    problem  why the file was read only in part; the other facts are what could be made out

    These tie one manifest to another, and `evidence/manifests.py` follows them:

    include    the path of a file that goes on with the manifest; the detail is the reader that it needs
    pin        a package's version, which holds only where some manifest declares the package
    inherited  the key by which a manifest takes a dependency from another's pin, which `binds` that key
    platform   a list of versions that is imported whole, such as a Maven BOM
    variable   a name with its value as the detail. A version that refers to it is written `${name}`
    export     the file looks like a tool's list of all that another manifest needs
    """

    kind: str
    name: str
    line: int | None = None
    ecosystem: str = ""
    detail: str = ""  # a package's version requirement, an image's tag
    binds: tuple[str, ...] = ()  # the local names that an import gives; a package's alias
    development: bool = False  # a package that only tests and tools need
    type_only: bool = False  # an import that only a type checker follows
