# The words that tell an instruction from a description in files such as AGENTS.md. The headings are in layouts.yaml.
# Phrases are compared as in grammar.yaml.

concepts:
  # Anywhere in a statement, these make it an instruction.
  ordering: [must, shall, should, always, never, do not, mandatory, is required, are required, have to, has to, need to, needs to, avoid,
    instead of, rather than, belong~ in, live in, lives in, live under, lives under, go in, goes in, go through, goes through, go under,
    goes under, exclusively, we use, we are using, project use, repo use, repository use, codebase use, app use, application use,
    is built with, is built on, managed with, is used as, is used for, append only,
    sempre, nunca, siempre, toujours, jamais, immer, niemals]
  # These do in a short one, since little else of their languages is understood.
  forbidden_abroad: [proibido, prohibido, interdit, verboten]
  # These instruct where they open it.
  commanding: [use, prefer, keep, put, place, add, write, define, declare, name, import, export, store, return, throw, raise, wrap, follow,
    ensure, make sure, mock, pin, stick to, stay on, update, annotate, document, log, validate, handle, pass, limit, favor, favour, rely on,
    choose, create, prefix, all, every, each, default to, usar, utiliser]
  # A statement that opens with one of these, after any "always" or "never", is about the agent's conduct and not about code.
  conduct: [run, rerun, execute, start, restart, launch, open, read, see, refer to, consult, check, verify, review, tell, explain, report,
    push, merge, rebase, amend, deploy, invoke, search, look, browse, assume, guess, wait, poll, note, inspect, confirm, interpret,
    research, bump, upgrade, downgrade, trust, test third party, test external]
  # A statement with one of these reports how things are, or what is not called for, or is about the agent's own tools.
  reporting: [no need, no need to, no need for, not need, not needed, not required, not require, not necessary, no longer needed, is needed, needed, not yet, yet,
    currently, there is no, there are no, has no, have no, does not exist, do not exist, not available, not supported, not support,
    not work, not configured, not installed, not set up, likely, probably, for example, with or without, listed in, mcp server to,
    to bypass, that are not, that is not, as documented, break it, break them, but dormant, but unused,
    incompatible, detected, config present, configuration present, used anywhere in, mounted]
  # Elsewhere these forbid, but here they mostly tell what the program does with a request.
  turned_away: [blocked, rejected]
  # A name within one of these is not chosen: they say how the project is shipped, or which agent works on it.
  other_use: [npm package, npm module, npm registry, to npm, on npm, from npm, pip package, cargo crate, claude code, claude desktop, gemini cli]
  # Nothing asks for this concept. It keeps its phrases from being read as the shorter ones above.
  installing: [npm package manager, pip package manager]
  # What is named beside one of these is for another day.
  postponing: [future, planned, later, eventually, optional, post mvp]
  # A technology that is ruled out beside one of these is only ruled out here, or in that way.
  confining: [directly, direct, there, here, command]
  # After one of these, a ban is of too much of a thing.
  in_excess: [avoid unnecessary, avoid excessive, avoid redundant, avoid overusing, no unnecessary, no excessive, no redundant, do not overuse]

# The name right after one of these words is what a statement has the code use: "Validate input with Zod".
by_means_of: [use, uses, using, with, via, through, "on", prefer, choose, adopt, keep]
# These may stand between the two.
before_a_name: [the, a, an, our, only, existing, always, built-in, native, plain]
# An instruction with one of these words is about new code, so old breaches do not make it stale.
ratchets: [new, additional, further]
# With no word that instructs, a statement with one of these tells what something does, even under a heading for rules.
describing: [provides, contains, catches, combines, syncs, matches, works, validates, handles, defines, creates, adds, wraps,
  keeps, ensures, replaced, includes, shows, renders, sends]
# These look like the orders above, and are none.
describing_first: [returns, validates, handles, stores, exports, imports, defines, creates, adds, writes, throws, raises, wraps, updates, logs,
  passes, keeps, ensures, limits, defaults to]
# A ban that goes on with one of these holds only in that case.
lacking: [without, w/o, lacking, sem, sin, sans, ohne]
# "Never read `process.env` directly" leaves the module that reads it for the others.
needed_somewhere: [process.env, import.meta.env, os.environ, os.getenv, os.Getenv, Deno.env, Bun.env]
