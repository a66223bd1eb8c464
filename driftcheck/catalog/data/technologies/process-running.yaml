label: process library
subjects: [subprocess, process execution, process spawning, process running, child process, shell command,
  shell execution, command execution, running command, external command, 子进程]
hints: [process, shell]
bans: [subprocess library, subprocess wrapper]
interchangeable: true
technologies:
  python-subprocess:
    name: subprocess
    words: [subprocess]
    ecosystems: [python]
    builtin: true
  sh-python:
    name: sh
    words: [sh]
    packages: {python: [sh]}
  plumbum:
    name: Plumbum
    packages: {python: [plumbum]}
  delegator-py:
    name: Delegator.py
    packages: {python: [delegator.py]}
    imports: {python: [delegator]}
  child-process:
    name: child_process
    words: [child process]
    calls: [child_process]
    ecosystems: [js]
    builtin: true
  execa:
    name: Execa
    packages: {js: [execa]}
  zx:
    name: zx
    packages: {js: [zx]}
  shelljs:
    name: ShellJS
    packages: {js: [shelljs]}
  tinyexec:
    name: tinyexec
    packages: {js: [tinyexec]}
  nano-spawn:
    name: nano-spawn
    packages: {js: [nano-spawn]}
  cross-spawn:
    name: cross-spawn
    packages: {js: [cross-spawn]}
  duct:
    name: duct
    words: [duct]
    packages: {rust: [duct]}
  xshell:
    name: xshell
    packages: {rust: [xshell]}
  cliwrap:
    name: CliWrap
    packages: {dotnet: [CliWrap]}
