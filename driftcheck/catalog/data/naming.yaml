# What the naming rule knows. Phrases are compared without regard to case, hyphens and plurals.

styles:
  snake_case:
    shape: '[a-z\d]+(_+[a-z\d]+)*'
    phrases: [snake case, snakecase, lower snake case, lower snake, lowercase with underscores, lower case with underscores]
  UPPER_SNAKE_CASE:
    shape: '[A-Z\d]+(_+[A-Z\d]+)*'
    phrases: [upper snake case, upper snake, screaming snake case, screaming snake, screaming case, constant case, all caps,
      upper case, uppercase, uppercase with underscores, uppercase snake case, upper case with underscores]
  camelCase:
    shape: '[a-z\d][A-Za-z\d]*'
    phrases: [camel case, camelcase, lowercamelcase, lower camel case, lower camelcase]
  PascalCase:
    shape: '[A-Z][A-Za-z\d]*'
    phrases: [pascal case, pascalcase, uppercamelcase, upper camel case, upper camelcase, capwords, studlycaps]
  kebab-case:
    shape: '[a-z\d]+(-+[a-z\d]+)*'
    phrases: [kebab case, kebabcase, kebab, dash case, lowercase with hyphens, lowercase with dashes, lowercase hyphenated]

targets:
  functions: [function, func, fn]
  methods: [method]
  classes: [class, struct]
  types: [type, interface, enum, trait, type alias]
  variables: [variable, var, local, local variable]
  parameters: [parameter, param, argument]
  constants: [constant, const]
  components: [component]
  identifiers: [identifier, code]
  files: [file, filename, source file, module file]
  modules: [module]
  component files: [component file, component filename]
  other files: [non component, non component file, other file, utility file, util file, utility, util]
  folders: [folder, directory, dir]
  tables: [table]
  columns: [column]
  database: [db, database, sql, database identifier, db identifier]
  routes: [route, url, endpoint, url path, route path, endpoint path, api path, url segment, path segment]
  # Named things that the rule does not check. They are listed so that their style is not taken for another's.
  unchecked: [key, field, property, prop, attribute, json, payload, response, request, api, branch, event, hook, test, id, slug, env,
    environment, flag, option, command, css, selector, header, topic, queue, package, crate, schema, model, value, tool, config,
    member, variant, asset, wire, yaml, index, tag, label, metric, doc, action, message, param name]

# A target that stands for others, or for none.
stands_for: {identifiers: [functions, variables], database: [tables, columns], unchecked: []}
# Two targets side by side that make a third.
pairs: {files + components: component files, components + files: component files, files + other files: other files,
  other files + files: other files, database + tables: tables, database + columns: columns,
  tables + columns: columns, functions + components: components, components + functions: components,
  unchecked + routes: routes}
# What a target means under a subject about files.
under_files: {components: component files, modules: files, identifiers: files, files: files, component files: component files,
  other files: other files, folders: folders}
# The targets whose names are among another's, so that their style is allowed there too.
within: {files: [component files, other files, modules], functions: [methods], variables: [constants]}
capitalised: [classes, types, components, modules]
# Alone under a subject about naming, these are for functions and variables.
styles_of_identifiers: [snake_case, camelCase]

concepts:
  # Words that may stand beside a style or a target without narrowing it.
  filler: [new, use, using, name, named, naming, convention, style, case, casing, throughout, react, vue, svelte, postgres, postgresql,
    public, source, top, level, global, rest, http, format, consistent, consistently, strict, standard, follow, per, module level, descriptive]
  and: ["+"]
  example: [e.g., like, such as]
subjects: [naming, name, casing, case, convention, style, identifier]
# Under one of these, the name of a style guide stands for its conventions.
preset_subjects: [naming, name]

presets:
  - phrases: [pep 8, pep8]
    ecosystem: python
    conventions: {functions: snake_case, methods: snake_case, classes: PascalCase}

# The styles that a language's own conventions give its functions and variables, and its files. A row that names no
# language is about those where its style is at home, if the repository has one.
at_home:
  code:
    snake_case: [python, rust, ruby]
    camelCase: [js, go, jvm, php, swift]
    PascalCase: [dotnet, go]
  files:
    snake_case: [python, rust, ruby, go]
    kebab-case: [js]
    camelCase: [js]
    PascalCase: [js, jvm, dotnet, php, swift]
# Languages that prescribe how a file or folder is named.
fixed_file_styles: {python: snake_case, rust: snake_case, jvm: PascalCase, dotnet: PascalCase, php: PascalCase, swift: PascalCase}
# Where the case of the first letter says whether a name is exported, camelCase and PascalCase are one style.
exported_by_capital: [go]
# Where constants are named as variables are, a style for constants holds only if the row names the language.
plain_constants: [go]
# Where a source file is called a module.
files_are_modules: [python, rust]

# Types of file in which `possible_names` sees the definitions without a parser.
skimmed_files: [python]
# Enough of Python's syntax for that.
python_hints:
  functions: '\bdef\s+(\w+)'
  methods: '\bdef\s+(\w+)'
  classes: '\bclass\s+(\w+)'
  constants: '(?m)^[ \t]*(\w+)[ \t]*(?::[^=\n]*)?=[ \t]*[\d"''rb]'
  variables: '\b(\w+)(?=[ \t]*(?:[:,]|=(?!=)| in ))'
  parameters: '\b(\w+)(?=\s*[:,=)])'
# Files that only describe names which are given elsewhere.
declaration_files: [.d.ts, .pyi]
# Where fields are often named by a wire format, and so are no variables.
wire_fields: [python, js]
# The code before a string that is the path of a route.
serving: '(?:(?:\b(?:app|r|e|mux|bp|server|fastify|\w*[rR]outer)\.|@\w+\.)(?i:get|post|put|patch|delete|route|handle|handlefunc|use|group)|@\w+Mapping|Route::\w+)\($'
# Files that are no source code, but may name tables.
schema_suffixes: [sql, prisma]
# A file can give such a name only if it holds one of these.
signs: {tables: [table, "@@map"], columns: [table, column, "@map"], routes: ['"/', "'/"]}

# Files that may hold a component.
markup_suffixes: [tsx, jsx, vue, svelte, astro]
# `ui/` is named by the kit that was copied into it.
component_folders: '(?:^|/)components/(?!ui/)'
# Files in those folders that are no components.
beside_components: 'index$|use[A-Z-]|utils?$|columns$|types$'
# Functions that may return markup, and are no components.
helper_names: '(?:render|use|with|get|create|make|build|format)[A-Z]'
# A JavaScript function may have a capital in such a file, or with such a sign in its body.
capitalised_functions:
  files: [.jsx, .tsx, .decorator.ts]
  signs: '</|/>|\bthis\.\w+ =|Decorator|SetMetadata|createElement|\buse[A-Z]'
hook_files: 'use[A-Z]'
# Pages are named by their URL.
page_folders: '(?:^|/)(?:pages|routes)/'

# Regular expressions for the names that a language or a framework dictates.
dictated:
  python: '(async)?(setUp|tearDown|SetUp|TearDown)\w*|assert[A-Z]\w*|(visit|leave|depart)_\w+|do_[A-Z]+|maxDiff|longMessage|
    Meta|Config|revision|down_revision|branch_labels|depends_on|app_name|default_app_config|pytest_plugins|[A-Z]\d?(_\w+)?'
  js: 'GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ALL|constructor|UNSAFE_\w+|toString|toJSON|valueOf|render|component(Did|Will)\w+|
    shouldComponentUpdate|getDerivedState\w+|get(ServerSide|Static|Initial)(Props|Paths)|generate(Metadata|StaticParams|Viewport|Sitemaps)|
    ng[A-Z]\w+|\w+Callback|use[A-Z]\w*|dynamic|dynamicParams|revalidate|runtime|fetchCache|preferredRegion|maxDuration|prerender|ssr|csr|
    trailingSlash|alt|contentType|experimental_ppr|unstable_\w+'
  go: '(Test|Benchmark|Example|Fuzz)\w*|main|init'
  jvm: 'serialVersionUID|main'
  php: 'setUp\w*|tearDown\w*'
  rust: main
  ruby: '[A-Z][A-Z\d_]*'
  dotnet: '\w+_(Click|Load|Changed)'
  swift: 'test\w*|init|deinit'
dictated_marks: [override, overrides, Override, declare, extern, native, no_mangle, export_name, non_snake_case, Composable, Test, Fact]
# Base classes that dictate no names beyond those above. Any other base from outside the file may.
plain_bases: [object, ABC, Protocol, Generic, Exception, ValueError, RuntimeError, BaseModel, BaseSettings, Model, Base, SQLModel,
  DeclarativeBase, TestCase, IsolatedAsyncioTestCase, Error]
dictated_files: '(_app|_document|_error|_layout|_middleware|not-found|global-error|(opengraph|twitter)-image|apple-icon|\w+-env|
  App|setupTests|setupProxy|reportWebVitals|Gruntfile|gatsby-\w+|service-worker|instrumentation-client|entry-(client|server))'
