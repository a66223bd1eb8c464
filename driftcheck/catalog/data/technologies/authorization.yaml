label: authorization library
subjects: [authorization, authorisation, authz, access control, permission, rbac, abac, policy engine, 权限, 授权, 認可,
  autorización, autorização]
hints: [policy, role, auth, security]
bans: [policy engine, authorization library]
technologies:
  casbin:
    name: Casbin
    packages: {python: [casbin, pycasbin], js: [casbin], go: [github.com/casbin/casbin], rust: [casbin]}
  casl:
    name: CASL
    packages: {js: ["@casl/*"]}
  accesscontrol:
    name: accesscontrol
    words: [access control]
    packages: {js: [accesscontrol]}
  oso:
    name: Oso
    packages: {python: [oso, oso-cloud], js: [oso, oso-cloud]}
  open-policy-agent:
    name: Open Policy Agent
    aka: [opa]
    packages: {go: [github.com/open-policy-agent/opa]}
    images: [openpolicyagent/opa]
  openfga:
    name: OpenFGA
    packages: {python: [openfga-sdk], js: ["@openfga/sdk"], go: [github.com/openfga/go-sdk]}
    images: [openfga/openfga]
  spicedb:
    name: SpiceDB
    packages: {python: [authzed], js: ["@authzed/authzed-node"], go: [github.com/authzed/authzed-go]}
    images: [authzed/spicedb]
  cerbos:
    name: Cerbos
    packages: {python: [cerbos], js: ["@cerbos/*"]}
  permitio:
    name: Permit.io
    packages: {js: [permitio]}
    hosts: [api.permit.io, cloudpdp.api.permit.io]
  cedar:
    name: Cedar
    words: [cedar]
    packages: {python: [cedarpy], rust: [cedar-policy]}
  django-guardian:
    name: django-guardian
    packages: {python: [django-guardian]}
    imports: {python: [guardian.shortcuts, guardian.mixins]}
  flask-principal:
    name: Flask-Principal
    packages: {python: [flask-principal]}
  pundit:
    name: Pundit
    words: [pundit]
    packages: {ruby: [pundit]}
  cancancan:
    name: CanCanCan
    packages: {ruby: [cancancan, cancan]}
  action-policy:
    name: Action Policy
    words: [action policy]
    packages: {ruby: [action_policy]}
