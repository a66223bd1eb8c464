label: git library
subjects: [git library, git access, git integration, git operation, git binding, git client, git backend,
  git interface]
hints: [git, version control, vcs]
bans: [git library, git binding]
technologies:
  gitpython:
    name: GitPython
    packages: {python: [gitpython]}
    imports: {python: [git]}
  pygit2:
    name: pygit2
    aka: [libgit2]
    packages: {python: [pygit2]}
  dulwich:
    name: Dulwich
    packages: {python: [dulwich]}
  simple-git:
    name: simple-git
    packages: {js: [simple-git]}
  isomorphic-git:
    name: isomorphic-git
    packages: {js: [isomorphic-git]}
  nodegit:
    name: NodeGit
    packages: {js: [nodegit]}
  dugite:
    name: Dugite
    packages: {js: [dugite]}
  go-git:
    name: go-git
    packages: {go: [github.com/go-git/go-git, gopkg.in/src-d/go-git.v4]}
  git2go:
    name: git2go
    packages: {go: [github.com/libgit2/git2go]}
  git2-rs:
    name: git2
    aka: [libgit2]
    packages: {rust: [git2]}
  gitoxide:
    name: gitoxide
    packages: {rust: [gix]}
