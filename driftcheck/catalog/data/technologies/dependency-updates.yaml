label: dependency update service
subjects: [dependency update, dependency bot, dependency upgrade, automated update]
tooling: true
spans_ecosystems: true
interchangeable: true
technologies:
  dependabot:
    name: Dependabot
    files: [.github/dependabot.yml, .github/dependabot.yaml]
  renovate:
    name: Renovate
    aka: [renovatebot]
    words: [renovate]
    files: [renovate.json, renovate.json5, .renovaterc, .renovaterc.json]
