label: Kubernetes packaging tool
subjects: [kubernetes packaging, kubernetes manifest, k8s manifest, manifest templating]
hints: [deployment]
spans_ecosystems: true
tooling: true
technologies:
  helm:
    name: Helm
    aka: [helm charts]
    words: [helm]
    files: [Chart.yaml]
    settings: ["command:helm"]
    implies: [kubernetes]
  kustomize:
    name: Kustomize
    files: [kustomization.yaml, kustomization.yml]
    settings: [command:kustomize build]
    implies: [kubernetes]
  cdk8s:
    name: cdk8s
    packages: {js: [cdk8s], python: [cdk8s]}
    files: [cdk8s.yaml]
    implies: [kubernetes]
