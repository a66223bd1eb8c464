# The words of dependency policies.

# Each entry is a regular expression, matched whatever the case. Others use a list as <name>.
words:
  standard: ["std ?-?lib", std, "standard[ -]librar(?:y|ies)", "built-?ins?(?: (?:modules|packages|apis))?", "core modules", "标准库", "標準ライブラリ"]
  packages: ["dependenc(?:y|ies)", "deps?", "packages?", "librar(?:y|ies)", "libs?", "crates?", "gems?", "(?:third|3rd)[ -]party (?:code|modules?|imports?)",
    "external (?:modules?|imports?)", "(?:go|npm) modules?", "pip installs?"]
  outside: [external, "(?:third|3rd)[ -]party", outside, npm, pip, pypi, cargo, maven, nuget, composer, non-stdlib, direct, required, any, or, and, the, a]
  new: [new, additional, extra, more, further, added, other]
  runtime: ["run-?time", production, prod, shipped]
  development: [dev, development, "tests?", testing, build, build-time, tooling, "dev-?dependencies"]
  none: ["no", zero, "0", without, "(?:has|have|with|uses?|adds?|takes?|introduces?|needs?|ships? with) (?:no|zero)", "(?:stays?|is|remains?) zero"]
  add: ["(?:do not|don't|never|must not|will not|won't|may not) (?:add|introduce|install)"]
  frozen: [frozen, freeze, unchanged]
  only: [only, just, solely, exclusively, pure, purely, nothing but, nothing beyond, nothing outside]
  existing: [existing, current, "already[ -](?:installed|declared|listed|present)"]
  but: ["except(?: for)?", "exceptions?:?", beyond, besides, other than, apart from, aside from, "outside(?: of)?", plus, "\\+", but]
  closed: [nothing else, "no others?", "(?:all others?|anything else|everything else|any others?|others|the rest)\\b.*\\b(?:approval|approved|forbidden|banned|not allowed|adr|sign-off)",
    "allow[ -]?list(?:ed)?", "white-?list(?:ed)?"]
  approved: [allowed, approved, permitted]
  hedge: ["prefer(?:s|red|ably)?", ideally, "(?:where|when|whenever|wherever|if|as) (?:possible|practical|feasible|needed|necessary)", mostly, generally,
    "unless(?! (?:explicitly )?approved)", no longer, used to, try to, aim to, almost, nearly, previously, "(?:any|anything) (?:is |are )?(?:allowed|fine|goes)",
    "may be added", "can be added"]
  fine: [allowed, fine, ok, okay, permitted, exempt, unrestricted, excepted, free]
  # What may stand around a policy without changing it.
  lead: [at, use, uses, using, we, "will", keep, "stick (?:to|with)", "(?:may|must|can)", "imports?", "depends? on", "rel(?:y|ies) on", the, strictly, strict, absolutely, is, "stays?", "remains?", be]
  tail: ["this (?:milestone|phase|release|sprint|feature)", "(?:for|in|during|until) (?:this|the|that|now|v\\d|mvp|phase|milestone|launch|release|audit)(?: (?!<unplain>)[\\w.-]+){0,4}", "(?:is |are |may be |will be |to be )?(?:allowed|permitted|added|introduced|needed|required|used)",
    "without (?:\\w+ ){0,2}(?:approval|review|sign-off|asking|discussion|adr)", "unless (?:explicitly )?approved", at all, whatsoever, policy, rule, by design, ever, "at <runtime>", "in <runtime>",
    "modules?", "imports?"]
  unplain: [cli, parser, frontend, backend, server, client, core, domain, ui, "\\w+ing"]
  # Subjects that are about dependencies, and those that are about the project as a whole.
  about_packages: [dependencies, deps, packages, libraries, libs, crates, gems, "(?:dependency|package|library) (?:policy|rules?|set|list|budget|footprint|strategy|surface|freeze|allow-?list)",
    "(?:third|3rd)[ -]party", "supply[ -]chain", "依赖", "依存", dependencias, dependências, abhängigkeiten]
  about_project: ["language", "runtime", "(?:tech(?:nology)? )?stack", "constraints?", scope, footprint, implementation, approach, portability,
    "principles?", packaging, distribution, architecture, "guardrails?"]
  subject_filler: [policy, "rules?", set, list, strategy, budget, "constraints?", footprint, surface, usage, use, of, project, adding, "on", "<new>", "<outside>", "<approved>",
    "<runtime>", "<development>", "<closed>", "<frozen>", "<none>", "&", "/", code]
