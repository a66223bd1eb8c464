label: authentication provider
subjects: [auth, authentication, authn, auth provider, authentication provider, auth library, auth framework,
  auth service, identity, identity provider, idp, user management, user auth, login, sign-in, sso, 认证, 鉴权, 身份验证, 認証,
  autenticación, autenticação, authentifizierung, authentification]
hints: [user, account, security, session, oauth]
bans: [auth provider, auth library, auth framework, third-party auth, hosted auth, identity provider, auth service]
technologies:
  clerk:
    name: Clerk
    words: [clerk]
    packages:
      js: ["@clerk/*"]
      python: [clerk-backend-api]
      go: [github.com/clerk/clerk-sdk-go]
      ruby: [clerk-sdk-ruby]
    hosts: [api.clerk.com, api.clerk.dev, "*.clerk.accounts.dev"]
  auth0:
    name: Auth0
    packages:
      js: [auth0, auth0-js, "@auth0/*", express-openid-connect]
      python: [auth0-python]
      go: [github.com/auth0/go-jwt-middleware]
      dotnet: [Auth0.AspNetCore.Authentication]
    imports: {python: [auth0]}
    hosts: ["*.auth0.com/oauth", "*.auth0.com/api", "*.auth0.com/authorize", "*.auth0.com/userinfo",
      "*.auth0.com/dbconnections", "*.auth0.com/.well-known"]
    companions: [passport, spring-security]
  next-auth:
    name: Auth.js
    aka: [nextauth, nextauth.js]
    packages: {js: [next-auth, "@auth/*"]}
  better-auth:
    name: Better Auth
    words: [better auth]
    packages: {js: [better-auth, "@better-auth/*"]}
  lucia:
    name: Lucia
    aka: [lucia auth]
    words: [lucia]
    packages: {js: [lucia, lucia-auth, "@lucia-auth/*"]}
  passport:
    name: Passport
    aka: [passport.js]
    words: [passport]
    packages: {js: [passport, passport-local, "@nestjs/passport"]}
  supabase-auth:
    name: Supabase Auth
    aka: [gotrue]
    packages: {js: ["@supabase/auth-helpers-*", "@supabase/auth-ui-react", "@supabase/auth-js"]}
    hosts: ["*.supabase.co/auth"]
    companions: [supabase]
  firebase-auth:
    name: Firebase Auth
    aka: [firebase authentication]
    packages: {js: ["@react-native-firebase/auth", firebaseui]}
    imports:
      js: [firebase/auth, firebase-admin/auth, "@react-native-firebase/auth", firebaseui]
      python: [firebase_admin.auth]
    hosts: [identitytoolkit.googleapis.com, securetoken.googleapis.com]
    companions: [firebase, passport, spring-security]
  amazon-cognito:
    name: Amazon Cognito
    aka: [cognito, aws cognito]
    packages:
      js: [amazon-cognito-identity-js, "@aws-sdk/client-cognito-identity-provider"]
      python: [pycognito]
    imports: {js: [amazon-cognito-identity-js, "@aws-sdk/client-cognito-identity-provider", aws-amplify/auth]}
    hosts: ["cognito-idp.*.amazonaws.com", "*.amazoncognito.com"]
    companions: [passport, spring-security, next-auth, aws]
  keycloak:
    name: Keycloak
    packages:
      js: [keycloak-js, keycloak-connect, "@keycloak/*"]
      python: [python-keycloak]
      go: [github.com/Nerzal/gocloak]
      jvm: ["org.keycloak:*"]
    imports: {python: [keycloak], jvm: [org.keycloak]}
    images: [keycloak/keycloak, jboss/keycloak, bitnami/keycloak]
    companions: [passport, spring-security, next-auth]
  okta:
    name: Okta
    packages: {js: ["@okta/*"], python: [okta], jvm: ["com.okta.spring:*"]}
    hosts: ["*.okta.com/oauth2", "*.okta.com/api"]
    companions: [passport, spring-security, next-auth]
  microsoft-entra-id:
    name: Microsoft Entra ID
    aka: [entra, entra id, azure ad, azure active directory, msal]
    packages: {js: ["@azure/msal-*"], python: [msal], dotnet: [Microsoft.Identity.Web]}
    companions: [passport, spring-security, next-auth, azure]
  workos:
    name: WorkOS
    aka: [authkit]
    packages: {js: ["@workos-inc/*"], python: [workos]}
    hosts: [api.workos.com]
  kinde:
    name: Kinde
    packages: {js: ["@kinde-oss/*"]}
    hosts: ["*.kinde.com/oauth2", "*.kinde.com/api"]
  stytch:
    name: Stytch
    packages: {js: [stytch, "@stytch/*"], python: [stytch]}
    hosts: [api.stytch.com, test.stytch.com]
  supertokens:
    name: SuperTokens
    packages: {js: ["supertokens-*"], python: [supertokens-python]}
  logto:
    name: Logto
    packages: {js: ["@logto/*"]}
    hosts: ["*.logto.app"]
  ory:
    name: Ory
    aka: [ory kratos]
    packages: {js: ["@ory/*"]}
    images: [oryd/kratos]
    hosts: ["*.oryapis.com"]
  descope:
    name: Descope
    words: [descope]
    packages: {js: ["@descope/*"], python: [descope]}
    hosts: [api.descope.com]
  stack-auth:
    name: Stack Auth
    packages: {js: ["@stackframe/stack"]}
    hosts: [api.stack-auth.com]
  convex-auth:
    name: Convex Auth
    packages: {js: ["@convex-dev/auth"]}
    companions: [convex, next-auth]
  hanko:
    name: Hanko
    packages: {js: ["@teamhanko/*"]}
    hosts: ["*.hanko.io/.well-known"]
  propelauth:
    name: PropelAuth
    packages: {js: ["@propelauth/*"], python: [propelauth-fastapi, propelauth-flask]}
  openauth:
    name: OpenAuth
    words: [open auth]
    packages: {js: ["@openauthjs/openauth"]}
  remix-auth:
    name: Remix Auth
    packages: {js: [remix-auth]}
  nuxt-auth-utils:
    name: Nuxt Auth Utils
    packages: {js: [nuxt-auth-utils]}
  authentik:
    name: authentik
    images: [goauthentik/server]
    companions: [passport, spring-security, next-auth]
  privy:
    name: Privy
    words: [privy]
    packages: {js: ["@privy-io/*"]}
  fusionauth:
    name: FusionAuth
    packages: {js: ["@fusionauth/*"]}
    images: [fusionauth/fusionauth-app]
  zitadel:
    name: ZITADEL
    packages: {js: ["@zitadel/*"]}
    images: [zitadel/zitadel]
    hosts: ["*.zitadel.cloud"]
    companions: [next-auth, passport]
  django-auth:
    name: Django auth
    aka: [django.contrib.auth]
    ecosystems: [python]
    builtin: true
    companions: [django-allauth, djoser]
  django-allauth:
    name: django-allauth
    aka: [allauth]
    packages: {python: [django-allauth]}
    imports: {python: [allauth]}
  djoser:
    name: Djoser
    packages: {python: [djoser]}
  flask-login:
    name: Flask-Login
    packages: {python: [flask-login]}
  flask-security:
    name: Flask-Security
    packages: {python: [flask-security, flask-security-too]}
    companions: [flask-login]
  fastapi-users:
    name: FastAPI Users
    packages: {python: [fastapi-users]}
  authboss:
    name: Authboss
    packages: {go: [github.com/volatiletech/authboss]}
  spring-security:
    name: Spring Security
    packages: {jvm: ["org.springframework.boot:spring-boot-starter-security"]}
    imports: {jvm: [org.springframework.security.config]}
  apache-shiro:
    name: Apache Shiro
    aka: [shiro]
    packages: {jvm: ["org.apache.shiro:*"]}
    imports: {jvm: [org.apache.shiro]}
  devise:
    name: Devise
    words: [devise]
    packages: {ruby: [devise]}
  clearance:
    name: Clearance
    words: [clearance]
    packages: {ruby: [clearance]}
  rodauth:
    name: Rodauth
    packages: {ruby: [rodauth, rodauth-rails]}
  sorcery:
    name: Sorcery
    words: [sorcery]
    packages: {ruby: [sorcery]}
  authlogic:
    name: Authlogic
    packages: {ruby: [authlogic]}
  laravel-sanctum:
    name: Laravel Sanctum
    aka: [sanctum]
    words: [sanctum]
    packages: {php: [laravel/sanctum]}
    imports: {php: [Laravel\Sanctum]}
  laravel-passport:
    name: Laravel Passport
    packages: {php: [laravel/passport]}
    imports: {php: [Laravel\Passport]}
  aspnet-core-identity:
    name: ASP.NET Core Identity
    aka: [asp.net identity]
    packages: {dotnet: [Microsoft.AspNetCore.Identity.EntityFrameworkCore]}
