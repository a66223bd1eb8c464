label: infrastructure-as-code tool
subjects: [infrastructure as code, iac, provisioning, infrastructure provisioning, infrastructure tooling, 基础设施即代码,
  infraestructura como código]
hints: [infrastructure, infra, deployment, devops, cloud]
bans: [infrastructure as code, iac]
spans_ecosystems: true
tooling: true
technologies:
  terraform:
    name: Terraform
    packages: {js: [cdktf], python: [cdktf]}
    files: ["*.tf"]
    settings: ["action:hashicorp/setup-terraform", "command:terraform"]
  opentofu:
    name: OpenTofu
    files: ["*.tofu"]
    settings: ["action:opentofu/setup-opentofu", "command:tofu"]
    companions: [terraform]
  pulumi:
    name: Pulumi
    packages: {python: [pulumi, "pulumi-*"], js: ["@pulumi/*"], go: [github.com/pulumi/pulumi/sdk]}
    files: [Pulumi.yaml]
    settings: [command:pulumi]
  aws-cdk:
    name: AWS CDK
    aka: [cdk]
    packages: {python: [aws-cdk-lib], js: [aws-cdk, aws-cdk-lib]}
    imports: {python: [aws_cdk]}
    files: [cdk.json]
    settings: [command:cdk deploy, command:cdk synth]
    companions: [cloudformation]
  cloudformation:
    name: CloudFormation
    aka: [aws cloudformation]
    files: ["*.cfn.yaml", "*.cfn.yml"]
    settings: ["action:aws-actions/aws-cloudformation-github-deploy"]
  aws-sam:
    name: AWS SAM
    files: [samconfig.toml]
    settings: [action:aws-actions/setup-sam, command:sam build, command:sam deploy]
    companions: [cloudformation]
  serverless-framework:
    name: Serverless Framework
    words: [serverless]
    packages: {js: [serverless]}
    files: [serverless.yml]
    settings: [command:serverless deploy, command:sls deploy]
    companions: [cloudformation]
  sst:
    name: SST
    packages: {js: [sst]}
    files: [sst.config.ts]
    settings: [command:sst deploy]
    companions: [pulumi, aws-cdk]
  bicep:
    name: Bicep
    words: [bicep]
    files: ["*.bicep"]
