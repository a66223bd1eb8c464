label: release tool
subjects: [release tool, release tooling, release automation, release management, version bumping, changelog generation]
hints: [release, versioning, changelog, publishing, release process, distribution]
tooling: true
technologies:
  changesets:
    name: Changesets
    words: [changesets]
    packages: {js: ["@changesets/cli"]}
    files: [.changeset/config.json]
    settings: [action:changesets/action, command:changeset]
  semantic-release:
    name: semantic-release
    packages: {js: [semantic-release, "@semantic-release/*"]}
    files: [.releaserc, ".releaserc.*"]
  release-please:
    name: Release Please
    packages: {js: [release-please]}
    files: [release-please-config.json, .release-please-manifest.json]
    settings: [action:googleapis/release-please-action, action:google-github-actions/release-please-action]
    ecosystems: [js, python, go, rust, jvm, ruby, php, dotnet]
    companions: [goreleaser]
  release-it:
    name: release-it
    words: [release-it]
    packages: {js: [release-it]}
    files: [".release-it.*"]
    settings: [command:release-it]
  standard-version:
    name: standard-version
    words: [standard-version]
    packages: {js: [standard-version, commit-and-tag-version]}
    settings: [command:standard-version]
  bumpp:
    name: bumpp
    packages: {js: [bumpp]}
  beachball:
    name: Beachball
    words: [beachball]
    packages: {js: [beachball]}
  python-semantic-release:
    name: Python Semantic Release
    aka: [semantic-release]
    packages: {python: [python-semantic-release]}
    imports: {python: [semantic_release]}
    settings: [tool:semantic_release]
  bump-my-version:
    name: Bump My Version
    packages: {python: [bump-my-version, bump2version, bumpversion]}
    files: [.bumpversion.cfg, .bumpversion.toml]
    settings: [tool:bumpversion, command:bump-my-version]
  tbump:
    name: tbump
    packages: {python: [tbump]}
    files: [tbump.toml]
    settings: [tool:tbump]
  zest-releaser:
    name: zest.releaser
    packages: {python: [zest.releaser]}
  goreleaser:
    name: GoReleaser
    files: [.goreleaser.yml, .goreleaser.yaml]
    settings: [action:goreleaser/goreleaser-action, command:goreleaser]
    ecosystems: [go]
    companions: [release-please]
  cargo-release:
    name: cargo-release
    settings: [command:cargo release]
    ecosystems: [rust]
  release-plz:
    name: release-plz
    files: [release-plz.toml, .release-plz.toml]
    ecosystems: [rust]
