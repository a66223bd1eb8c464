# The words by which the clause reader tells sides apart.
# Write them in lower case. The longest phrase at a place wins, and a technology's name wins over a cue inside it.

# Cues that govern the words after them.
leading:
  choose: [use, uses, using, adopt, adopts, adopting, keep, keeps, keeping, retain, stay on, stay with, staying on,
    stays on, stick with, stick to, sticking with, standardize on, standardise on, go with, going with, went with,
    settled on, introduce, introducing, add, adding, install, installing, bring in, pull in, reintroduce, bring back,
    no reason not to use, always, just, in favor of, in favour of, opt for, opted for, continue with, rely on, depend on, reach for, import, come from, comes from,
    dependency on, dependencies on, dep on, deps on, runtime dependency on, runtime dependencies on, runtime dep on, runtime deps on,
    usar, usamos, utilizar, utiliser, verwenden, nutzen, 使用, 采用, 选用, 选择, 改用, использовать, используем]
  prefer: [prefer, prefers, preferring, choose, chooses, choosing, chose, pick, picked, favor, favour]
  negate: ["no", never, without, w/o, neither, nothing like, zero, avoid, avoids, avoiding, try to avoid, try hard to avoid, no more, no longer, no need for,
    no need to, no use of, not use, stay away from, stays away from, keep away from, steer clear of, stay clear of, stay off, keep off,
    refrain from, under no circumstances, on no account, say no to, free of, nothing from, 不使用, 不用, 不要, 不采用, 不採用, 不重写成, 不重寫成, 不引入, 不依赖, 不选, 禁止, 禁用, 避免, 无需,
    sin, sem, nunca, sans, pas de, jamais, kein, keine, keinen, ohne, без, không dùng, không cần, không sử dụng, ❌, 🚫, ⛔, ✗, ✘]
  deny: [not, and not, but not, nicht, não, pas, не]
  # As `negate`, but the words before it say who is bound: "`core/` must not import ...".
  forbid: [do not, don't, dont, does not, doesn't, did not, didn't, must not, mustn't, must never, should not, shouldn't,
    should never, shall not, will not, won't, will never, may not, may never, cannot, can't, can not, is not to, are not to,
    are not, aren't, is not, isn't, we're not, nobody, no one, nobody may, no one may, nobody should, nothing may, nothing should, nothing must,
    nothing can, nothing calls, nothing imports, nothing uses, nothing depends on, no code may, no code should, no module may, no module should, no file may, no file should]
  contrast: [anything but, instead of, rather than, in place of, as opposed to, in preference to, in lieu of, replaces, supersedes, superseding,
    chosen over, preferred over, selected over, picked over, replacement for, successor to, decided against, decide against,
    ruled out, rule out, rules out, reject, rejects, rejecting, rejected, ban, bans, banning, banned, forbid, forbids, forbidden,
    prohibit, prohibits, prohibited, disallow, disallows, disallowed, not allowed, discarded, excluded, excluding, proibido, prohibido, interdit, verboten, 而非, 而不是, 替代, 替换, 取代, 代替,
    en lugar de, en vez de, em vez de, ao invés de, no lugar de, au lieu de, plutôt que, statt, anstatt, anstelle von, вместо]
  remove: [drop, drops, dropping, dropped, remove, removes, removing, removed, delete, deleting, uninstall, uninstalling, ditch,
    ditching, abandon, abandoning, retire, retiring, eliminate, eliminating, deprecate, deprecating, decommission, get rid of,
    getting rid of, rip out, ripping out, strip out, take out, tear out, phase out, phasing out, stop, stop using, stopped using,
    do away with, give up on, skip, skipping, turn off, disable, bypass, purge, scrap, sunset, 移除, 弃用, 放弃, 去掉]
  replace: [replace, replacing, replaced, swap, swapping, swapped, swap out, swapping out, substitute, trade, exchange]
  move: [migrate, migrates, migrating, migrated, migration, move, moves, moving, moved, pivot, pivoted, switch, switches, switching, switched,
    port, porting, ported, convert, converting, converted, rewrite, rewriting, rewrote, reimplement, re-implement, rebuild,
    transition, upgrade, upgrading, upgraded, downgrade, change, changing, changed, revert, go back, going back, roll back, cut over]
  leave: [away from, off of]
  allow: [fallback, fall back to, falls back to, falling back to, fallback to, fallback is, fall back on, optional, optionally, alternatively,
    allow, allows, allowing, allowed, permit, permits, permitted, may use, can use, could use, maybe, possibly, perhaps, potential, potentially, later, eventually,
    with or without, not only, not just, don't just use, do not just use, don't only use, do not only use,
    planned, future, in future, in the future, secondary, opt-in, otherwise, else, either, legacy, existing legacy, upgrade path, migration path,
    备选, 可选, 备用, 降级, opcional]
  mention: [because, since, so that, so we, which, whereas, unlike, due to, given that, although, though, even though, compared to,
    compared with, vs, vs., versus, similar to, inspired by, modeled on, modelled on, modeled after, compatible with, same as, as in, mirrors,
    mirroring, matches, matching, considered, consider, considering, evaluated, evaluate, evaluating, looked at, tried, compare, previously,
    formerly, originally, used to, alternative to, alternatives, alternative, fork of, port of, faster than, simpler than, than, revisit,
    reconsider, explain why, document why, why, whether, to avoid, regardless of, independent of, no matter,
    works without, work without, runs without, run without, it no longer, stop avoiding, no longer avoid, even for, even as, even as a fallback, 因为]
  example: [e.g., e.g, eg, i.e., i.e, such as, like, for example, for instance, including, incl., 如, 例如]

# Cues that govern the words before them: "Redux is banned", "requests (fallback)".
trailing:
  rejected: [rejected, banned, forbidden, prohibited, disallowed, discarded, ruled out, excluded, not allowed, not permitted, not used,
    never used, not be used, not to be used, not needed, not required, not wanted, not an option, not chosen, not adopted, not supported,
    is not supported, are not supported,
    off limits, off-limits, off the table, out of scope, dropped, removed, retired, abandoned, deprecated, eliminated, phased out,
    never appears, stays out, is out, are out, is not in use, not in use, unused, a no-go, no-go, not welcome, not acceptable, 
    blacklisted, blocklisted, denylisted, vetoed, barred, outlawed, out of bounds, off the menu, to be avoided, be avoided,
    not be imported, never be imported, never be used, not be added, not be installed, not appear, not come back, goes away, unnecessary, overkill,
    proibido, prohibido, interdit, verboten, ❌, 🚫, 不采用, 已弃用, 禁止, は使わない, は使用しない, を使わない, ではなく, 不使用]
  replaced: [replaced by, replaced with, superseded by, swapped for, dropped for, gives way to, 替换为, 替换成]
  allowed: [fallback, as fallback, as a fallback, as the fallback, as backup, as a backup, optional, optionally, as an option, allowed,
    permitted, acceptable, tolerated, ok, okay, fine, opt-in, planned, later, future, deferred, in future, in the future, eventually, secondary,
    legacy, if needed, if necessary, if required, when needed, as needed, where needed, may be used, can be used, tbd,
    is not mandatory, not mandatory, is not compulsory, 备选, 可选, 备用, opcional]
  mentioned: [considered, evaluated, tried, under consideration, under evaluation, previously, formerly, compatible, alternative]
  chosen: [instead, chosen, selected, preferred, primary, stays, remains, ✅]

joiners:
  comma: [",", "，", "、"]
  and: [and, "&", as well as, und, et, 和, 与, 及]
  or: [or, nor, /, and/or, "|", oder, ou, hoặc, 或]
  plus: ["+", plus, "·", "•"]
  via: [with, via, through, "on", on top of, backed by, powered by, built on, based on, by, alongside, mit, avec, 基于, 通过]
  over: [over]
  to: [to, into, onto]
  from: [from, "off"]
  arrow: ["→", "->", "=>", "⇒", "⟶"]
  pause: ["—", "–", "-", "--", but, then, so, however, while, yet]
  colon: [":", "：", "="]
  stop: [";", "；"]
  end: [".", "!", "?", "。", "\n"]
  open: ["(", "（", "["]
  close: [")", "）", "]"]
  purpose: [for, as, para, como, pour, für, als, 用于]
  place: [in, inside, within, under, during, across, at]
  condition: [if, when, unless, until, once, where, before, after, whenever]
  exception: [except, except in, except for, outside, outside of, other than, apart from, besides, beyond]

# Words that add nothing beside a name: "no *new* Redux *code*" is about Redux, "no Redux boilerplate" is not.
fillers: [a, an, the, any, all, our, we, i, you, us, let's, will, would, should, shall, must, be, is, are, was, were, been, being, has, have,
  also, only, new, more, other, further, additional, extra, direct, directly, plain, raw, bare, pure, native, built-in, builtin, stdlib,
  standard, official, external, third-party, separate, dedicated, full, heavy, heavyweight, existing, old, current, last, remaining, latest,
  library, libraries, lib, package, packages, module, modules, crate, crates, gem, framework, sdk, dependency, dependencies, dep, deps,
  import, imports, usage, code, call, calls, calling, function, please, ever, anywhere, everywhere, whatsoever, allowed, needed, required,
  now, yet, again, entirely, completely, altogether, explicitly, strictly, exclusively, throughout, etc, etc., either, both, of, it, its,
  need, want, going, anything, here, at all, any more, project, codebase, repo, kind, sort, form, strictly, absolutely,
  simply, really, they, even, one, python's, node's, go's, anymore, too, still, used, un, une, el, la, le, der, die, das]
# Fillers that are a statement all the same: "Standard library only".
enough_alone: [stdlib, standard, built-in, builtin, dependencies, dependency, deps, packages, libraries, crates, existing, required]
# After a comma, these only tie one statement to the next.
linking: [and, but, so, we, i, please, then]
# After a name, these show that the sentence describes it: "Redux needs more code".
verbs: [is, are, was, were, has, have, had, would, could, might, needs, requires, lacks, adds, offers, makes, means, seems, does, did]
# After the name of one of the project's packages, these make it the one that the sentence binds.
verbs_of_a_part: [keeps, stores, holds, manages, handles, uses, relies, runs, gets, does, has, renders, fetches, validates, builds, stays, talks,
  must, should, will, shall]
# After one of these, a last word that is a declared package's name means that package.
before_a_package: [with, via, by, using, through, to, use]
# The trailing cues that ban a name when they are denied: "Redux is not ok".
bans_when_denied: [allowed, permitted, acceptable, tolerated, ok, okay, fine, planned, chosen, selected, may be used, can be used]
# Under a denial, these refuse only a way of using a name: "never both A and B", "not all of lodash".
combining: [both, together, mix, mixing, combine, combining]
wholes: [all of, whole, entire, full]
cues_that_are_nouns: [import, zero]
cues_that_are_never_nouns: [use, just, always]
# The words before one of these say whom it binds, as they do before a `forbid` cue.
cues_with_a_subject: [never, no longer, use, uses, may use, can use]
# After a `forbid` cue, these make the words before it the thing that is rejected: "Redux must not be used".
passives: [used, imported, added, installed, introduced, reintroduced, required, allowed, permitted, accepted, acceptable, welcome, wanted,
  needed, called, adopted, included, depended on, relied on, pulled in, brought in, brought back, touched, an option, ok, okay, approved, appear]
passive_links: [be, to, ever, being, get]
# An option that begins or ends with one of these was turned down only as the whole answer.
by_itself: [only, alone, just, solely, itself, standalone, exclusively]
# After one of these, a list of names says what is served, and chooses nothing.
enumerating: [each, every, supports, supporting, across, portable]
# Who a rule may be addressed to without narrowing it.
everyone: [project, app, application, codebase, repo, repository, team, agent, agents, developers, contributors, this, system, product]

# "X over Y" is no rejection after one of these, or before a carrier, unless X and Y are rivals.
layers: [wrapper, wrappers, layer, abstraction, facade, façade, shim, adapter, api, interface, view, views, search, index, query, queries,
  iterate, iterates, loop, loops, control, served, sent, runs, run, communicate, communicates, talks, exposed, streamed, hash, built, helper]
carriers: [http, https, http/2, http2, tcp, udp, tls, mtls, ssl, ssh, stdio, stdin, stdout, websocket, websockets, ws, ipc, unix, quic,
  grpc, sse, time, network, wire, socket, sockets, usb, bluetooth, vpn, rest, json-rpc, mcp, nats, mqtt]

# What the end of a hyphenated word makes of the name before it: "Redis-backed", "ORM-free".
endings:
  same: [based, backed, powered, only, first, driven, managed, hosted]
  rejected: [free, less]

# The words around a version: "React version 18", "Node ≥ 20", "Vue 3 or later".
versions:
  before: ["^", "~", ">=", "==", "~=", "≥", "@", ">", "(", version]
  at_least: [">=", "≥", ">"]
  links: ["-", "–", or, /, and]
  later: [later, newer, above, higher]

scopes:
  tests: [test, tests, testing, spec, specs, fixtures, unit-tests, e2e, testes, pruebas]
  kinds_of_test: [unit, integration, end-to-end, automated, suite, suites, files, ci, component, fast]
  development: [dev, development, locally]
  production: [production, prod, runtime, shipped, non-test]
  # Words that leave a scope as wide as it was: "for this project", "for now", "in v1".
  everywhere: [now, everything, everywhere, project, projects, codebase, repo, repository, app, application, source, this, whole, entire,
    mvp, v1, phase, release, milestone, moment, present, time, stage, point, default, anything, reason, circumstances, form, stack, iteration]
  # Fillers that narrow a scope all the same: "at import time".
  narrowing: [import]
  # Parts of a project, by the words and folder names that stand for them.
  areas:
    frontend: [frontend, front-end, web, webapp, client, ui, renderer, browser, spa]
    backend: [backend, back-end, server, api]
    cli: [cli]
    mobile: [mobile, ios, android]
    desktop: [desktop]
    admin: [admin]
    docs: [docs, documentation]
    extension: [extension]

# Beside another role, such a word says where the row holds: "CLI logging".
roles_that_are_areas: [cli]

# Subjects under which an English word that stands alone is a product's name.
technical_subjects: [stack, library, libraries, framework, frameworks, tool, tools, tooling, technology, technologies, dependency,
  dependencies, package, packages, crate, crates, sdk, forbidden, banned, rejected]
# Product names that are English words, but hardly ever in a text about software.
seldom_english: [react, flask, celery, stripe, sentry, prettier, electron, drizzle, mongoose, hibernate, tornado, cobra, viper, gin, chi,
  zap, clap, anyhow, diesel, rails, clerk, recoil, pillow, prefect, flutter, expo, caddy, helm, cheerio, chalk, yup, marshmallow,
  tenacity, testify, pendulum, radix, turbo, leaflet, retrofit, dapper, guava, devise, lodash, convex, websockets, pre-commit, trio, snafu, pickle]
# Names that are ordinary words unless they have their capital.
english_in_lower_case: [react, go]
# A standard, a style or a vendor. Each means the product of that name only under a subject that names the product's role.
broad_names: [mock, jwt, serverless, cloudflare]
# "Simple JSON" is no `simplejson`: after one of these, a name must have its space in the catalogue too.
adjectives: [simple, basic, plain, custom, small, single, minimal]
# Under one of these subjects, a style of API is that of somebody else's service.
foreign_subjects: [integration, integrations, upstream, vendor, third-party]
api_styles: [rest, restful, rest api, restful api, graphql, grpc, soap]
# "No Docker required" says what can be done without, and bans nothing.
dispensing: [required, necessary]
# After "X - a small library with no", one of these shows that X is described, and nothing is banned.
depending: [dependency, dependencies, dep, deps]
# With "out" after their object, these refuse it: "keep jQuery out of `src/`".
keeping: [keep, keeps, keeping]
# A dotted name that ends in one of these is a file, not a module.
suffixes: [py, js, jsx, ts, tsx, mjs, cjs, go, rs, rb, java, kt, cs, php, json, yaml, yml, toml, ini, cfg, conf, env, md, txt, lock, sql, db,
  html, css, sh, xml, csv, log, dev, config]
# How the names of hosts end. They are neither files nor modules.
domains: [com, io, org]

# Folders that hold one part of a project each.
workspace_folders: [apps, packages, services, crates, cmd, projects]
# In a subject, a package's name beside one of these limits the row to it: "Test runner *for* engine", "engine *package*".
before_a_part: [for, in, of, inside, within, (]
after_a_part: [package, app, application, service, crate, module, workspace, worker, daemon]
# Packages are often called so, but these words name one only in such company.
common_parts: [core, shared, common, utils, config, types, test, tests, main, app, lib, data, base, sdk, client, server, api, cli, plugin,
  components]
# The name after one of these is that of another package, and no sign that the project has it.
packages_about_others: ["@types/", "@testing-library/", "@storybook/", "@sentry/", "@tailwindcss/", "@vitejs/"]
# Many packages end in the name of one of these, because they are made for it.
platforms: [react, express, flask, electron, expo, drizzle, next, solid, rails, gin, chi, echo, fiber, lit, remix, angular, stripe, jest]
# A row about one of these never binds the other, even where the project has no folder of its own for it.
opposite_areas: {frontend: backend, backend: frontend}
# A desktop app's window is a front end like any other.
area_folders_at_any_depth: [renderer]

# A choice that is one of these uses no library for the subject's role.
homemade:
  always: [hand-rolled, handrolled, hand-written, handwritten, hand-coded, hand-made, homegrown, home-grown, homemade, home-made, in-house,
    self-built, self-made, from scratch, roll our own, rolled our own, diy, 自研, 自前, 自作, 手写]
  # Only if nothing else is said, bar the role itself and the nouns below.
  alone: [custom, own, bespoke, none, manual, built-in, builtin, stdlib, standard library, native, vanilla]
  # Writing these by hand does not do without the database.
  other_things: [query, sql]
  nouns: [implementation, solution, code, only, lightweight, minimal, simple, small, tiny, thin, our, the, a, "no", 轻, 量]
libraries: [library, lib, package, crate, gem, framework, dependency, dep, sdk, 库, 框架]

# With a word for a library, these say no more than "no library".
refusing: ["no", without, zero, a, any, external, third, party, dedicated, separate, extra, needed, used, use, we, do, not, don, t]
# A whole choice that turns its subject down: "ORM | Not used".
refusals: ["no", none, never, nope, not used, unused, not in use, not needed, not allowed, not permitted, not wanted, banned, forbidden,
  prohibited, disallowed, rejected, ruled out, off limits, out, avoid, avoided, do not use, don't use, do not use one, don't use one,
  we don't use one, we do not use one, not using one, none at all, none used, skip, skipped]

# Built-in calls that a row may ban by their bare name.
calls: [eval, exec, compile, alert, confirm, unwrap, expect, panic, breakpoint, __import__, globals, setattr, getattr, input, exit,
  settimeout, setinterval, fetch, system, shell_exec, unserialize, var_dump, dd, dbg, todo, unimplemented, require, sleep]
calls_never_english: [eval, exec, unwrap]
# Idioms that the pattern kind judges, with its own severity.
idioms: [print, println, console, console.log, console.error, console.warn, fmt.println, fmt.printf, system.out, system.out.println, os.path, require, threading]
# Not packages, however much a row makes them look like one.
plain_words: [any, unknown, var, let, const, "null", none, nil, undefined, "true", "false", class, enum, interface, type, this, default, unsafe,
  async, await, sync, main, master, latest, id, string, int, float, bool, global, static, root, sudo, other, custom, manual, local, remote,
  cloud, server, client, file, text, simple, standard, native, mixed, hybrid, same, various, multiple, auto, automatic, external, internal,
  memory, disk, monolith, monorepo, inline, public, private, single, dynamic, open, free, nothing, tbd, todo, n/a, "yes", "no", minimal, basic]
# In a row with one of these, a word in backticks is more likely the project's own name for something than a package.
other_names: [name, naming, column, table, field, key, flag, option, status, state, value, type, enum, branch, command, role, tag, label, route,
  endpoint, event, header, mode, keyword, variable, attribute, property, prop, class, method, function, folder, directory, file, prefix, suffix,
  parameter, scope, permission, hook, script, unit, term, word]
english_endings: [ing, ed, tion, sion, ment, ness, ity, ly, able, ible, ive, ous, ful, less, al, ance, ence, ies, ers, ors, ts, ks, ns, ces, ges]
package_affixes: [py, python, js, ts, node, go, rs, rb, react, vue, svelte, next, ng, ngx, django, flask, fastapi, express, pytest, eslint,
  vite, redux, tokio, spring, laravel, sdk, lib, kit, action]
# Standard modules and global objects whose members a row may ban: `os.system`, `Math.random`.
modules: [os, sys, subprocess, pickle, marshal, shelve, yaml, datetime, time, random, hashlib, shutil, tempfile, asyncio, urllib, http, xml,
  importlib, typing, collections, concurrent, multiprocessing, json, re, Math, Date, JSON, Object, document, window, process, child_process,
  localStorage, sessionStorage, fs, crypto, console, fmt, log, ioutil, reflect, std, System, Thread, Runtime, java, javax]
# What "`pyproject.toml` only" rules out.
displaced_files:
  pyproject.toml: [setup.py, setup.cfg]
  deno.json: [package.json]
  eslint.config.js: [.eslintrc.json, .eslintrc.yml, .eslintrc.cjs]
  compose.yaml: [docker-compose.yml, docker-compose.yaml]
  build.gradle.kts: [pom.xml]
  pom.xml: [build.gradle, build.gradle.kts]
# What a subject may say beside its role and still mean that role: "Logging approach".
subject_nouns: [use, using, usage, a, an, the, we, do, policy, approach, strategy, solution, choice, tool, tooling, provider, engine, system, stack, layer, primary, main, implementation, and, 策, 略, 方, 案]
# Beside a name, these ask for nothing more than the name does: "the official Stripe *API*, *latest stable*".
plain_company: [api, client, driver, tool, tooling, runtime, engine, service, provider, platform, plugin, ecosystem, version, stable, lts,
  primary, main, default, standard, modern, sole, single, chosen, preferred, used, locked, decided, final, style, based, approach, support,
  agreed, decided, settled, continue, done]
# These ask for more than that a choice is used: "Zod on *every* input".
demands: [every, each]
