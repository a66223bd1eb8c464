label: container orchestrator
subjects: [container orchestration, container orchestrator, 容器编排]
hints: [orchestration, orchestrator, deployment, infrastructure, infra, container, hosting, cluster]
bans: [container orchestration, container orchestrator]
spans_ecosystems: true
tooling: true
technologies:
  kubernetes:
    name: Kubernetes
    aka: [k8s, k3s, eks, gke, aks]
    files: [skaffold.yaml]
    settings: ["command:kubectl"]
    companions: [docker-compose]
  docker-compose:
    name: Docker Compose
    aka: [compose]
    words: [compose]
    files: [docker-compose.yml, docker-compose.yaml, compose.yml, compose.yaml]
    companions: [docker]
  docker-swarm:
    name: Docker Swarm
    settings: ["command:docker stack"]
    companions: [docker-compose, docker]
  nomad:
    name: Nomad
    words: [nomad]
    files: ["*.nomad", "*.nomad.hcl"]
    settings: [command:nomad job]
    companions: [docker-compose]
  kamal:
    name: Kamal
    packages: {ruby: [kamal]}
    files: [.kamal/secrets]
    settings: [command:kamal]
    companions: [docker-compose, docker]
