# The words that tell an instruction from a description in files such as AGENTS.md. The headings are in layouts.yaml.
# Phrases are compared as in grammar.yaml.

concepts:
  # Anywhere in a statement, these make it an instruction.
  ordering: [must, shall, should, always, never, do not, mandatory, is required, are required, have to, has to, need to, needs to, avoid,
    instead of, rather than, belong~ in, live in, lives in, go in, goes in, go through, goes through, go under, goes under, exclusively,
    we use, we are using, project use, repo use, repository use, codebase use, app use, application use, is built with, is built on,
    managed with, all, every, only, sempre, nunca, siempre, toujours, jamais, immer, niemals]
  # So do these, where they open it.
  commanding: [use, prefer, keep, put, place, add, write, define, declare, name, import, export, store, return, throw, raise, wrap, follow,
    ensure, make sure, mock, pin, stick to, stay on, update, annotate, document, log, validate, handle, pass, limit, favor, favour, rely on,
    choose, create, prefix, usar, utiliser]
  # A statement that opens with one of these, after any "always" or "never", is about the agent's conduct and not about code.
  conduct: [run, rerun, execute, start, restart, launch, open, read, see, refer to, consult, check, verify, review, tell, explain, report,
    push, merge, rebase, amend, deploy, invoke, search, look, browse, assume, guess, wait, poll, install, try, note, inspect, confirm]
  # A statement with one of these reports how things are, or what is not called for, and forbids nothing.
  reporting: [no need, not need, not needed, not required, not require, not necessary, no longer needed, is needed, needed, not yet, yet,
    currently, there is no, there are no, has no, have no, does not exist, do not exist, not available, not supported, not support,
    not work, not configured, not installed, not set up, likely, probably, for example, support, such as]
