# Authentication schemes and password hashes, in the form of patterns.yaml.

patterns:
  auth-scheme:
    subjects: [auth, authentication, authn, session, login, log in, logged in, sign in, signed in, identity, token, security, 认证, 鉴权, autenticación, autenticação]
    kept_somewhere: true
    sides:
      sessions:
        name: server-side sessions
        phrases: [server side session, server session, database session, db session, cookie session, session based auth, session based authentication,
          cookie based session, express-session, opaque token, opaque session, stateful session, session auth, django session]
        words: [session, session cookie, session based]
        narrow_subjects: [auth, authentication, authn, login, 认证]
        rules_out: [jwt]
        worded: true
        also_spare: [tests, scripts]
        sign: '\b(req|request)\.session[.\[]|\bHttpSession\b|["'']express-session["'']'
        evidence:
          # OAuth clients keep their state in a session, whatever signs the user in.
          - found: a session store
            words: [session, scs]
            import: [express-session, cookie-session, iron-session*, koa-session, '@fastify/session', '@fastify/secure-session',
              flask_session*, starsessions*, github.com/gorilla/sessions, github.com/gin-contrib/sessions, github.com/alexedwards/scs,
              tower_sessions*, actix_session*, axum_session*, org.springframework.session]
            not_holding: '(?i)oauth|oidc|openid'
          - found: a user kept in a session
            words: [session]
            line: '^[^\#/"'']*\b((req|request)\.)?session(\.user_?([iI]d)?|\[["'':]user_?([iI]d)?["'']?\])\s*=(?=[^=])|^[^/"]*[sS]ession(\(\w*\))?\.setAttribute\("user'
            not_holding: 'next-auth|NextAuth|@auth/|callbacks'
          - {found: database sessions, in: [js], words: [strategy], string: '^database$', lead: '\bstrategy:$'}
      jwt:
        name: JWTs
        phrases: [jwt, json web token, jwt session, stateless token, stateless session, jwt based session, jwt session cookie]
        categories: [jwt-library]
        narrow_subjects: [auth, authentication, authn, login, session, 认证]
        rules_out: [sessions]
        worded: true
        also_spare: [tests, scripts]
        sign: '\bjwt\.(encode|decode|sign|verify|NewWithClaims|Parse\w*)\(|\bSignJWT\(|\bJwts\.'
        evidence:
          - &issuing
            found: a JWT issued by hand
            words: [jwt, jsonwebtoken, jose]
            call: '([\w.]+\.)?jwt\.encode|flask_jwt_extended\.create_(access|refresh)_token|rest_framework_simplejwt\.tokens\.\w+\.for_user|
              (.*\.)?(?i:jwt\w*|jsonwebtoken|jose)\.(sign(Async)?|encode)|(jose\.)?SignJWT|jwt\.(New|NewWithClaims)|Jwts\.builder|JWT\.create|
              JWT::encode|jsonwebtoken::encode|JwtSecurityToken|.*\.jwtSign'
            # A token for one errand, or for another service, signs nobody in.
            not_near: &errand '(?i)reset|invit|unsubscribe|confirm|verif\w*[_-]?(email|link)|email[_-]?verif|verification|magic|download|preview|
              share|webhook|github|apple|apns|vapid|service[_-]?account|client[_-]?(secret|assertion)|livekit|zoom|jitsi|embed|intercom|zendesk|
              metabase|csrf|oauth[_-]?state'
          - &issuing-by-import
            found: a JWT issued by hand
            words: [jsonwebtoken, hono/jwt, fast-jwt]
            holding: '\{[^}]*\b(sign|encode|createSigner)\b[^}]*\}\s*(from|=|;)|jsonwebtoken::encode'
            call: 'sign|encode|createSigner'
            not_near: *errand
          - found: sign-in by JWT
            words: [jwt]
            import: [passport-jwt, express-jwt, koa-jwt, '@fastify/jwt', '@nestjs/jwt', flask_jwt_extended, rest_framework_simplejwt,
              github.com/appleboy/gin-jwt, github.com/labstack/echo-jwt, github.com/go-chi/jwtauth,
              Microsoft.AspNetCore.Authentication.JwtBearer]
          - {found: JWT sessions, in: [js], words: [strategy], string: '^jwt$', lead: '\bstrategy:$'}
          - {when: rejected, category: [jwt-library]}
      hosted-provider:
        name: a hosted provider
        technologies: [clerk, auth0, supabase-auth, supabase, firebase-auth, firebase, amazon-cognito, keycloak, okta, microsoft-entra-id,
          workos, kinde, stytch, supertokens, logto, ory, descope, stack-auth, privy, fusionauth, zitadel]
        rules_out: [own-tokens, own-passwords]
      auth-library:
        name: an authentication library
        technologies: [next-auth, better-auth, lucia, devise, flask-login, django-allauth, laravel-sanctum]
        rules_out: [own-tokens]
      own-tokens:
        name: hand-issued tokens
        phrases: [custom jwt, own jwt, own token, custom token, hand rolled jwt, self issued jwt, custom auth, hand rolled auth, own auth]
        excused_by: [jwt]
        spare: [tests, scripts]
        evidence: [*issuing, *issuing-by-import]
      own-passwords:
        name: passwords of the project's own
        phrases: [own password, local password, local account, custom auth, hand rolled auth, own auth, password storage, stored password]
        excused_by: [password-hash, password-library]
        spare: [tests, scripts]
        evidence:
          - found: a password hashed by hand
            words: [bcrypt, argon2]
            call: '(bcrypt(js)?|argon2)\.(hash|hashSync|hashpw|GenerateFromPassword|PasswordHasher)'
            near: &password '(?i)(?<![\w''"-])(\w+_|plain|raw|new|user)?(password|passwd|pwd|pw)\b|(\[|get\()[''"]password[''"]|
              hash\w*password|password_?hash\w*\('
            not_near: '(?i)share|link|room'
      basic-auth:
        name: HTTP Basic authentication
        phrases: [basic auth, basic authentication, http basic]
        also_spare: [tests, scripts]
        evidence:
          - words: [basic]
            import: [fastapi.security.HTTPBasic, flask_httpauth.HTTPBasicAuth, express-basic-auth, hono/basic-auth, '@fastify/basic-auth']

  password-hash:
    subjects: [password, hash, hashing, auth, authentication, credential, security, login, 密码]
    sides:
      argon2:
        name: Argon2
        technologies: [argon2]
        rules_out: [bcrypt, scrypt, pbkdf2, fast-hash]
        evidence:
          - {words: [argon2], call: '(.*\.)?Argon2PasswordEncoder(\..*)?'}
          - {found: Argon2, words: [argon2], string: '^argon2\w*$', lead: &scheme '(schemes\s*=\s*[\[(]|algorithm:)$'}
          - {found: Argon2, in: [php], words: [password_argon2], call: password_hash, near: PASSWORD_ARGON2}
      bcrypt:
        name: bcrypt
        technologies: [bcrypt]
        rules_out: [argon2, scrypt, pbkdf2, fast-hash]
        evidence:
          - {found: bcrypt, in: [python], words: [password_hashers], string: 'hashers\.BCrypt', lead: 'PASSWORD_HASHERS\s*=\s*[\[(]$'}
          - {words: [bcryptpasswordencoder], call: '(.*\.)?BCryptPasswordEncoder'}
          - {found: bcrypt, words: [bcrypt], string: '^bcrypt\w*$', lead: *scheme}
          - {found: bcrypt, in: [php], words: [password_hash], call: password_hash, near: 'PASSWORD_(BCRYPT|DEFAULT)'}
      scrypt:
        name: scrypt
        technologies: [scrypt]
        rules_out: [argon2, bcrypt, pbkdf2, fast-hash]
        evidence:
          - {found: scrypt, in: [python], words: [password_hashers], string: 'hashers\.Scrypt', lead: 'PASSWORD_HASHERS\s*=\s*[\[(]$'}
          - words: [scrypt]
            call: '(.*\.)?(scrypt(Sync|Async)?|Scrypt|SCryptPasswordEncoder)'
            near: *password
            not_around: &encrypting '(?i)encrypt|decrypt|cipher|fernet|\baes|derive_?key|keystore|wallet|vault'
      pbkdf2:
        name: PBKDF2
        technologies: [pbkdf2]
        rules_out: [argon2, bcrypt, scrypt, fast-hash]
        evidence:
          - {found: PBKDF2, in: [python], words: [password_hashers], string: 'hashers\.PBKDF2', lead: 'PASSWORD_HASHERS\s*=\s*[\[(]$'}
          - words: [pbkdf2, rfc2898, pbekeyspec]
            call: '(.*\.)?(pbkdf2(_hmac|Sync|Async)?|PBKDF2HMAC|Pbkdf2\w*|Rfc2898DeriveBytes|PBEKeySpec|hash_pbkdf2)'
            near: *password
            not_around: *encrypting
          - {found: PBKDF2, words: [pbkdf2], string: '^pbkdf2\w*$', lead: *scheme}
      fast-hash:
        name: a fast hash of a password
        words: [md5, sha1, sha 1, sha256, sha 256]
        narrow_subjects: [password]
        count: each
        also_spare: [tests]
        evidence:
          - found: a fast hash of a password
            words: [passw, pwd]
            holding: '(?i)md5|sha-?(1|2|3|512)|blake2'
            call: 'hashlib\.(md5|sha\w+|blake2\w|new)|(.*\.)?createHash|crypto\.subtle\.digest|(md5|sha\d+)\.(New|Sum\d*)|md5|sha1|sha256|hash|
              MessageDigest\.getInstance|DigestUtils\.(md5|sha)\w*|Digest::\w+\.\w*digest|(Sha\d+|Md5)::(new|digest)|md5::compute|
              (SHA\d+|MD5)\.(Create|HashData)|CryptoJS\.(MD5|SHA\d+)'
            on_line: '(?i)md5|sha-?\d|blake2|hashlib'
            near: *password
            # Before a slow hash, to get round its length limit; or to look the password up among breached ones.
            not_around: '(?i)bcrypt|argon|scrypt|pbkdf|pwned|hibp|breach|realm|cipher|\baes|pre_?hash'
            not_near: '(?i)(sha\d+|md5|update)\(\w*token|fingerprint|cache|pwned|breach'
