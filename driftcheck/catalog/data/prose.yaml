# How `check` reads running prose. The clause reader's own cues are in cues.yaml.
# Write everything in lower case. The longest phrase at a place wins.

# Phrases that act as the clause reader's cues of these kinds.
leading:
  remove: [shut down, shutting down, shut off, switch off, switching off, turning off, disabling, disables, tear down, tearing down, wind down,
    kill, kill off, axe, abolish, scrapping, cut out, clean out, clear out, weed out, pull out, throw out, throw away, back out, strip,
    leave out, leaving out, omit, omitting, forgo, waive, bypassing, bypasses, skips, circumvent, sidestep, get around, dispense with, give up,
    stops, stopping, stopped, quit, cease, discontinue, unplug, comment out, retires, deletes, deleted, decommissioning, ditched, unwind,
    eject from, opt out of, exempt from, relax, lift, no longer, no more, get off, wean off, cancel our, stop requiring, don't bother,
    do not bother, not bother, no need for, no need to, don't need, do not need, doesn't need, does not need, won't need, don't require,
    won't require, not require, forget about, cancel, terminate, revoke, deprovision, gut, nuke, yank, unship, destroy, shred]
  negate: [nothing, none of, free of, steer clear of, stay away from, refrain from, resist, hold off on, haven't, hasn't, wouldn't, wasn't,
    weren't, no plans to, no plan to, no reason to, under no circumstances, at no point, i'm not, am not, nowhere,
    never used to, not used to, never used for, not used for, never used as, not used as]
  contrast: [takes over from, take over from, taking over from, to succeed, turned down, turn down, passed on, said no to, say no to, declined, decline, vetoed, opted against, voted against]
  replace: [replaces, swaps, switch out, supplant]
  move: [go from, going from, shift, shifting, transitioning, rewrites, rewritten, redo, rehost, replatform, graduate]
  choose: [revive, reinstate, resurrect, re-enable, return to, returning to, try, try out, trying, switch on, turn on]
trailing:
  rejected: [never used to, not used to, never used for, not used for, never used as, not used as,
    nothing, optional, go away, can go, goes, is finished, are finished, is history, are history, is dead, are gone, has to go, must go, is gone, is out, turned off, switched off, disabled, skipped, bypassed, shut down,
    ripped out, scrapped, uninstalled, decommissioned, no longer needed, no longer required, no longer used, no longer necessary]
# Verbs whose particle may follow the object: "turn encryption off".
parted: {turn: ["off"], switch: ["off"], rip: [out], take: [out], shut: [down, "off"], tear: [out, down], phase: [out], leave: [out], strip: [out], pull: [out], cut: [out], throw: [out, away]}

# Cues in a table cell that are ordinary words in prose.
plain: [zero, purge, legacy, existing legacy, later, eventually, future, in future, in the future, planned, secondary, opt-in, else, either, otherwise,
  maybe, possibly, perhaps, optionally, alternatively, allow, allows, allowing, allowed, permit, permits, permitted, fallback, fall back to,
  falls back to, falling back to, fallback to, fall back on, as fallback, as a fallback, as backup, as a backup, as an option, ok, okay, fine,
  acceptable, deferred, if needed, if necessary, if required, when needed, as needed, where needed, just, always, import, matches, matching, mirrors,
  mirroring, primary, selected, chosen, preferred, stays, remains, compatible, alternative, alternatives, consider, considering, revisit, reconsider,
  trade, exchange, migration, not only, not just, no matter, regardless of, independent of, discarded, excluded, excluding, "--", "=", may use,
  can use, could use, may be used, can be used, nobody, no one, than, unnecessary, deprecated, abandoned, sin, sem, sans, et, mit, und, ou]

roles:
  # Starts a statement of its own.
  break: [which, so, so that, so we, then, but, however, while, whereas, yet, after that, afterwards, finally, now that, whose, in order to, and then]
  # The rest of the statement gives a reason or a past, and proposes nothing.
  reason: [because, since, due to, given that, although, though, even though, unlike, compared to, compared with, similar to, inspired by,
    modeled on, modelled on, modeled after, same as, the way, used to, still on, still use, still uses, still using, only had, ever had, once had, previously, formerly, originally, back when, to avoid, to prevent,
    in case, left over from, leftover from, left behind by, inherited from, dating from, suggested, suggests, proposed, asked for, asks for,
    asked about, asking for, asked whether, wanted, wants us to, recommended, looked at, looked into, discussed, debated, talked about, considered, evaluated, tried, weighed,
    thought about, tempted to, familiar with, experience with, coming from, who know, who knows, mentions, mention of, mentions of, references to,
    reference to, faster than, slower than, better than, simpler than, cheaper than, worse than, smaller than]
  # The rest of the statement is talked about, not done.
  talk: [explain, explains, explaining, describe, describes, describing, documenting, summarise, summarize, summarising, summarizing, comparing,
    comparison, comparisons, discuss, discussing, why, whether, how, pros and cons, trade-offs, tradeoffs, versus, vs, vs., saying, stating,
    noting, clarifying, reminding, warning against, warn against, case against, lessons from, history of, postmortem, post-mortem, retrospective,
    talk about, talk on, post about, post on, article about, article on, note about, note on, notes on, page about, section on, section about,
    story about, report about, piece about, essay on, guide for, faq, glossary, interview, job ad, job posting]
  # As `talk`, where they open a statement.
  talk_verb: [document, note, mention, compare, benchmark, evaluate, research, investigate, study, survey, review, read up, tell,
    answer, reply, respond to, clarify, blog, write up, write about, teach, estimate, grep, search for, look for, scan for, check for, audit,
    verify, confirm, assert, prove, ensure no, ask, watch, attend, hire]
  # What follows is guarded against, up to a "by" or "with" that says how.
  guard: [prevent, prevents, preventing, guard against, guards against, protect against, protects against, fail if, fails if, fail when,
    fails when, fail on, fails on, fail the build, fails the build, fail ci, fails ci, refuse, refuses, refusing, detect, detects, detecting,
    warn if, warns if, warn when, warns when, warn about, warns about, warn on, alert if, alert when, alerts if, alerts when, that flags, to flag,
    that blocks, to block, that catches, to catch, that rejects, to reject, lint against, rule against, redact, redacts, scrub, scrubs, mask, masks,
    is rejected, are rejected]
  guard_verb: [block, flag, deny, catch, reject, forbid, ban, disallow, prohibit, filter out]
  # Takes back what the sentence said before it.
  dismissal: [came up, was raised, was floated, decided against it, decided against that, decided against them, decided against both, decided not to, decided no, ruled it out,
    ruled that out, ruled them out, turned it down, turned that down, turned them down, rejected it, rejected that, rejected them, rejected the idea,
    and rejected, but rejected, dropped the idea, dropped that idea, passed on it, said no, say no, answer is no, won't fix, wontfix, not planned,
    not worth it, isn't worth it, not worth the, overkill, a bad idea, a non-starter, not an option, not happening, out of the question,
    off the table, out of scope, not going to happen, we won't do that, not doing that, not doing it, not going there, no thanks, is not allowed,
    are not allowed, isn't allowed, aren't allowed, decline it, politely decline, we declined, a no-go, off limits, off-limits]

# These dismiss as well, after one of `auxiliaries`.
refused: [rejected, ruled out, turned down, declined, vetoed, dismissed, banned, forbidden, prohibited, disallowed]
auxiliaries: [is, are, was, were, be, been, got, stays, stay, remains, remain, it's, that's, explicitly]
# So does a "but" between one of `musing` and one of `staying`.
musing: [uses, use, would, could, might, i'd, we'd, is, was, looks, seems, sounds, tempting, love, wish, wants, want, asked, keep, keeps, has, offers]
staying: [stay, staying, stays, stick, sticking, keep, keeping, won't, not, "no", don't, decided, declined, remain, remains, already, can't]

# A heading or label that has one of these puts the lines below it aside.
headings_aside: [out of scope, non-goals, non goals, not doing, won't do, will not do, not in scope, rejected, alternatives, considered,
  background, history, ruled out, prior art, things to avoid, avoid, do not, don't, to remove, to delete, current state, references]

# After a comma or an "and", one of these starts a new statement.
verbs: [accept, add, adjust, adopt, allow, append, apply, archive, ask, attach, backfill, batch, bring, build, bump, bundle, cache, calculate, call,
  cap, change, check, clean, close, collect, commit, compile, compress, compute, configure, connect, convert, copy, count, create, cut, decide, define,
  delete, deploy, derive, disable, display, do, document, download, drop, dump, edit, email, embed, emit, enable, encrypt, enforce, ensure, expire,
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
determiners: [a, an, the, this, that, these, those, our, their, its, each, every, any, all, some, my, your, another]
# With a verb among these, "from X" names where data comes from.
taking: [import, imports, importing, imported, importer, backfill, copy, export, exported, ingest, borrow, learn, recover, salvage, inherit, convert]
prepositions: [out, for, in, "on", at, from, to, into, onto, with, via, through, by, as, of, over, under, inside, within, across, during, behind, before,
  after, when, if, unless, until, once, where, that, per, between, against, about, around, using, outside, except, and, or]
# Prepositions after which a title names its choice: "Split files *with* content-defined chunking".
means: [with, via, through, as, using, by, in, "on", to, into, from, over, behind]
# Verbs after which it does: "*Use* X for Y", "Every Y *needs* X".
choosing: [use, uses, adopt, require, requires, need, needs, must, choose, prefer, enforce, standardize, standardise, get, gets, carry, carries]
# Verbs that give a name its role: "*use* X as the queue".
adopting: [use, using, adopt, adopting, introduce, install, bring in, go with, pick, choose, try, switch to, to]
# Verbs that set an amount: "*raise* it to 10".
adjusting: [raise, lower, cut, extend, shorten, increase, decrease, reduce, bump, change, set, drop, lengthen, double, halve, limit, cap, move,
  raising, lowering, extending, increasing, reducing, changing, setting, grow, shrink, widen, tighten, relax, loosen, trim, switch, goes, moves]
# In a prohibition, what follows one of `conditions` must be in the proposal too, and what follows one of `places` should be.
conditions: [between, during, when, while, if]
places: [in, "on", to, into, inside, within, from, with, via, through, outside, over, at, for]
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
# Says that something is done without its tool.
by_hand: [hand, manually, hand-rolled, hand-written, handwritten, homegrown, home-grown, ourselves, own, raw, plain, directly, vanilla, custom]
# After an English word, these make it a product's name: "the requests library".
product_nouns: [library, lib, package, framework, module, crate, gem, sdk, formatter, linter, orm]
# In the name of an option, these add nothing to the word before them.
abstractions: [architecture, approach, mechanism, strategy, solution, setup, pattern, scheme, design, model, system, infrastructure]
# What follows is the means by which something is done.
channels: [over, via, through]
# With one of these, "in Go" names the language of the work.
writing: [write, writing, written, rewrite, rewriting, rewritten, port, porting, reimplement, implement, build, rebuild, redo, migrate]
durations: [millisecond, second, minute, hour, day, week, month, year]
# What follows does the work.
employing: [in, with, using, use, from, via, through, "on", onto]
