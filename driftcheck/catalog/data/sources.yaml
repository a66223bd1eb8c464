# The names by which decisions are looked for beyond the usual places. Write folders in lower case.

# Each folder right below one of these is a package.
workspace_folders: [apps, packages, services, crates, libs, modules, plugins, projects]
# A top folder with one of these in it is a package too.
package_marks: [package.json, deno.json, pyproject.toml, setup.py, requirements.txt, go.mod, Cargo.toml, pom.xml, build.gradle,
  build.gradle.kts, Gemfile, composer.json, Package.swift, pubspec.yaml, mix.exs]
no_packages: [doc, docs, example, examples, sample, samples, demo, demos, test, tests, archive, legacy]
# Instructions below one of these were copied in, or are made for other projects.
not_the_projects: [node_modules, site-packages, vendor, third_party, third-party, template, templates, fixtures, __fixtures__, testdata,
  dist]
# Records in a subfolder of this name are not in force, or are no records.
not_categories: [archive, archived, old, legacy, superseded, deprecated, obsolete, retired, rejected, withdrawn, draft, drafts, proposed,
  proposals, pending, wip, template, templates, example, examples, assets, images, img, attachments, diagrams, history, research, notes]

# The module of each source that `discover` reads, with the files and top folders that show it at a glance. A row that two files repeat
# is cited from the source that comes first.
discovered:
  agent_files: [AGENTS.md, CLAUDE.md, GEMINI.md, .claude/CLAUDE.md]
  claude_rules: [.claude]
  cursor: [.cursor, .cursorrules]
  copilot: [.github]
  kiro: [.kiro]
  spec_kit: [.specify, specs]
  gsd: [.planning]
  bmad: [.bmad-core, _bmad, _bmad-output, docs/architecture/tech-stack.md, docs/architecture/coding-standards.md]
  openspec: [openspec]
