# How `check` reads running prose. The clause reader's own cues are in cues.yaml.
# Write everything in lower case. The longest phrase at a place wins.

# Phrases that act as the clause reader's cues of these kinds.
leading:
  remove: [shut down, shutting down, shut off, switch off, switching off, turning off, disabling, disables, tear down, tearing down, wind down,
    kill, kill off, axe, abolish, scrapping, cut out, clean out, clear out, weed out, pull out, throw out, throw away, back out, strip,
    leave out, leaving out, omit, omitting, forgo, waive, bypassing, bypasses, skips, circumvent, sidestep, get around, dispense with, give up,
    stops, stopping, stopped, quit, cease, discontinue, unplug, comment out, retires, deletes, deleted, decommissioning, ditched, unwind,
    eject from, opt out of, exempt from, relax, no longer, no more, get off, wean off, cancel our, stop requiring, don't bother,
    do not bother, not bother, no need for, no need to, don't need, do not need, doesn't need, does not need, won't need, don't require,
    won't require, not require, forget about, cancel, terminate, revoke, deprovision, destroy]
  negate: [nothing, none of, resist, hold off on, haven't, hasn't, wouldn't, wasn't,
    weren't, no plans to, no plan to, no reason to, at no point, i'm not, am not, nowhere,
    never used to, not used to, never used for, not used for, never used as, not used as]
  contrast: [a replacement for, the replacement for, as replacement for, drop-in replacement for, takes over from, take over from, taking over from, to succeed, turned down, turn down, passed on, said no to, say no to, declined, decline, vetoed, opted against, voted against]
  replace: [replaces, swaps, switch out, supplant]
  move: [go from, going from, shift, shifting, transitioning, rewrites, rewritten, redo, rehost, replatform]
  choose: [revive, reinstate, resurrect, re-enable, return to, returning to, try, try out, trying, switch on, turn on]
trailing:
  rejected: [never used to, not used to, never used for, not used for, never used as, not used as,
    nothing, optional, go away, can go, goes, are gone, has to go, must go, is gone, turned off, switched off, disabled, skipped, bypassed, shut down,
    be deleted, ripped out, scrapped, uninstalled, decommissioned, no longer needed, no longer required, no longer used, no longer necessary]
# Verbs that remove something, and whose particle may follow the object: "turn encryption off".
parted: {turn: ["off"], switch: ["off"], rip: [out], take: [out], shut: [down, "off"], tear: [out, down], phase: [out], leave: [out],
  strip: [out], pull: [out], cut: [out], throw: [out, away]}

# Cues in a table cell that are ordinary words in prose.
plain: [replacement for, zero, purge, legacy, existing legacy, later, eventually, future, in future, in the future, planned, secondary, opt-in, else, either, otherwise,
  maybe, possibly, perhaps, optionally, alternatively, allow, allows, allowing, allowed, permit, permits, permitted, fallback, fall back to,
  falls back to, falling back to, fallback to, fall back on, as fallback, as a fallback, as backup, as a backup, as an option, ok, okay, fine,
  acceptable, deferred, if needed, if necessary, if required, when needed, as needed, where needed, just, always, import, matches, matching, mirrors,
  mirroring, primary, selected, chosen, preferred, stays, stays on, remains, compatible, alternative, alternatives, consider, considering, revisit, reconsider,
  trade, exchange, migration, not only, not just, no matter, regardless of, independent of, discarded, excluding, "--", "=", may use,
  can use, could use, may be used, can be used, nobody, no one, than, unnecessary, deprecated, abandoned, sin, sem, sans, et, mit, und, ou]

roles:
  # Starts a statement of its own.
  break: [which, so, so that, so we, then, but, however, while, whereas, yet, after that, afterwards, finally, now that, whose, in order to, and then]
  # The rest of the statement gives a reason or a past, and proposes nothing.
  reason: [because, since, due to, given that, although, though, even though, unlike, compared to, compared with, similar to, inspired by,
    modeled on, modelled on, modeled after, same as, the way, used to, still on, still use, still uses, still using, only had, ever had, once had, previously, formerly, originally, back when, to avoid, to prevent,
    in case, left over from, leftover from, left behind by, inherited from, dating from, suggested, suggests, proposed, asked for, asks for,
    asked about, asking for, asked whether, wanted, wants us to, recommended, looked at, looked into, discussed, debated, talked about, considered, evaluated, tried, weighed,
    thought about, tempted to, coming from, mentions, mention of, mentions of, references to,
    reference to, faster than, slower than, better than, simpler than, cheaper than, worse than, smaller than]
  # The rest of the statement is talked about, not done.
  talk: [explain, explains, explaining, describe, describes, describing, documenting, summarise, summarize, summarising, summarizing, comparing,
    comparison, comparisons, discuss, discussing, why, whether, how, pros and cons, trade-offs, tradeoffs, versus, vs, vs., saying, stating,
    noting, clarifying, reminding, warning against, warn against, case against, lessons from, history of, postmortem, post-mortem, retrospective,
    talk about, talk on, post about, post on, article about, article on, note about, note on, notes on, page about, section on, section about,
    report about, guide for, faq, glossary]
  # What follows is guarded against, up to a "by" or "with" that says how.
  guard: [prevent, prevents, preventing, guard against, guards against, protect against, protects against, fail if, fails if, fail when,
    fails when, fail on, fails on, fail the build, fails the build, fail ci, fails ci, refuse, refuses, refusing, detect, detects, detecting,
    warn if, warns if, warn when, warns when, warn about, warns about, warn on, alert if, alert when, alerts if, alerts when, that flags, to flag,
    that blocks, to block, that catches, to catch, that rejects, to reject, lint against, rule against, redact, redacts, scrub, scrubs, mask, masks,
    is rejected, are rejected]
  # Takes back what the sentence said before it.
  dismissal: [came up, was raised, was floated, decided against it, decided against that, decided against them, decided against both, decided not to, decided no, ruled it out,
    ruled that out, ruled them out, turned it down, turned that down, turned them down, rejected it, rejected that, rejected them, rejected the idea,
    and rejected, but rejected, dropped the idea, dropped that idea, passed on it, said no, say no, answer is no, won't fix, wontfix, not planned,
    not worth it, isn't worth it, not worth the, overkill, a bad idea, a non-starter, not an option, not happening, out of the question,
    off the table, out of scope, not going to happen, we won't do that, not doing that, not doing it, is not allowed,
    are not allowed, isn't allowed, aren't allowed, decline it, we declined, a no-go, off limits, off-limits]

# As `talk`, where they open a statement.
talk_verbs: [document, note, mention, compare, benchmark, evaluate, research, investigate, study, survey, review, read up, tell,
  answer, reply, respond to, clarify, blog, write up, write about, teach, estimate, grep, search for, look for, scan for, check for, audit,
  verify, confirm, assert, prove, ensure no, ask, block, flag, deny, catch, reject, forbid, ban, disallow, prohibit, filter out]
# These end what is guarded against, and say how.
by_means_of: [by, with, using, via, through]
# A sentence that starts like this takes back the one before it.
taking_back: '(?i)(?:(?!not |never )\w+,? ){0,2}(?:(?:remov|delet|dropp?|ditch|uninstall)\w* (?:it|them)\b|(?:rejected|ruled out|decided against (?:it|that|them))\W*$)'

# These dismiss as well, after one of `auxiliaries`.
refused: [rejected, ruled out, turned down, declined, vetoed, dismissed, banned, forbidden, prohibited, disallowed]
auxiliaries: [is, are, was, were, be, been, got, stays, stay, remains, remain, it's, that's, explicitly]

# What stands under one of these headings, labels or tags proposes nothing. Write them without punctuation.
aside_labels: [
  # What is not to be done
  out of scope, non goals, not doing, won t do, will not do, not in scope, not included, does not include, rejected, alternative, alternatives,
  considered, ruled out, things to avoid, avoid, do not, don t, don ts, anti patterns, anti pattern, pitfalls, to remove, to delete, deferred,
  future, follow ups, pros, cons, trade offs, tradeoffs, comparison, open questions, risk, risks, threat, threat model, threat register,
  trust boundaries, failure modes, rollback,
  # How things are, or were
  background, context, execution context, history, prior art, current, currently, existing, before, problem, problem statement, root cause,
  motivation, rationale, why, references, reference, source, sources, inputs, read first, interfaces, research, previous story, previous stories,
  learnings, lessons learned, git intelligence, locked decisions, prior decisions, user decisions,
  # How the result is checked
  verification, verify, automated, done, done when, definition of done, success criteria, how to verify, how to test, manual testing,
  negative tests, expected, expected output, proof level, observability impact, diagnostics,
  # Records of the work, which a template keeps in the same file
  dev agent record, debug log, what built, what was built, completion notes, change log, changelog, qa results, developer review, code review, review findings, review notes]
# A heading that starts with one of these names a piece of work, whatever else it says.
steps: [task, step, phase, part, t, s]

# A code fence shows what not to write if it, or the text before it, matches this.
counterexample: '❌|🚫|\b(?:WRONG|BAD|BEFORE|OLD|DON.T|DO NOT|NEVER)\b|(?i:(?:\A|#|//)\W*(?:wrong|bad|before|old|incorrect|avoid|don.t|do not|never|remove|delete|replace|instead of)\b)'
# A path is new if its sentence, or the heading above it, matches this.
creating: '(?i)\b(?:create[sd]?|add|new|scaffold|generate|write)\b'
# A command that removes packages, which are its group.
uninstalling: '`?\b(?:npm|pnpm|yarn|bun|pip|uv|poetry|pdm|cargo|bundle|composer) (?:uninstall|remove|rm) ([^`;&|]+)`?'
# The fences that hold commands. One with no language may hold anything, so only its installs count.
shell_fences: [bash, sh, shell, zsh, console, terminal, powershell, ""]
# The file that a fence stands for when the plan names none. Any other language is taken for a suffix.
fence_files:
  python: [from-the-plan.py]
  typescript: [from-the-plan.ts]
  javascript: [from-the-plan.js]
  golang: [from-the-plan.go]
  rust: [from-the-plan.rs]
  ruby: [from-the-plan.rb]
  kotlin: [from-the-plan.kt]
  csharp: [from-the-plan.cs]
  json: [package.json]
  jsonc: [package.json]
  toml: [pyproject.toml, Cargo.toml]
  xml: [from-the-plan.csproj]
  text: [from-the-plan.txt]
  yaml: [from-the-plan.yml, from-the-plan.yaml]
# In backticks, a command counts if it installs a package or starts with one of these.
package_tools: [npm, npx, pnpm, yarn, bun, bunx, uv, uvx, poetry, pipenv, pdm, conda, python, python3]
inline_imports:
  js: '(?:import .*|const .*require\()["'']'
  python: 'from [\w.]+ import \w|import [a-z][\w.]*(?: as \w+)?$'
# The kinds of rule that judge a plan's commands and code, and those that judge its new paths.
kinds_for_code: [technology, ban, policy, placement, written]
kinds_for_paths: [technology, ban, policy, placement, written, naming]

# After a comma or an "and", one of these starts a new statement.
verbs: [accept, assert, add, adjust, adopt, allow, append, apply, archive, ask, attach, backfill, batch, bring, build, bump, bundle, cache, calculate, call,
  cap, change, check, clean, close, collect, commit, compile, compress, compute, configure, connect, convert, copy, count, cover, create, cut, decide, define,
  delete, deploy, derive, disable, display, do, document, download, draw, drop, dump, edit, email, embed, emit, enable, encrypt, enforce, ensure, expire,
  export, expose, extend, extract, fall, fetch, fill, finish, fix, flag, fold, format, forward, generate, get, give, go, hand, handle, hard-code,
  hardcode, hash, have, hide, hold, hook, host, implement, import, include, index, inline, insert, install, integrate, introduce, issue, keep, launch,
  leave, let, limit, link, load, lock, log, lower, make, mark, measure, merge, migrate, mirror, mock, mount, move, notify, offer, open, overwrite, parse,
  pass, patch, persist, pick, pin, plug, point, poll, port, post, print, provision, publish, pull, push, put, query, queue, raise, read, rebuild,
  record, redirect, reduce, refactor, refresh, regenerate, register, release, rely, remove, rename, render, reparse, replace, report, require, reset,
  resolve, restart, restore, retry, return, reuse, revert, rewrite, roll, rotate, route, run, save, scan, schedule, seed, send, serve, set, share, ship,
  show, sign, simplify, skip, sort, spawn, speed, spin, split, stand, start, stay, stick, stop, store, stream, submit, support, swap, switch, sync, tag,
  take, talk, tell, test, tidy, track, treat, trigger, try, tune, turn, update, upgrade, upload, use, validate, verify, wire, wrap, write]
pronouns: [we, i, it, they, you, we'll, i'll, we're, i'm, it's, they're, we've, i've, let's, that's, there, there's, this, these, just, also, please,
  now, first, next, instead, only, simply, always, everything, everyone]
determiners: [a, an, the, these, those, our, their, its, each, every, any, some, something, my, your, another]
prepositions: [out, for, in, "on", at, from, to, into, onto, with, via, through, by, as, over, under, inside, within, across, during, behind, before,
  after, when, if, unless, until, once, where, that, per, between, against, about, around, using, outside, except, and, or]
# Verbs that set an amount: "*raise* it to 10".
adjusting: [raise, lower, cut, extend, shorten, increase, decrease, reduce, bump, change, set, drop, lengthen, double, halve, limit, cap, move,
  raising, lowering, extending, increasing, reducing, changing, setting, grow, shrink, widen, tighten, relax, loosen, trim, switch, goes, moves]
# In a prohibition, what follows one of these should be in the proposal too.
places: [in, "on", to, into, inside, within, from, with, via, through, outside, over, at, for]
# What follows one of these is supposed, not proposed.
conditions: [if, when, unless, until, where]
# What is past use: "the old Redux store".
stale: [old, older, legacy, leftover, left-over, obsolete, former, deprecated, unused, dead, stale, abandoned, retired, outdated, orphaned, remaining,
  duplicate, redundant, flaky, broken, expired, stray, lingering, previous, competitor's, competitor, vendor's, customer's, partner's]
# Brings what is stale into use again.
returning: [back, again, revive, reinstate, resurrect, restore, re-enable, reintroduce, revert, return]
# Nouns that leave the thing before them whole: dropping "the approval step" is dropping approval.
wrappers: [step, steps, layer, requirement, requirements, rule, policy, check, checks, library, package, dependency, dependencies, framework, support,
  integration, logic, mechanism, system, setup, stack, approach, pattern, model, scheme, thing, stuff, entirely, completely, altogether, usage, use,
  cluster, instance, server, service, process, gate, stage, flow, feature, tooling, toolchain, sdk, client, backend, pipeline, restriction, limit,
  design, architecture, business, verification, enforcement, handling, code, whole, everywhere, today, tomorrow, now, totally, outright]
# In the name of an option, these add nothing to the word before them.
abstractions: [architecture, approach, mechanism, strategy, solution, setup, pattern, scheme, design, model, system, infrastructure]
# Right after one of these, an everyday word may name a technology: "use requests", "switch to click".
adopting: [use, using, adopt, install, to, with]
# With one of these, "in Go" names the language of the work.
writing: [write, writing, written, rewrite, rewriting, rewritten, port, porting, reimplement, implement, build, rebuild, redo, migrate]
durations: [millisecond, second, minute, hour, day, week, month, year]

# What a conflict says, by its basis. `{}` stands for the matched words.
reasons:
  rival: "{} is a rival of the choice."
  rejected: It proposes what the decision turned down.
  superseded: It goes back to a choice that this decision superseded.
  opposite: '"{}" is another answer to the question that the decision settled.'
  dropped: It drops or replaces the choice.
  value: It names another value than the decision does.
  trigger: It names a trigger term of the decision.
