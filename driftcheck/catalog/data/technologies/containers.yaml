label: container tool
subjects: [container, containerization, containerisation, container runtime, container engine, container image, 容器,
  容器化, コンテナ, contenedores]
hints: [deployment, packaging, infrastructure, distribution, runtime]
bans: [container, containerization]
spans_ecosystems: true
tooling: true
technologies:
  docker:
    name: Docker
    aka: [dockerfile]
    files: [Dockerfile, "Dockerfile.*", "*.Dockerfile"]
  podman:
    name: Podman
    aka: [buildah]
    settings: ["command:podman", "command:buildah", "action:redhat-actions/buildah-build"]
    companions: [docker]
