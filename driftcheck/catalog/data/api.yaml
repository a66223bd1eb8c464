# The API stability kind.

# grammar.yaml has the concepts that all kinds share.
concepts:
  api: [api, public interface, public surface, public contract, existing interface, existing surface, api contract, api surface]
  routes: [endpoint, route, url, http contract, http interface, http surface, rest contract, rest interface, rest surface,
    paths and methods, routes and methods, urls and methods, openapi, openapi spec, openapi specification, openapi contract,
    openapi schema, openapi document, openapi file, swagger, swagger spec, api spec, api specification]
  exports: [sdk, export, public function, public method, public class, public type, public symbol, public name, public item, public export,
    public signature, public member, exported function, exported method, exported class, exported type, exported symbol, exported name,
    exported identifier, exported interface, exported surface, exported signature, package interface, package surface, library interface,
    library surface, module interface, module surface, crate interface, function signature, method signature, existing signature,
    call signature]
  signature: [signature, required parameter, required argument, required param, required arg]
  # Words that tell which sort of API is meant.
  http: [http, rest, restful, web, json api, backend, server]
  library: [library]
  code: [package, crate, module, exported, function, method, class, import, symbol]
  # APIs whose breaks the check cannot see.
  unseen: [graphql, grpc, trpc, protobuf, proto, cli, command line, websocket, mcp, abi, ffi, java, kotlin, ruby, php, swift, "c#", soap]
  callers: [caller, consumer, client, user, downstream, downstream code, existing code, calling code, client code, user code, call site,
    call, their code, integration, dependent, old code, anyone, anybody]
  break: [break, breaking, broken, breakage, incompatible, incompatibility, backward incompatible, bc break, api break]
  change: [change~, alter~, modify~, modification, touch~, remove~, removal, rename~, delete~, deletion, drop~, reorder~, edit~, update~,
    affect~]
  compatible: [backward compatible, backward compatibility, backward compat, back compatible, back compatibility, back compat, backcompat,
    source compatible, source compatibility, non breaking, nonbreaking, api compatibility, api compatible, api stability, api freeze,
    stay~ compatible, remain~ compatible, keep compatibility, maintain~ compatibility, preserve~ compatibility, fully compatible,
    drop in, drop in compatible, bc]
  compatibility: [compatibility, compat, compatible, stability]
  frozen: [frozen, freeze, locked, fixed, final, immutable, stable, unchanged, unmodified, unaffected, untouched, intact, identical,
    the same, as is, as it is, as they are, as before, alone, off limits, set in stone, preserve~, working, valid,
    still work, continue to work, continue working, work unchanged, work as before, sacred]
  additive: [additive, add only, only add, addition, only addition, addition only, extend only, only extend, append only, only grow]
  add: [add~, gain~, extend~, grow]
  major: [major, new version, next version, version bump]
  goes: [go in, go to, go into, go under, goes in, goes to, wait for, wait, belong in]
  # Exceptions that the check makes by itself.
  spared: [private, internal, new, deprecated, deprecation, optional]
  # One of these takes a promise back, or shows it to be about something else.
  veto: [unstable, waived, will be frozen, to be frozen, no longer, compatible with python, compatible with node, compatible with go,
    compatible with rust, compatible with typescript, compatibility layer, compatibility shim, compatibility wrapper, compatibility mode,
    compatibility alias, compatibility test, backward compatibility layer, backward compatibility shim, backward compatible with python,
    backward compatible with node, backward compatible with go, backward compatible with rust, backward compatible with typescript,
    third party api, third party sdk, external api, upstream api, vendor api, vendor sdk, api key, api token, api client, api call, api doc,
    api version, api response, api error, api request, api layer, api url, api mock, api gateway, sdk version, stable api, stable sdk,
    stable endpoint, frozen dataclass, frozen object, frozen model, frozen at, locked at, locked to, locked behind, locked down, route guard,
    csv export, pdf export, data export, excel export]
  until: [for v1, for v2, for 1 x, for 2 x, in minor, in a minor, in patch, in a patch, without a major, without a deprecation,
    without deprecation, without a version bump, within, across, through, per]
  filler: [existing, current, currently, public, published, core, main, external, old, previous, prior, released, contract, surface,
    interface, path, name, type, parameter, param, argument, arg, field, default, semver, semantic versioning, versioning, evolution,
    design, style, scope, strategy, promise, constraint, approach, goal, commitment, line, patch, minor, introduce~, ship~,
    "%", able, upgrade~, what, which, anything, everything, today, work, run, shape, behaviour, behavior, version, already, expose~, guarantee~, treat~]

# Folders and files whose code nobody imports from outside.
private_folders: [internal, _internal, private, examples, example, _examples, samples, demo, demos, docs, doc, docs_src, scripts,
  script, bin, cmd, bench, benchmark, playground, sandbox, experimental, e2e, .github, management]
# Private at a project's root, but ordinary names within a package.
private_roots: [tools, tasks, build, hack, ci, xtask, website, www, notebooks]
private_files: [setup.py, manage.py, noxfile.py, tasks.py, fabfile.py, conf.py, wsgi.py, asgi.py, __main__.py, main.py, cli.py, settings.py]
build_folders: [dist, build, lib, out, esm, cjs, es, umd, types, typings]

# Modules that go by the name of their folder.
folder_modules: [__init__]
# How a handler reads the parameter NAME from the request itself.
read_by_hand: '(?:params|headers|cookies|GET|getParameter|getHeader)(?:\.get)?[(\[]["'']NAME["'']'
# Finds the major version, as its only group that matches, in the `version_files` of languages.yaml. Before 1.0 that is `0.4`.
major_version: '(?m)^\W*version\W*[=:]\s*["'']?(0\.\d+|\d+)|^module \S+/v(\d+)'

python:
  special_methods: [__init__, __call__, __iter__, __aiter__, __next__, __anext__, __enter__, __exit__, __aenter__, __aexit__,
    __getitem__, __setitem__, __delitem__, __len__, __contains__]
  properties: [property, cached_property, setter, getter, deleter, hybrid_property, classproperty]
  called_by_framework: [route, get, post, put, patch, delete, websocket, api_route, command, group, callback, fixture, validator,
    field_validator, model_validator, root_validator, field_serializer, receiver, listens_for, errorhandler, exception_handler,
    middleware, on_event, before_request, after_request]
  # Parts of the names of decorators that change how a function is called.
  reshaping: [inject, kwarg, renam, alias, pass_, dispatch, deprecate_, deprecated_param, with_, provide]
  records: [dataclass, define, frozen, NamedTuple, BaseModel, TypedDict, Struct]
  settings: [Meta, Config, model_config]
  private_values: [TypeVar, ParamSpec, TypeVarTuple, getLogger, get_logger, compile]
  dynamic: ["globals().update", "globals()[", "sys.modules[__name__]", "lazy_loader"]
  # Bases from outside that bring no members of their own.
  empty_bases: [object, ABC, Generic, Protocol, Exception, ValueError, RuntimeError, TypeError, KeyError, Enum, IntEnum, StrEnum,
    Flag, IntFlag, NamedTuple, TypedDict, BaseModel, str, int]

# A parameter of the first type may become the second, and callers still compile.
wider_types:
  - ['&String', '&str']
  - ['&PathBuf', '&Path']
  - ['&Vec<(.*)>', '&[\1]']
  - ['&mut ?(.*)', '&\1']
  - ['self', '&self']
  - ['chan (.*)', '<-chan \1']
  - ['chan (.*)', 'chan<-\1']
go_interfaces: [any, Reader, Writer, ReadCloser, WriteCloser, ReadWriter, Stringer, Handler, FS, TB]
