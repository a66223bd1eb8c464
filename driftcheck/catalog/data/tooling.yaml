# Code that serves a project and is not shipped. A rival that is only inferred is no finding there.
# paths.yaml's `side_folders` count too.

# At any depth: what coding agents and planning workflows keep for themselves.
agent_folders: [.claude, .agents, .agent, .codex, .cursor, .gemini, .kiro, .opencode, .qwen, .windsurf, .roo, .cline, .specify, .planning,
  .gsd, .bmad, .bmad-core, _bmad, _bmad-output, .github/skills, .github/agents, .github/prompts]
# Only at the root, since `app/tools/` is as often a part of the product.
top_folders: [tools, tooling, hack, xtask, bench, benches, benchmark, benchmarks, harness, spikes, spike, experiments, prototypes, scratch,
  deploy, deployment]
# The names of files that set a test runner up, or measure.
file_names: '^(?:jest|vitest|karma|playwright|cypress)\.|^setupTests\.|\.(?:bench|benchmark)\.\w+$'
# Outside `src/`, a file that runs by itself and is named so was written for one errand.
errands: '^(?:test|check|verify|debug|try|fix|inspect|diagnose|reproduce|execute|run[-_]migration)s?[-_.]'
# A file of one of these names is the product's, wherever it lies.
entry_points: [main, index, app, server, worker, cli, api, bot, run, manage, wsgi, asgi, handler, middleware, proxy, instrumentation,
  __init__, __main__, lib, mod, background, content, preload]
# A manifest's line that makes a file an entry point.
entry_keys: '"(?:main|module|bin|start|import|default)"\s*:'
# A file with one of these is imported by others or run by a test runner, so it is no script.
offers_or_tests: '(?m)^\s*(?:export\s|module\.exports|exports\.|(?:describe|it|test)\b[.(]|(?:async\s+)?def\stest_|func\sTest|package\s(?!main\b))|@pytest\.|#\[(?:\w+::)?test|@Test\b'
# What shows that a file is run by itself: a `#!` line, its arguments read, or a call at the margin.
runs_itself: '(?m)\A#!|\b__main__\b|\bargv\b|^func\smain\(|^(?:await\s+)?(?!require\b|import\b)[A-Za-z_][\w.]*\('
