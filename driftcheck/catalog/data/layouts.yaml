# The words by which decision files are read. Each entry is a list of phrases parted by commas.
# Phrases are compared without case, accents or punctuation.

# What a table's header, or the label of a field in an entry, stands for.
names:
  id: >-
    id, no, nr, num, number, n, ref, key id, adr, adr id, adr no, adr number, decision id, decision no, decision number,
    编号, 序号, 番号, 번호, номер
  decision: >-
    decision, decisions, key decision, design decision, decision made, the decision, decided, what we decided,
    what was decided, decision outcome, decision taken, final decision, locked decision, decision summary,
    decision statement, our decision, decision and rationale, decision rationale outcome, resolution, ruling, decisão,
    decisões, decisión, decisiones, entscheidung, beschluss, decisione, beslissing, besluit, decyzja, beslut, karar,
    keputusan, quyết định, решение, рішення, 决策, 決策, 决定, 決定, 决策内容, 决策项, 决策点, 決定事項, 決定内容, 결정,
    결정 사항, 결정사항, 결정 내용
  choice: >-
    choice, choices, chosen, chose, we chose, what we chose, what i chose, what was chosen, chosen option, option chosen,
    chosen approach, chosen solution, choice made, selected, selection, selected option, selected approach, pick, picked,
    our pick, adopted, recommended, recommendation, winner, we use, what we use, going with, escolha, escolhido,
    elección, elegido, elegida, opción elegida, choix, choix retenu, option retenue, solution retenue, wahl, auswahl,
    gewählt, scelta, keuze, wybór, seçim, pilihan, lựa chọn, выбор, вибір, 选择, 選擇, 选型, 技术选型, 选定方案, 结论, 選択,
    採用, 선택, 채택
  technology: >-
    technology, technologies, tech, tool, tools, tooling, library, libraries, lib, package, packages, crate, crates, gem,
    dependency, dependencies, framework, stack, tech stack, tecnologia, tecnologias, technologie, technologies utilisées,
    paquete, pacote, paquet, paket, ferramenta, herramienta, outil, biblioteca, librería, bibliothek, bibliothèque, werkzeug, teknoloji, teknologi,
    công nghệ, технология, технологія, библиотека, инструмент, 技术, 技術, 技术栈, 工具, 库, ライブラリ, 기술, 라이브러리
  subject: >-
    subject, topic, area, aspect, concern, category, layer, component, question, item, title, dimension, domain, driver,
    issue, problem, decision point, decision area, concept, capability, feature, need, part, piece, tier, element, tema,
    assunto, área, categoria, camada, capa, componente, aspecto, sujet, catégorie, couche, composant, domaine, thema,
    bereich, kategorie, komponente, schicht, argomento, onderwerp, obszar, konu, тема, категория, область, компонент, слой,
    类别, 類別, 分类, 层, 层级, 层次, 组件, 模块, 领域, 项目, 主题, 方面, 维度, 問題, 项, 項目, カテゴリ, 分類, 레이어, 항목, 구분, 분류, 영역
  # Stands in for the subject where nothing better does.
  purpose: >-
    purpose, role, used for, use, usage, use case, for, scope, function, responsibility, type, propósito, uso,
    finalidade, rol, papel, rôle, zweck, назначение, 用途, 作用, 役割, 용도, 역할
  # Holds the choice where nothing better does.
  answer: >-
    outcome, result, value, answer, approach, solution, what, details, detail, description, summary, implementation,
    rule, convention, standard, policy, strategy, resultado, valor, solución, solução, ergebnis, lösung, valeur, wert, valore, giá trị, значение,
    方案, 结果, 内容, 내용
  rationale: >-
    rationale, rationales, reason, reasons, reasoning, why, why chosen, why this, why we chose it, justification, because,
    motivation, justificativa, motivo, razão, racional, por que, porquê, por qué, razón, justificación, raison, pourquoi,
    begründung, grund, warum, motivazione, reden, motivatie, uzasadnienie, gerekçe, alasan, lý do, обоснование, причина,
    почему, обґрунтування, 理由, 原因, 依据, 根拠, 이유, 근거, 사유
  status: status, state, verdict, estado, situação, statut, état, stato, durum, статус, 状态, 狀態, 状態, ステータス, 상태
  version: version, versions, ver, versão, versione, versie, wersja, phiên bản, версия, 版本, バージョン, 버전
  rejected: >-
    rejected, alternative, alternatives, alternatives considered, alternative considered, alternatives rejected,
    alternative rejected, considered alternatives, rejected alternatives, rejected alternative, rejected options,
    options rejected, other options, other options considered, also considered, considered and rejected, discarded,
    not chosen, not using, ruled out, instead of, over, chosen over, rather than, avoid, do not use, don t use, forbidden,
    banned, what we rejected, what i rejected, what was rejected, alternativas, alternativa, alternativas consideradas,
    alternativas descartadas, descartado, rejeitado, rechazado, alternativen, verworfen, alternatives envisagées,
    alternatives écartées, rejeté, alternatieven, альтернативы, отклонено, 备选, 备选方案, 替代方案, 否决方案, 代替案, 却下案, 대안
  # The choice is among these.
  options: >-
    options, considered, options considered, considered options, options evaluated, candidates, opções, opciones,
    opções consideradas, opciones consideradas, optionen, betrachtete optionen, options envisagées, варианты, 选项, 候选方案,
    選択肢, 선택지
  option: option, candidate, opção, opción, вариант
  why_not: why not, why rejected, why not chosen, reason rejected, rejection reason, reason for rejection, rejected because, cons
  revisit: revisit, revisit if, revisit when, revisit trigger, revisable, reconsider if, reconsider when, when to revisit
  supersedes: supersedes, supercedes, replaces, substitui, reemplaza, remplace, ersetzt
  superseded_by: superseded by, superceded by, replaced by
  date: date, when, decided on, date decided, fecha, datum, дата, 日期, 日付, 날짜
  triggers: triggers, trigger terms, keywords
  pros_and_cons: pros and cons of the options, pros and cons, pros cons of the options
  # Parts of a record that state no choice.
  other: >-
    context, context and problem statement, problem statement, background, consequences, consequence, positive consequences,
    negative consequences, trade off, trade offs, tradeoff, tradeoffs, tradeoffs accepted, impact, implications, affects,
    benefits, pros, risks, risk, notes, note, links, references, related, see also, source, author, authors, owner, deciders,
    decision makers, made by, decided by, decision drivers, drivers, consulted, informed, tags, phase, milestone,
    confirmation, more information, evidence, last updated, updated, created, contexto, contexte, kontext, consequências,
    consecuencias, conséquences, konsequenzen, контекст, последствия, 背景, 影响, 影响范围, 后果, 影響, 배경

headings:
  # A heading that ends with one of these introduces decisions.
  decisions: >-
    decisions, decision, decision log, decisions log, decision record, decision records, decisions register,
    decision register, decisions made, decisions taken, decisions locked, decisions so far, decisions md, choices, adrs,
    adr log, decisões, decisiones, entscheidungen, decisioni, beslissingen, decyzje, решения, 决策, 決策, 决策记录, 決定事項,
    결정, 결정 사항
  # Languages that put the noun first.
  decisions_first: decisions for, decisions made, decisões, decisiones, décisions techniques, decisioni, choix techniques
  stack: >-
    stack, techstack, stack table, stack overview, stack summary, technologies, technologies used, technology,
    technical context, tech context, built with, technology selection, stack tecnológico, stack tecnológica,
    stack technique, tecnologias, technologien, стек, технологии, 技术栈, 技術棧, 技术选型, 技術スタック, 기술 스택
  forbidden: >-
    forbidden, banned, prohibited, disallowed, not allowed, do not use, don t use, never use, what not to use, not using,
    not used, not in the stack, to avoid, avoided, ruled out, blocklist, denylist, blacklist, proibido, proibidas,
    prohibido, prohibidas, interdit, interdites, verboten, запрещено, 禁止, 禁用, 금지
  # Nothing below one of these is a decision.
  ignored: >-
    template, entry template, decision template, format, entry format, example, examples, example entry, how to use,
    how to use this file, how to add a decision, legend, status legend, status values, table of contents, contents, index,
    out of scope, non goals, glossary, references, links, see also, changelog, change log, revision history
  # With "Future" before it, one of these heads what is not yet decided.
  plans: plans, plan, work, considerations, enhancements, improvements, additions, extensions, ideas, options, roadmap
  # Lists and prose below one of these are not decisions. A decisions table still is.
  aside: >-
    goals, goal, constraints, principles, requirements, assumptions, overview, introduction, purpose, about, summary,
    context, background, notes, risks, next steps, todo, to do, tasks, roadmap, checklist, prerequisites, installation,
    setup, getting started, quick start, features, rationale, consequences, trade offs, tradeoffs, considerations,
    limitations, gotchas, pitfalls, issues, problems, bugs, 问题, 目标, metadata, resources, impact analysis, benefits, contributing, migration path, success metrics
  # Words that may stand beside a status in a heading: "Deferred items".
  filler: >-
    items, questions, technologies, technology, tools, libraries, ideas, options, entries, additions, considerations,
    enhancements, improvements, work, stack, tech, choices, approaches, and, or, to, for, later, still, explicitly

# How instruction files and plans are read. They are mostly not decisions.
instructions:
  # A heading with one of these has rules below it, which need no verb: "Named exports only".
  rules: >-
    rule, rules, convention, conventions, guideline, guidelines, standard, standards, style, styles, constraint, constraints, principle,
    principles, practices, policy, policies, guardrails, invariants, non negotiable, non negotiables, must, mandatory, required, naming,
    boundaries, do, dos, always, code quality, patterns, philosophy, 规范, 规则, 約束, 约束, 規約, 制約, 규칙
  # A heading that ends with one of these has the stack below it.
  stack: >-
    stack versions, stack and versions, dependencies, dependency roles, libraries, frameworks, tooling, dev tools, development tools,
    toolchain, tech, stack including, 技術コンテキスト, 技术上下文, contexto técnico, contexte technique
  # Below a heading that ends with one of these, text describes, whatever the headings above it say.
  describing: >-
    overview, summary, description, structure, layout, tree, directories, files, folders, map, commands, scripts, flow, features, context,
    background, purpose, goals, notes, support, variables, configuration, setup, deployment, workflow, workflows, endpoints, routes
  # A heading that is one of these has bans below it.
  banning: >-
    don t, don ts, donts, dont, do not, never, never do, never do this, do not do, avoid, things to avoid, what to avoid, what not to do,
    must not, anti patterns, antipatterns, anti patterns to avoid, prohibitions, out of scope
  # Below one of these is what the code does so far. It is held to, and never blocks.
  habits: established patterns, existing patterns
  banning_first: anti patterns, antipatterns, things to never, things not to, things you must never
  # A file's title with one of these says nothing of what lies below it.
  general: repository, project, development, contributor, contributing, agent, agents, constitution
  # Nothing below a heading with one of these binds code.
  skipped: >-
    example, examples, discretion, deferred, future, roadmap, upgrade path, backlog, todo, todos, troubleshooting, recent changes,
    active technologies, governance, amendment, risks, trade offs, tradeoffs, alternative, alternatives, considered, rejected, comparison,
    matrix, open questions, non goals, known issues, changelog, history, prerequisites, installation, skills, mcp servers, mcp tools,
    available tools, persona, personas, resources, references, legacy, deprecated, migration plan, migration guide, planned, optional,
    recommended setup, replaces, replaced, removed, session log, progress, current state, current status, lessons learned, post mvp,
    constitution check, complexity tracking, validated, checklist, test plan, success criteria, definition of done, bad, wrong, incorrect,
    before, commit, commits, committing, pull request, pull requests, branch, branches, branching, releasing, extensions, ide, devtools,
    debugging, learnings, import order, order imports, escalate, ask first, in practice, read order, reading order, read first,
    required reading, 不包含
  skipped_openings: example, examples, not used, proposed
  skipped_endings: >-
    for example, e g, such as, like, like this, supports, supported, status, environment requirements, system requirements,
    environment variables, env vars, environment variables reference, fixed, bugs, hosting options, deployment options, cost model, costs
  skipped_labels: >-
    example, examples, e g, bad, wrong, incorrect, good, correct, right, before, after, usage, alternative, alternatives,
    alternatives considered, rejected, considered, future, later, planned, optional, problem, issue, symptom, cause, root cause, risk,
    verification, verify, scenario, binds, prevents, target platform, project type, performance goals, scale scope, default, defaults,
    see, see also, reference, references, source, impact, benefits, trade off, trade offs, tradeoff, consequences, previously, old, legacy,
    for debugging, debugging, local state, component state, execution order, user says, you say, commit, commits, commit messages,
    commit style, branches, pull requests
  # A list that one of these opens or leads to holds only in some cases.
  conditions: when, if, whenever, unless, after, once, in case
  always_true: >-
    writing code, writing new code, making changes, changing code, editing code, generating code, coding, working in this, working on this,
    working with this, contributing
  # Below a heading that is one of these, a label names a sort of file.
  file_naming: file naming, file naming convention, file naming conventions, file names, filenames
  # Labels that only stress what follows.
  emphasis: important, critical, note, rule, must, required, mandatory, warning, remember, do, always, hard rule, key rule, constraint
  refusing: no, never, do not, don t, don ts, dont, donts, avoid, must not, not to do
  # An item of a list of bans that opens with one of these is an action, and no name.
  verbs: >-
    use, add, import, install, introduce, create, write, edit, modify, change, commit, call, put, store, hardcode, hard code, skip, disable,
    delete, remove, mock, log, expose, access, mix, leave, return, throw, catch, ignore, touch, run, make, bypass, prefer, always, only,
    replace, replacing, migrate, migrating, switch, switching, removing, upgrade, upgrading, changing, rewrite, rewriting, refactor,
    refactoring, moving, include, embed, assume, forget, forgetting, duplicate, rely, reduce, overwrite, silently, skipping,
    migration, data migration
  # The paths that are listed below a title that is one of these may not be edited.
  freezing: >-
    do not edit, do not modify, do not touch, do not change, don t edit, don t modify, don t touch, never edit, never modify, never touch,
    never change, must not edit, must not modify, must not be modified, off limits
  # These may stand anywhere in such a title.
  pointing: these, the, following, any, of, to, you, file, files, folders, directories, paths
  # Beside one of these, such a path is only kept from edits by hand.
  generating: generated, autogenerated, generate, generator, regenerate, regenerated, gen, codegen, managed, output, built, synced, cli
  # What stands between tags of these names was written by a tool, or is an example.
  skipped_tags: >-
    laravel boost guidelines, tools, example, examples, good example, bad example, code snippet, skills system, available skills,
    claude mem context, deferred, persona
  # A pair of comments with one of these sets off what a person wrote.
  written_by_hand: manual, custom, user, prettier, markdownlint

statuses:
  superseded: >-
    superseded, superceded, supersed, replaced, deprecated, obsolete, obsoleted, retired, reversed, reverted, revoked,
    overridden, overturned, outdated, archived, inactive, removed, no longer, substituído, substituída, obsoleto, obsoleta,
    reemplazado, reemplazada, sustituida, remplacé, remplacée, obsolète, ersetzt, veraltet, überholt, заменено, устарело,
    已废弃, 废弃, 已取代, 被取代, 已替代, 廃止, 폐기, 대체됨
  rejected: >-
    rejected, declined, dropped, abandoned, withdrawn, cancelled, canceled, discarded, not adopted, not chosen,
    not accepted, won t do, wontfix, rejeitado, rejeitada, rechazado, rechazada, descartado, descartada, rejeté, rejetée,
    abgelehnt, verworfen, отклонено, 已拒绝, 拒绝, 已否决, 否决, 却下, 거부, 기각
  proposed: >-
    proposed, proposal, draft, pending, tentative, suggested, candidate, in review, under review, under discussion,
    under consideration, under evaluation, in discussion, evaluating, considering, exploring, awaiting, needs review,
    needs approval, not approved, not yet approved, not yet accepted, unconfirmed, rfc, staged, future, potential,
    proposto, proposta, propuesto, propuesta, pendente, pendiente, rascunho, borrador, proposé, proposée, brouillon,
    vorgeschlagen, entwurf, предложено, черновик, 提议, 提案, 草案, 待确认, 제안
  open: >-
    tbd, tbc, tba, todo, open, undecided, unresolved, deferred, postponed, parked, on hold, to be decided,
    to be determined, to be confirmed, to be defined, not decided, not yet decided, not yet chosen, a definir, por definir,
    à définir, adiado, offen, не решено, 待定, 未定, 暂缓, 保留, 미정, 보류
  active: >-
    active, accepted, approved, locked, decided, final, finalized, finalised, adopted, agreed, confirmed, chosen, selected,
    implemented, done, complete, completed, shipped, applied, current, in force, in use, in effect, in progress, live,
    stable, valid, validated, verified, resolved, settled, ratified, firm, frozen, closed, good, ok, yes, keep, planned,
    installed, required, revisit, amended, revised, updated, partially, partly, partial, provisional, aceito, aceita,
    aprovado, aprovada, aceptado, aceptada, aprobado, aprobada, vigente, ativo, ativa, activo, activa, accepté, acceptée,
    validé, validée, akzeptiert, angenommen, beschlossen, принято, 已决策, 已决定, 已接受, 已采纳, 已确认, 已批准, 採用, 承認, 승인,
    채택, 확정
status_marks: {active: "✅✓✔☑🟢🔒", rejected: "❌✗✘🚫⛔", open: "⏳❓❔"}

words:
  # May follow a status at the start of a choice: "Deferred to phase 3", but not "Deferred imports".
  after_status: by, to, until, till, for, in, after, pending, see, post, por, par, durch
  # Of the statuses, those that are everyday words too. In brackets after a choice they say nothing.
  not_markers: open, candidate, staged, removed, replaced, archived, inactive, rfc, potential, todo, dropped, no longer
  # These name a column, but as a label or a heading they open a topic or a list, not a field.
  not_fields: state, drivers, tags, over, decisions, choices, decisões, decisiones
  # An opening sentence with one of these tells how a choice was reached.
  narrating: compared, considered, evaluated, looked, reviewed, discussed, tried, need, needed, was, were, had, options
  not_statuses: open source, future proof, open api
  # A sentence with one of these states a choice.
  deciding: >-
    we will, we ll, we use, we are using, we re using, we are going, we chose, we choose, we have chosen, we ve chosen,
    we selected, we picked, we adopt, we adopted, we went with, we go with, we keep, we shall, i chose, i used, i picked,
    i went with, i will, decided, decide to, agreed to, opted, settled on, was chosen, is chosen, were chosen, was chosed,
    was selected, is selected, will use, will be used, project uses, decidimos, usaremos, vamos usar, escolhemos,
    elegimos, optamos, nous utilisons, nous avons choisi, wir verwenden, wir nutzen, используем, 采用, 使用, 选择, 採用, 사용
  # Within a Decision field, a later sentence with one of these is a part of the decision.
  obliging: must, shall, will not, will never, won t, may not
  # A sentence or title that opens with one of these states a choice.
  commanding: >-
    use, using, adopt, choose, chose, keep, prefer, switch to, switched to, migrate to, move to, replace, drop, remove,
    go with, stay on, stay with, stick with, standardize on, standardise on, no, never, do not, don t, avoid, only, always,
    usar, utilizar, adotar, utiliser
  # What a heading such as "Forbidden" may go on to name.
  bannable: patterns, apis, imports, modules, frameworks, packages, dependencies, services, practices, list, calls
  negating: no, never, do not, don t, avoid, not, use, prefer, always, only
  contrasting: over, instead of, rather than, not, en vez de, em vez de, en lugar de, plutôt que, statt, 而非
  # What a title says in brackets after one of these is a part of the choice.
  refusing: no, never, without
  comparing: vs, versus
  # A sentence that opens with one of these explains a choice and makes none.
  explaining: >-
    this, that, these, those, it, its, they, because, since, the reason, reason, rationale, why, see, note, however,
    although, while, if, for example, e g, previously, originally
  # A list after one of these gives reasons.
  reasons: reason, reasons, because, since, why, benefits, advantages, provides, offers, gives, due to, factors, allows
  # An option with one of these is not turned down.
  spared: >-
    chosen, selected, winner, adopted, accepted, preferred, recommended, optional, fallback, allowed, acceptable, viable,
    kept, also used, baseline
  turned_down: rejected, not chosen, not selected, not adopted, not recommended, not viable, not allowed, ruled out, discarded
  languages: python, typescript, javascript, go, golang, rust, java, kotlin, ruby, php, swift, dart, elixir, scala
  nothing: n a, na, none, nil, nothing, none considered, not applicable, no alternatives, no, yes, 无, なし, 없음
