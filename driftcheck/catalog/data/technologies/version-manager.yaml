label: tool version manager
subjects: [version manager, tool version, toolchain manager, node version manager, runtime manager]
tooling: true
interchangeable: true
by_subject: true
technologies:
  mise:
    name: mise
    aka: [mise-en-place]
    files: [mise.toml, .mise.toml]
    settings: [action:jdx/mise-action]
    can_be: [task-runner]
    companions: [asdf, nvm]
  asdf:
    name: asdf
    files: [.tool-versions]
  nvm:
    name: nvm
    files: [.nvmrc]
    ecosystems: [js]
  fnm:
    name: fnm
    ecosystems: [js]
    companions: [nvm]
  volta:
    name: Volta
    settings: [package-json:volta]
    ecosystems: [js]
