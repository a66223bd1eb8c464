# Conventions are named, built-in rules that a row's wording switches on. The files of this folder are read as one.
#
# An entry under `conventions` has:
#   title          What the row asks, to follow "The row asks that". It may hold {paths}, {places}, {partner}, {files}, {number}, {language},
#                  {name} and {other_name}.
#   advice         One sentence on what to do instead.
#   severity       Where a row only implies it. What a row forbids in words is MAJOR, unless it is `never_graver`.
#   say            Formulas that switch it on, described below.
#   also           Concepts that may stand beside those of any formula.
#   unless         Concepts that switch it off, anywhere in the row.
#   plain_subject  The subject must be understood too, since one such as "Session ids" would narrow it.
#   whole_statement  Nothing may follow the demand: "do not edit tests to make them pass" lets them be edited.
#   reads_conditions  It is read in a conditional statement too, if it knows the words of the condition.
#   shared         Other kinds may read the statement as well.
#   covers         Narrower conventions, which a row that has this one does not need.
#   spare          `tests`, or `places` of patterns.yaml, where it does not hold. `only_tests` is the opposite.
#   wording        Rows that switch it on, as "subject | choice" or a choice alone. The first is shown to users.
#   before, bad, good   Examples, as {path: content}. Each file of `bad` and `good` is tried alone, under `tried_under` or the first wording.
# And one or more checks. `evidence` is always a list of detectors, which the head of patterns.yaml explains. Here a file is
# looked at only if a changed line holds one of a detector's `words`.
#   evidence       None of it is added. `about` maps concepts to regexes for what a row may narrow it to; `in_prose` takes in docs.
#   evidence_of_name   The same, where `NAME` stands for the row's name. That must fit the regex `name_shape`.
#   kept           Its `evidence` is not taken away. With `in_deleted_files`, not even with its file. `merged_by` lists words that excuse it.
#   stripped       None of its `parts` loses its `evidence`.
#   floors         The numbers that its `evidence` finds are not lowered.
#   frozen         Which of added, edited, extended, moved and deleted the row's paths, or the entry's `files`, may not be.
#   wrapped        What its `evidence` finds in the file that defines the row's name is not added elsewhere.
#   size           `file lines`, `function lines` or `parameters` stay within the row's number.
#   partner        A change to the row's paths or to `files` needs another. `causes` and `also` are the concepts of the first.
#   check          `fenced`: only the row's paths change. `home`: files of a kind go there. `language`: no new file is in it.
#                  `swap`: the name that the row rejects is not used.
#                  `hand_edits`: a generated file does not change while nothing that it could be generated from does.
#
# `concepts` lists the phrases of each concept, as grammar.yaml does, and `code` what means it in backticks, without `@`, `()` or `:`.
# `shapes` gives a regex for such code.
#
# A statement is cut into demands, one for each item of its lists. A formula is a list of concepts, in any order:
#   no             The demand is a denial. Without it, the demand must be none.
#   a|b            One of these. A subject that is understood whole may supply it, unless it is written `=a`. `FILES` is any kind under `files`.
#   -a             This must be absent.
# Every other word of the demand must be `small`, or under `also`: "no flaky tests" is not "no tests".
# Beside those of grammar.yaml and these files, the concepts are `path`, `name`, `technology`, `language` and `number`.

classes:
  # What any demand may hold.
  small: [filler, and, "yes", not, banned, only, use, create, new, code, in, for, "on", via, rather, language, in_tests, in_product, in_library, needs, contain, topic,
    at_once]
  small_when_denied: [may, allowed]
  # What a subject may say without narrowing its row.
  topics: [topic, number, style_word, test, data, database, size, type, format]
  # An item of a list that has only these takes its noun from the next; one without them takes them from the one before.
  verbs: [edit, delete, skip, focus, disable, ignore, silence, weaken, lower, mock, swallow, catch, log, build, hardcode, store,
    comment_out, rename, lives, read, strip, expose]
  # Beside verbs, what may follow a list and be about all of it.
  predicates: [banned, allowed, may, frozen, not, without, enabled, needs]
  # Concepts whose words mean the same in backticks.
  written_as_code: [todo, aware, browser_storage, raw_html, utc, uuid, uuid4, uuid7, float, cents, migration, shell_true]
  # What may stand on either side of "a change to A needs B".
  of_partners: [topic, path, file, folder, comma, edit, change, feature, function, public, delete, record, entry, schema, database, bug_fix,
    existing, model, endpoint]
  # Names that are paths although they do not look it.
  file_names: [Makefile, Dockerfile, LICENSE, CODEOWNERS, Procfile, Justfile, Gemfile, .gitignore, .editorconfig, .npmrc, .github]
  suffixes: [prisma, proto, graphql, example, mod, sum, tf, rst, gradle, properties, scss, snap, nix, mdx, jsonc]
  # A name that ends in one of these is as often code: `console.log`, `process.env`.
  unsure_suffixes: [log, env, config, db]
  folders: [src, lib, app, apps, packages, tests, test, docs, internal, pkg, cmd, scripts, .github, db]
  # Parts of the name of a file that a tool rightly changes.
  written_by_tools: [uploads, tmp, cache, lock, lockb, sum, gen, generated, dist, build, target, out, node, venv, snap, snapshots, coverage, next, pb, pb2]
  # Parts of the name of a lock file, which rightly changes alone.
  lock_files: [lock, locks, lockb, lockfile, lockfiles]

# After these words a concept is not understood: "is not frozen", "no inline styles for layout".
not_after: {frozen: [not, longer], topic: [for]}

# Where the tests of each sort lie, for a row that names the sort.
sorts_of_test:
  integration: ['*[iI]ntegration*', '*.int.*']
  e2e: &end-to-end ['*e2e*']
  end-to-end: *end-to-end

# The kind of file that a concept stands for where a change must come with it.
partners: {test: any_test, unit_test: any_test, migration: migration, changelog: changelog, docs: any_document}

concepts:
  use: [use, used, usage, call~, rely~ on, reach for, resort~ to, enforce~, prefer~, apply, follow~]
  create: [add~, introduc~, introduce, write, writing, written, wrote, create~, commit~, push~, merge~, ship~, check~ in, submit~, land~, generate,
    generating, produce~, insert~, define~, declare~, provide~, checked in, checked into, check into, committing]
  new: [new, additional, extra, more, further, fresh, newly, newly added]
  existing: [existing, old, older, current, past, previous, earlier, historical, applied, already applied, already merged, already committed,
    released, deployed, published, pre existing, preexisting, that has shipped, that have shipped, that has been applied, that have been applied,
    that has run, that have run, that has already run, that have already run, that is merged, that are merged, that has been merged,
    that have been merged, already run, that already exist, that exist, that has been deployed, that have been deployed,
    that has already been applied, that have already been applied, that has been committed, that have been committed, that are already on main,
    on main, to main, into main, once merged, once applied, once shipped, once released, once deployed, once committed, once it is merged, once it is applied,
    once it has been merged, once it has been applied, once it has shipped, once it has run, once they are merged, once they are applied,
    once they have been applied, once they have run, after merge, after merging, after it is merged, after it has been applied,
    after they are applied, after they have been applied]
  code: [code, source, source code, source file, code base, logic, module, the diff, diff, client code, application source, handwritten code,
    new code path, code path, program code, business logic]
  file: [file, content, workflow file, working file]
  folder: [folder, directory, dir, subfolder, subdirectory, tree]
  in: [in, inside, inside of, within, under, below, beneath, into, at]
  for: [for, per, para, pour, für]
  "on": ["on"]
  via: [via, with, using, through, by]
  outside: [outside, outside of, except, except in, except for, other than, apart from, beyond, anywhere but, anywhere else than]
  the_rest: [everything else, anything else, all else, the rest, other file, other code]
  arrive: [reach~, end~ up in]
  sort_of_test: [integration, e2e, end to end]
  without: [without, lacking, missing, with no, that lack, that have no, that has no]
  rather: [instead of, rather than, in place of, as opposed to, in favour of, in preference to]
  over: [over, above, longer than, larger than, bigger than, greater than, more than, exceed~, ">"]
  in_tests: [in test, in the test, in test file, in test code, in unit test, in the test suite, inside test, in your test, in any test, in spec,
    in e2e test, in committed test, for test, for testing]
  in_product: [in production, in production code, production code, production, in prod, in shipped code,
    in application code, application code, in app code, in non test code, non test code, in runtime code, in production path,
    in product code, shipped code, in rust production path, production path, in production source, in runtime path, in non test path, non test]
  in_library: [in library code, library code, in the library, in library, in library crate, in library package]
  needs: [need~, require~, come with, must come with, ship with, must ship with, accompanied by, must have, should have, 
    has to have, must be covered by, covered by, mean, call for, must also, carry~, must carry, get a, get an, gets its own, have a, has a]
  contain: [include, included, contain~, appear~]
  waived: [optional, not required, not needed, not necessary, not mandatory, nice to have]
  edit: [edit~, modify~, alter~, touch~, update~, rewrite, rewriting, rewritten, amend~, changed, changing, tamper~ with, mess~ with,
    patch~, adjust~, tweak~, reformat~, modification, make change, make any change, making change, you change, we change,
    bump~, regenerate~, work in, work on, work inside, work within]
  change: [change, pr, pull request, code change, behaviour change, behavior change, functional change, contribution]
  delete: [delete~, remove~, drop~, deletion, removal, get rid of, erase~, clean~ up, take out]
  rename: [rename~, move~, reorder~, squash~, renumber~]
  disable: [disable~, turn~ off, switch~ off, bypass~, circumvent~, deactivate~, opt~ out of, exempt~ from, "off", work~ around, exempt]
  ignore: [ignore~, discard~]
  silence: [silence~, suppress~, hide, hiding, mute~, mask~, paper~ over, quiet, shut up]
  weaken: [weaken~, loosen~, relax~, water~ down, soften~, dilute~, downgrade~, gut~]
  lower: [lower~, reduce~, decrease~, regress~, go down, fall below, drop below, fall, dip below]
  frozen: [frozen, read only, readonly, off limits, immutable, untouched, unchanged, untouchable, as is, as it is, as they are, alone, locked, protected, hands off,
    keep out, keep out of, stay out of, out of bounds, set in stone]
  enabled: [enabled, stay on, remain on, is on, always on, switched on, turned on, be on, keep on, left on, kept on, enable, in place, intact]
  lives: [live~, belong~, reside~, located, put, place~, placed, sit, sits]
  store: [store~, save~, persist~, cache~, storing, storage, represent~, hold, held, express~]
  read: [read, reading, access~, load~, parse~]
  function: [function, method, func, fn, def, function signature, signature, function definition, function body, helper, free function, public helper,
    class method, instance method]
  class: [class]
  public: [public, exported, public api, export, publicly exported]
  type: [type]
  error: [error, exception, failure, err]
  database: [database, db, postgres, postgresql, the real database, data layer, data store, datastore]
  data: [data, value, field, column, representation]
  format: [format]
  comment: [comment, marker, note, tag]
  feature: [feature, functionality, behaviour, behavior, capability]
  bug_fix: [bug fix, bugfix, bug, fixed bug]
  generated: [generated, auto generated, autogenerated, by hand, manually, hand edit, hand editing, hand edited, codegen, generator, directly,
    build output, build artifact, compiled, managed, to regenerate, regenerate from]
  # These tell how things are, and ask for nothing.
  unless: [unless]
  banned: [not an option, proibido, prohibido, interdit, verboten]
  # No formula has this concept, so a demand with one of its phrases gives no rule.
  describes: [there is, there are, "yet", currently, so far, exist, we have, has no, have no, module root, package root]
  topic: [guardrail, convention, code style, coding style, standard, coding standard, quality, code quality, guideline, practice, constraint,
    handling, strategy, approach, hygiene, discipline, general, layout, structure, organisation, organization, location, scope, scope of work, safety,
    security, decision, requirement, principle, critical, important, architecture, design, model of work, maintainability, readability, complexity,
    integrity, guard, protection of, best practice, anti pattern, antipattern, rules of engagement, boundaries of work, blast radius,
    definition of done, cleanup of, completeness, tidiness, note to agent, mandatory rule, hard rule, non negotiable, prevention,
    injection prevention, compliance, tooling, locked scope, locked decision, testing phase, direct edit]
  # What follows is an example, a purpose or a stress, and narrows nothing.
  reason: [such as, like, e.g., eg, i.e., including, especially, even, for example, for instance, just to, merely to, only to, simply to, to make, to get,
    to pass, to fix, to silence, to hide, to satisfy, to force, to work around, to bypass, to dodge, to go, to turn, to shut, to appease, to quiet, to prevent, to ensure,
    to suppress, to paper, to resolve, to achieve, to reach, to meet, to save, to speed, to unblock, to sidestep, to circumvent, to mask, to hit, to land, as a way, as a shortcut,
    as a workaround, as a fix, as an escape hatch, for any reason, for convenience, for readability, for clarity, for consistency, for safety, for security, no matter, regardless, under any circumstance,
    as defined in, as described in, as specified in, according to,
    at all times, at any time, in any case, in any circumstance, without exception, at all costs, at any level, for better]
  filler: [instead, behind, around, lying around, proper, properly, explicit, consistent, consistently, complete, comprehensive, appropriate,
    corresponding, matching, relevant, related, associated, accompanying, own, single, individual, either, etc, etc., stray, leftover, left over,
    final, finished, delivered, everyone, anyone, developer, contributor, claude, assistant, make sure, be sure, remember, sure, other, some, plain,
    simple, good, meaningful, real, actual, blindly, just, ever, about, roughly, approximately, then, same, accordingly, as well, up to date,
    possible, statement, first, clear, concise, short, brief, must be, respective, yourself, pattern, operator, postfix, keyword, directive, syntax,
    construct of, unnecessary, unneeded, sloppy, lazy way, hard, try hard, accidental, accidentally, intentional, deliberately, casually, direct,
    straight, detailed, descriptive, accurate, precise, modern, valid, correct, correctly, standard practice, by default, throughout the code,
    é, es, est, ist, at least one, each of, ourselves, needlessly, proactively]
