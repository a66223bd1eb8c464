label: task runner
subjects: [task runner, command runner, script runner, dev task, project task, タスクランナー]
hints: [task, script, automation, build, build tool, tooling]
bans: [task runner]
tooling: true
interchangeable: true
technologies:
  # Sphinx and native extensions bring Makefiles of their own, so one proves no choice.
  make:
    name: Make
    aka: [makefile, gnu make]
    words: [make]
  just:
    name: just
    aka: [justfile]
    words: [just]
    files: [justfile, Justfile, .justfile]
    settings: [action:extractions/setup-just, command:just]
  go-task:
    name: Task
    aka: [taskfile, go-task]
    words: [task]
    files: [Taskfile.yml, Taskfile.yaml]
    settings: [action:arduino/setup-task, command:task]
  npm-scripts:
    name: npm scripts
    aka: [package.json scripts]
    ecosystems: [js]
    builtin: true
  gulp:
    name: gulp
    words: [gulp]
    packages: {js: [gulp]}
    files: ["gulpfile.*"]
    settings: [command:gulp]
    can_be: [bundler]
  grunt:
    name: Grunt
    words: [grunt]
    packages: {js: [grunt]}
    files: ["Gruntfile.*"]
    settings: [command:grunt]
    can_be: [bundler]
  invoke:
    name: Invoke
    aka: [pyinvoke]
    words: [invoke]
    packages: {python: [invoke]}
  poe-the-poet:
    name: Poe the Poet
    aka: [poe]
    words: [poe]
    packages: {python: [poethepoet]}
    settings: [tool:poe, command:poe]
  taskipy:
    name: taskipy
    packages: {python: [taskipy]}
    settings: [tool:taskipy]
  doit:
    name: doit
    words: [doit]
    packages: {python: [doit]}
    files: [dodo.py]
  mage:
    name: Mage
    words: [mage]
    packages: {go: [github.com/magefile/mage]}
    settings: [command:mage]
  cargo-make:
    name: cargo-make
    files: [Makefile.toml]
    settings: [command:cargo make]
    ecosystems: [rust]
