# The words of dependency policies.

# grammar.yaml has the concepts that all kinds share.
concepts:
  packages: [dependency, dep, package, library, lib, crate, gem, third party code, third party module, third party import, 3rd party code,
    external module, external import, external code, go module, npm module, node module, pip install, npm install, requirement, 依赖, 依存,
    dependencias, dependências, abhängigkeiten]
  supply: [supply chain]
  standard: [stdlib, std lib, std, standard library, standard lib, standard module, built in, builtin, core module, 标准库, 標準ライブラリ]
  only: [仅, 只, 仅使用, 只使用, 只用, 仅用, nothing beyond, nothing outside, limited to, restricted to]
  outside: [external, third party, 3rd party, outside, npm, pip, pypi, cargo, maven, nuget, composer, non stdlib, direct]
  new: [new, another, additional, extra, more, further, fresh, addition, net new]
  # "No other dependencies" closes a list, where "no more dependencies" keeps what there is.
  other: [other, anything else, everything else, the rest]
  add: [add~, introduc~, introduce, install~, pull~ in, bring~ in, brought in, take on, taking on, adopt~, grow~, expand~, extend~, npm i,
    reach for, vendor~]
  change: [change~, touch~, modify~, edit~, alter~]
  frozen: [frozen, freeze, unchanged, untouched, as is, as it is, as they are, the same, is locked, are locked, locked down, is fixed,
    are fixed, is closed, is final, off limits]
  existing: [existing, current, currently, already, already installed, already added, we have, is installed, s installed, installed already,
    is there, on hand, present, today]
  # With what exists, these say "only".
  settle: [stick to, stick with, make do, make do with, work with, get by, reuse, re use, live with]
  runtime: [runtime, run time, production, prod, shipped]
  development: [dev, development, test, testing, build, build time, tooling, devdependencies]
  including: [even, including, incl, included, too, also, either]
  plus: [plus, "+"]
  except: [except, except for, exception, beyond, besides, other than, apart from, aside from, outside of, with the exception of]
  free: [free]
  closed: [nothing else, and nothing else, allow list, allowlist, allow listed, allowlisted, whitelist, white list, whitelisted]
  allowed: [approved]
  dropped: [dropped, lifted, "false"]
  policy: [policy, rule, set, list, budget, footprint, strategy, surface, management, change policy, count, tree, graph, entry]
  platform: [bun, deno, plain, vanilla, single, single file, script]
  filler: [use~, import~, depend~ on, rely~ on, ship~, take, one, anything, what, whatever, which, module, api, code, declared, listed,
    available, tool, app, application, layer, language, stack, tech, technology, constraint, scope, approach, portability, principle,
    packaging, distribution, architecture, guardrail, usage, built, build it, build with, exist, into, size, bundle, bundle size, weight,
    strict, involved, necessary, come, can, may, file, get]

# How the names of packages that hold only types begin. No policy counts them.
stub_prefixes: ["@types/", types-]
# Manifests that are scripts. They are not shipped, but what they declare is.
manifest_scripts: [setup.py]
# A module that is written with one of these is a standard one, whatever its name.
standard_prefixes: ["node:"]
