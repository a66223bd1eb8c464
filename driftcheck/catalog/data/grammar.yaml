# The concepts that every kind shares when it reads a statement by meaning. A kind adds its own under `concepts` in its file,
# and those win. Phrases are compared without case, hyphens and plurals; `~` after a regular verb adds its other forms.

contractions: {"can't": can not, cannot: can not, "won't": will not, "shan't": shall not, dont: do not, "let's": we}

concepts:
  # These deny the rest of their phrase.
  not: ["no", not, never, nothing, none, zero, without, w/o, avoid~, try to avoid, try hard to avoid, nobody, no one, neither, hands off, refrain~ from, stay~ away from,
    steer~ clear of, under no circumstances, on no account, ask before, check with me before, no need for, no need to]
  # These deny all of it.
  banned: [forbid, forbidden, ban~, prohibit~, disallow~, ruled out, out of scope, off the table, is out, are out, out of bounds, a no go,
    unacceptable, rejected, barred, blocked, require~ approval, need~ approval, require~ explicit approval, need~ explicit approval,
    require~ sign off, need~ sign off, require~ an adr, need~ an adr, must be approved, discouraged]
  allowed: [allow~, permit~, ok, okay, fine, acceptable, accepted, tolerated, welcome, exempt, unrestricted, excepted, expected]
  may: [may, can, free to]
  only: [only, just, solely, exclusively, purely, pure, nothing but, nothing else, and nothing else, alone]
  # As a whole choice, these affirm the subject.
  "yes": ["yes", required, mandatory, maintained, strict, guaranteed, in effect, in force, active]
  and: [and, or, nor, "&", /, and/or, as well as]
  comma: [",", "，", "、"]
  colon: [":", "：", "="]
  but: [but, while, whereas, however, "yet"]
  # What follows says how long, or why, and not what is decided.
  until: [until, till, before, throughout, during, for the duration, for the rest, for the life, for the remainder, for the whole,
    for the entire, for the next, for this, in this, within this, across this, across minor, between minor, within a major, as part of,
    for now, for the time being, from now on, from here on, going forward, at this stage, at this point, any more, anymore]
  reason: [because, since, so that, so, as per, in order to, to keep, to avoid, otherwise]
  # The piece of work that a row is about. It narrows nothing.
  work: [feature, task, ticket, story, epic, milestone, phase, sprint, iteration, release, hotfix, patch release, minor release, pr,
    pull request, branch, work, job, loop, mvp, launch, project, repo, repository, codebase, refactor~, cleanup, rewrite, fix, bugfix,
    this change, cycle, round, this round, quarter, effort, implementation, agent, team]
  filler: [a, an, the, our, its, their, your, my, all, any, every, each, this, that, these, those, of, to, in, "on", for, with, at, as, by,
    from, is, are, be, been, being, was, were, must, shall, should, will, would, do, does, did, doing, has, have, having, got, get, gets,
    we, i, you, it, they, them, us, one, anything, everything, something, there, here, please, always, ever, still, also, too, either, both, now, exactly, strictly, absolutely,
    completely, entirely, fully, full, totally, whatsoever, at all, of any kind, in any way, in any form, anywhere, everywhere, stay~,
    remain~, keep, keeps, keeping, kept, leave, leaving, left, maintain, maintaining, ensure~, guarantee, make, makes, making, made, need~, require,
    want~, plan~, going, policy, rule, by design, period, full stop, time, way, such, kind, sort, else, up, whole, entire, continue~,
    agree~, decide~, settle~, go, goes, into, already, simply, really, clearly, explicitly]
