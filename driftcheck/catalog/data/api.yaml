# The API stability kind. Patterns are regular expressions over lower-case text, matched on whole words.

wording:
  topic: >-
    apis?|sdk|endpoints?|routes?|urls|public (?:\w+ )?(?:interfaces?|surface|contracts?|functions?|methods?|classes|types|symbols|names|exports|items)|exported (?:\w+ )?(?:functions?|methods?|classes|types|symbols|names|identifiers|interfaces?|surface)|(?:package|library|module|crate|existing) (?:interface|exports|surface)|exports|(?<=function )signatures?|(?<=method )signatures?|(?<=public )signatures?|(?<=existing )signatures?|(?<=exported )signatures?|(?:http|rest) (?:contract|interface|surface)
  # What may follow the topic in a subject.
  aspects: >-
    stability|compatibility|compat|backwards?|contracts?|surface|policy|changes?|evolution|versioning|freeze|design|style|scope|strategy|guarantees?|promise|signatures?|paths|and|breaking
  # Subjects that leave it to the choice to say what is meant.
  neutral_subjects: >-
    (?:backwards? |back )?compat(?:ibility)?|stability|breaking changes?|versioning|semver|semantic versioning|releases?|refactor(?:ing)?|scope|constraints?|change|policy|strategy|approach|rules?|goal|type|guarantee|promise|commitment|contract|library|package|crate|interface|and
  # Subjects that a bare "None" or "Required" answers.
  questions:
    - {subject: "breaking (?:api )?changes?|api (?:changes?|breaks)", answer: "no|none|never|zero|not (?:allowed|permitted|accepted)|forbidden|prohibited|disallowed|banned|avoid(?:ed)?|out of scope"}
    - {subject: "(?:backwards?|back|api) compat(?:ibility)?|api (?:stability|freeze)", answer: "yes|required|mandatory|strict|full|always|guaranteed|(?:must be )?(?:maintain|preserv)(?:e|ed)?|keep|kept"}
  # These need no topic where the subject is neutral.
  plain_promises:
    - '(?:no|zero|without|avoid|never (?:make|ship|introduce)|not (?:make|ship|introduce|allow)) (?:any )?(?:[\w`/.]+ ){0,2}?(?:breaking|incompatible)(?: [\w`/.]+){0,2}? changes?'
    - 'breaking (?:\w+ ){0,2}changes? (?:[\w`/.]+ ){0,5}?(?:forbidden|prohibited|banned|disallowed|not (?:allowed|permitted))'
    - 'breaking (?:\w+ )?changes? (?:are )?(?:allowed )?(?:only|requires?|needs?|go|goes|must go|wait)\b.*(?:major|new (?:\w+ )?version|v\d).*'
    - '(?:backwards?|back|source) compat(?:ible|ibility)?'
    - 'non breaking'
    - '(?:not|never) break (?:any |the |our )?(?:existing |current |downstream )?(?:callers|consumers|clients|users|imports|compatibility)'
  promises:
    - 'frozen|freeze|locked|keep working|unchanged|untouched|off limits|set in stone'
    - '(?:stays?|remains?|keep|kept|is|are|be)(?: [\w`/.]+){0,4}? (?:stable|the same|identical|intact|as is|as they are|as it is|compatible)'
    - '^stable(?= |$)(?! (?:\w+ )?(?:api|sdk|endpoint))|^stable public (?:api|interface)'
    - '(?:no|zero) (?:[\w`/.]+ ){0,3}?(?:changes?|breaks|breakage|removals?|renames)'
    - '(?:not|never|cannot) (?:be |to be )?(?:chang(?:e|ed)|break|broken|alter(?:ed)?|modif(?:y|ied)|remov(?:e|ed)|renam(?:e|ed)|touch(?:ed)?)'
    - '(?:no|nothing)(?: [\w`/.]+){0,3}? (?:removed|renamed|removing|renaming)'
    - 'additive|add only|only additions|additions only'
    - 'preserv(?:e|ed)(?= (?:the |all )?(?:existing|current|public)|$)'
  # Any of these in a sentence with a promise takes it back, or shows it to be about something else.
  vetoes:
    - '(?:no|not|without|drop|dropping|ignore|break|breaks|skip|abandon|nor)(?: (?:need|for|to|a|be|keep|maintain|maintaining|preserve|guarantee|any|fully|yet|of|strictly|require|promise|care|about|considered))* (?:(?:backwards?|back|api) compat\w*|frozen|stable|locked|freeze)'
    - '(?:compat\w*|stability|freeze)(?: is| are)? (?:not|no longer|optional|lifted|dropped|best effort|waived)'
    - 'unstable|(?:where|when|if|as far as) (?:possible|feasible|practical)|best effort|try to|prefer|ideally|mostly|(?:after|once|from) (?:v?\d|the|we)[\w.]*|will be frozen|to be frozen'
    - 'compat\w* with (?:python|node|go|rust|typescript|ie|browsers?)'
    - 'compat\w* (?:layer|shims?|wrappers?|mode|alias(?:es)?|tests?)|(?:third party|external|upstream|vendor)(?: \w+)? (?:apis?|sdk)'
    - '(?:api|sdk) (?:keys?|tokens?|clients?|calls?|docs|version|responses?|errors?|requests?|layer|urls?|base|mocks?|gateway)'
    - '(?:frozen|locked) (?:dataclass\w*|objects?|models?|at|to|behind|down)|route (?:guards?|handlers? return)|(?:csv|pdf|data|excel) exports'
  # A sentence that says this anywhere in the row leaves nothing to hold.
  permissions: >-
    breaking (?:\w+ )?changes (?:are )?(?:allowed|ok|okay|fine|acceptable|permitted|expected)(?! only)|break freely|free to break
  # Exceptions that the check makes by itself.
  exceptions: 'private|internals?|additions?|additive|new|approval|sign off|major|version bump|deprecat\w*|adr|optional'
  http: 'http|rest|restful|endpoints?|routes?|urls?|web api|json api|backend api|server api'
  code: >-
    library|sdk|package|crate|modules?|exports|exported|functions?|methods?|signatures?|classes|imports?|symbols|python|typescript|rust|go
  # APIs whose breaks the check cannot see.
  unseen: 'graphql|grpc|trpc|protobuf|proto|cli|command line|websockets?|mcp|abi|ffi|java|kotlin|ruby|php|swift|c#|soap'
  known: >-
    refactor|exported|callers|consumers|clients|users|downstream|public|http|rest|restful|web|json|backend|server|library|package|crate|module|python|typescript|ts|js|javascript|rust|go|semver|patch|minor|release|releases|line|surface|contract|paths|methods|signatures|functions|classes|types|names|parameters|extend|optional|fields|additions|compatibility|stability|published|core|main|external|remove|rename|removed|renamed|renames|renaming|removals|breaking

# Folders and files whose code nobody imports from outside.
private_folders: [internal, _internal, private, examples, example, _examples, samples, demo, demos, docs, doc, docs_src, scripts,
  script, bin, cmd, bench, benchmark, playground, sandbox, experimental, e2e, .github, management]
# Private at a project's root, but ordinary names within a package.
private_roots: [tools, tasks, build, hack, ci, xtask, website, www, notebooks]
private_files: [setup.py, manage.py, noxfile.py, tasks.py, fabfile.py, conf.py, wsgi.py, asgi.py, __main__.py, main.py, cli.py, settings.py]
build_folders: [dist, build, lib, out, esm, cjs, es, umd, types, typings]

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
