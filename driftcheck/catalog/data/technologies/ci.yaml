label: CI service
subjects: [ci, ci/cd, cicd, continuous integration, ci pipeline, ci provider, ci system, ci service, ci platform, 持续集成,
  integración continua, integração contínua, intégration continue]
hints: [pipeline, automation, cd, build, devops, deployment]
spans_ecosystems: true
tooling: true
overlaps: [scheduler]
technologies:
  github-actions:
    name: GitHub Actions
    aka: [gh actions, gha, github workflows, github ci]
    files: [".github/workflows/*.yml", ".github/workflows/*.yaml"]
  gitlab-ci:
    name: GitLab CI
    aka: [gitlab ci/cd, gitlab pipelines]
    files: [.gitlab-ci.yml]
  circleci:
    name: CircleCI
    files: [.circleci/config.yml, circle.yml]
  travis-ci:
    name: Travis CI
    aka: [travis]
    files: [.travis.yml]
  jenkins:
    name: Jenkins
    files: [Jenkinsfile]
  azure-pipelines:
    name: Azure Pipelines
    aka: [azure devops pipelines, azure devops]
    words: [azure devops]
    files: [azure-pipelines.yml, azure-pipelines.yaml, .azure-pipelines.yml]
  bitbucket-pipelines:
    name: Bitbucket Pipelines
    files: [bitbucket-pipelines.yml]
  buildkite:
    name: Buildkite
    files: [".buildkite/*.yml", ".buildkite/*.yaml"]
  drone:
    name: Drone
    aka: [drone ci]
    words: [drone]
    files: [.drone.yml]
  woodpecker:
    name: Woodpecker
    aka: [woodpecker ci]
    words: [woodpecker]
    files: [.woodpecker.yml, .woodpecker.yaml, ".woodpecker/*.yml", ".woodpecker/*.yaml"]
  appveyor:
    name: AppVeyor
    files: [appveyor.yml, .appveyor.yml]
  cirrus-ci:
    name: Cirrus CI
    files: [.cirrus.yml]
  semaphore-ci:
    name: Semaphore CI
    files: [.semaphore/semaphore.yml]
  teamcity:
    name: TeamCity
    files: [.teamcity/settings.kts]
  google-cloud-build:
    name: Google Cloud Build
    aka: [cloud build]
    words: [cloud build]
    files: [cloudbuild.yaml, cloudbuild.yml]
  aws-codebuild:
    name: AWS CodeBuild
    aka: [codebuild]
    files: [buildspec.yml, buildspec.yaml]
  forgejo-actions:
    name: Forgejo Actions
    files: [".forgejo/workflows/*.yml", ".forgejo/workflows/*.yaml"]
  gitea-actions:
    name: Gitea Actions
    files: [".gitea/workflows/*.yml", ".gitea/workflows/*.yaml"]
  bitrise:
    name: Bitrise
    files: [bitrise.yml]
  codemagic:
    name: Codemagic
    files: [codemagic.yaml]
