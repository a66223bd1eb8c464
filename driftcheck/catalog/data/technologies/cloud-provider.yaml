label: cloud provider
subjects: [cloud provider, cloud platform, cloud vendor, cloud, iaas, 云服务商, 云平台, クラウド, proveedor de nube]
hints: [infrastructure, infra, hosting, platform, deployment]
bans: [cloud provider, cloud service, cloud sdk]
spans_ecosystems: true
technologies:
  aws:
    name: AWS
    aka: [amazon web services]
    words: [aws config]
    packages:
      python: [boto3, aioboto3]
      js: [aws-sdk, "@aws-sdk/*"]
      go: [github.com/aws/aws-sdk-go, github.com/aws/aws-sdk-go-v2]
      rust: [aws-config]
      dotnet: [AWSSDK.Core]
    settings: ["action:aws-actions/configure-aws-credentials"]
    can_be: [hosting]
    companions: [aws-lambda, amazon-ecs, aws-elastic-beanstalk]
  google-cloud:
    name: Google Cloud
    aka: [gcp, google cloud platform]
    packages: {python: [google-cloud-core]}
    imports: {python: []}
    settings: ["action:google-github-actions/setup-gcloud"]
    can_be: [hosting]
    companions: [google-cloud-run, google-app-engine, firebase-hosting]
  azure:
    name: Azure
    aka: [microsoft azure]
    words: [azure]
    packages: {python: [azure-identity], js: ["@azure/identity"], dotnet: [Azure.Identity]}
    imports: {python: [azure.identity]}
    settings: ["action:azure/login"]
    can_be: [hosting]
    companions: [azure-app-service, azure-static-web-apps]
  digitalocean:
    name: DigitalOcean
    packages: {python: [pydo, python-digitalocean], go: [github.com/digitalocean/godo]}
    settings: ["action:digitalocean/action-doctl"]
    hosts: [api.digitalocean.com]
    can_be: [hosting]
    companions: [digitalocean-app-platform]
  hetzner:
    name: Hetzner
    packages: {python: [hcloud], go: [github.com/hetznercloud/hcloud-go]}
    hosts: [api.hetzner.cloud]
    can_be: [hosting]
