label: cloud provider
subjects: [cloud provider, cloud platform, cloud vendor, cloud, iaas, 云服务商, 云平台, クラウド, proveedor de nube]
hints: [infrastructure, infra, hosting, platform, deployment]
bans: [cloud provider, cloud service, cloud sdk]
spans_ecosystems: true
technologies:
  aws:
    name: AWS
    aka: [amazon web services]
    packages:
      python: [boto3, aioboto3]
      js: [aws-sdk]
      go: [github.com/aws/aws-sdk-go, github.com/aws/aws-sdk-go-v2]
      rust: [aws-config]
      dotnet: [AWSSDK.Core]
    settings: ["action:aws-actions/configure-aws-credentials"]
  google-cloud:
    name: Google Cloud
    aka: [gcp, google cloud platform]
    packages: {python: [google-cloud-core]}
    imports: {python: []}
    settings: ["action:google-github-actions/setup-gcloud"]
  azure:
    name: Azure
    aka: [microsoft azure]
    words: [azure]
    packages: {python: [azure-identity], js: ["@azure/identity"], dotnet: [Azure.Identity]}
    imports: {python: [azure.identity]}
    settings: ["action:azure/login"]
  digitalocean:
    name: DigitalOcean
    packages: {python: [pydo, python-digitalocean], go: [github.com/digitalocean/godo]}
    settings: ["action:digitalocean/action-doctl"]
  hetzner:
    name: Hetzner
    packages: {python: [hcloud], go: [github.com/hetznercloud/hcloud-go]}
