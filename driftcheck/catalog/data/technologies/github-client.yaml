label: GitHub client
subjects: [github client, github api, github api client, github sdk, github integration]
technologies:
  octokit:
    name: Octokit
    packages:
      js: [octokit, "@octokit/rest", "@octokit/core", "@octokit/graphql"]
      ruby: [octokit]
      dotnet: [Octokit]
  pygithub:
    name: PyGithub
    packages: {python: [pygithub]}
    imports: {python: [github.Github]}
  githubkit:
    name: githubkit
    packages: {python: [githubkit]}
  ghapi:
    name: ghapi
    packages: {python: [ghapi]}
  github3:
    name: github3.py
    packages: {python: [github3.py]}
    imports: {python: [github3]}
  gidgethub:
    name: gidgethub
    packages: {python: [gidgethub]}
