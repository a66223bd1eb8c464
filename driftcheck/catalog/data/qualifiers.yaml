# The words that qualify a statement. They mean the same under every kind of rule. Write them in lower case.

# The statement is enforced, and is MINOR at most.
hedge: [ideally, preferably, by preference, where possible, when possible, whenever possible, wherever possible, if possible,
  if at all possible, as far as possible, as much as possible, where practical, when practical, if practical, whenever practical,
  where feasible, when feasible, if feasible, where reasonable, where sensible, where we can, when we can, if we can, if you can,
  where you can, where it makes sense, when it makes sense, try to, try hard to, do your best to, we try to, try and, aim to, aim for, strive to, strive for,
  hopefully, generally, in general, usually, normally, typically, mostly, as a rule of thumb, best effort, best-effort, nice to have,
  would be nice, we'd like, we would like, we'd rather, we would rather, lean towards, lean toward, unless necessary, unless absolutely necessary,
  unless strictly necessary, unless truly necessary, unless really necessary, unless absolutely required, unless unavoidable]
# A hedge too, unless the statement goes on to say over what.
preference: [prefer, prefers, we prefer, favor, favour]
comparison: [over, to, instead of, rather than]
# A hedge that stands for a word, here "try not to" for "not".
hedged_denial: [try to avoid, try hard to avoid, try not to, prefer not to, rather not, discouraged, not required, is not required, are not required]

# The statement gives no rule. These count only where they open or close it: "the previously used Redux" is not the past.
past: [previously, formerly, originally, historically, in the past, used to, we used to, it used to be, used to be, we previously,
  we formerly, we originally, was, it was, until recently, until now, old rule, former rule, no longer applies, no longer enforced,
  no longer in force, no longer the case, not enforced, not any more, not anymore, lifted]
# What follows one of these is in force again.
present: [now, today, currently, from now on, these days]

# The statement is enforced as it stands, since `approve` is the way through.
approval: [unless approved, unless explicitly approved, unless it is approved, unless agreed, unless otherwise agreed, unless signed off,
  unless asked, unless explicitly asked, unless requested, unless explicitly requested, unless told to, unless told otherwise,
  unless the user agrees, unless the user approves, unless the user asks, unless i approve, unless i say so, unless discussed,
  unless you ask first, unless reviewed, except with approval, except when approved, without approval, without explicit approval,
  without prior approval, without my approval, without user approval, without an adr, without a new adr, without asking,
  without asking first, without permission, without sign-off, without review, without discussion, without checking first, ask first,
  ask me first, check first, check with me first, unless instructed, unless explicitly instructed, unless specifically asked,
  unless specifically requested, unless the user explicitly asks, unless the user explicitly requests, without explicit instruction,
  without explicit permission, without explicit user approval, without being asked, without confirmation, without asking the user]

# The statement gives no rule, since no diff shows whether the condition holds.
condition: [if, only if, when, only when, whenever, unless, once, after, as long as, so long as, provided that, in case, except when,
  except where, except if]
# These hold a word of the above, and are no condition.
plain: [except clause, except clauses, except block, except blocks, bare except, naked except, broad except,
  even if, even when, at once, only once, once and for all, as if, named after, modeled after, modelled after, after all,
  if needed, if necessary, if required, when needed, before and after]

# What follows is left out of the statement. A place becomes a scope; anything else is for the rule's kind to understand.
exception: [except, except in, except for, except under, except inside, except within, except for in, with the exception of, excluding,
  apart from, aside from, other than, save for, besides, beyond, outside, outside of, exception, exceptions, the only exception is,
  the exception is, the one exception is, the sole exception is]
# The same, after the place.
exemption: [exempt, is exempt, are exempt, is exempted, are exempted, excepted, is excepted, is excluded, are excluded, is an exception,
  is the exception, is grandfathered]
# What follows is where the statement holds.
place: [in, only in, inside, only inside, within, only within, under, only under, for, only for, applies to, applies only to,
  only applies to, applies in, applies only in]
# What may stand among places.
place_words: [the, and, or, only, folder, folders, directory, directories, dir, code, files, file, in, for, under, package, tree,
  subtree, everything, anything, our]
