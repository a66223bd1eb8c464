label: secrets manager
subjects: [secrets manager, secret manager, secret management, secrets management, secret storage, secret store,
  secret, 密钥管理, gestión de secretos]
hints: [credential, key management, configuration]
bans: [secrets manager, secret manager]
spans_ecosystems: true
technologies:
  hashicorp-vault:
    name: HashiCorp Vault
    aka: [vault, openbao]
    words: [vault, hvac]
    packages: {python: [hvac], js: [node-vault], go: [github.com/hashicorp/vault/api], rust: [vaultrs]}
    images: [vault, hashicorp/vault, openbao/openbao]
  aws-secrets-manager:
    name: AWS Secrets Manager
    packages:
      python: [aws-secretsmanager-caching]
      js: ["@aws-sdk/client-secrets-manager"]
      go: [github.com/aws/aws-sdk-go-v2/service/secretsmanager]
      rust: [aws-sdk-secretsmanager]
      dotnet: [AWSSDK.SecretsManager]
    hosts: ["secretsmanager.*.amazonaws.com"]
    companions: [aws]
  google-secret-manager:
    name: Google Secret Manager
    aka: [gcp secret manager, google cloud secret manager]
    packages:
      python: [google-cloud-secret-manager]
      js: ["@google-cloud/secret-manager"]
      go: [cloud.google.com/go/secretmanager]
    imports: {python: [google.cloud.secretmanager]}
    hosts: [secretmanager.googleapis.com]
    companions: [google-cloud]
  azure-key-vault:
    name: Azure Key Vault
    packages:
      python: [azure-keyvault-secrets]
      js: ["@azure/keyvault-secrets"]
      dotnet: [Azure.Security.KeyVault.Secrets]
    imports: {python: [azure.keyvault.secrets]}
    hosts: ["*.vault.azure.net"]
    companions: [azure]
  doppler:
    name: Doppler
    words: [doppler]
    packages: {js: ["@dopplerhq/node-sdk"]}
    files: [doppler.yaml]
    settings: ["command:doppler"]
    hosts: [api.doppler.com]
  infisical:
    name: Infisical
    packages: {python: [infisicalsdk], js: ["@infisical/sdk"]}
    imports: {python: [infisical_sdk]}
    files: [.infisical.json]
    hosts: ["*.infisical.com/api"]
  sops:
    name: SOPS
    files: [.sops.yaml]
  onepassword:
    name: 1Password
    packages: {python: [onepassword-sdk], js: ["@1password/sdk"]}
    imports: {python: [onepassword]}
    settings: ["action:1password/load-secrets-action"]
