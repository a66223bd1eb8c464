label: JWT library
subjects: [jwt library, jwt, jwt handling, jwt signing, jwt verification, token library, token signing,
  json web token]
hints: [auth, authentication, token, auth token, session]
bans: [jwt library]
interchangeable: true
technologies:
  pyjwt:
    name: PyJWT
    packages: {python: [pyjwt]}
    imports: {python: [jwt]}
  python-jose:
    name: python-jose
    packages: {python: [python-jose]}
    imports: {python: [jose]}
  joserfc:
    name: joserfc
    packages: {python: [joserfc]}
  jwcrypto:
    name: JWCrypto
    packages: {python: [jwcrypto]}
  flask-jwt-extended:
    name: Flask-JWT-Extended
    packages: {python: [flask-jwt-extended]}
    companions: [pyjwt]
  simple-jwt:
    name: Simple JWT
    words: [simple jwt]
    packages: {python: [djangorestframework-simplejwt]}
    imports: {python: [rest_framework_simplejwt]}
    companions: [pyjwt]
  jsonwebtoken:
    name: jsonwebtoken
    packages: {js: [jsonwebtoken, "@nestjs/jwt"], rust: [jsonwebtoken]}
  jose:
    name: jose
    packages: {js: [jose]}
  fast-jwt:
    name: fast-jwt
    packages: {js: [fast-jwt, "@fastify/jwt"]}
  jwt-simple:
    name: jwt-simple
    packages: {js: [jwt-simple], rust: [jwt-simple]}
  angular-jwt:
    name: angular-jwt
    packages: {js: ["@auth0/angular-jwt"]}
  golang-jwt:
    name: golang-jwt
    packages: {go: [github.com/golang-jwt/jwt]}
  jwt-go:
    name: jwt-go
    packages: {go: [github.com/dgrijalva/jwt-go]}
  jwx:
    name: jwx
    packages: {go: [github.com/lestrrat-go/jwx]}
  go-jose:
    name: go-jose
    packages: {go: [github.com/go-jose/go-jose]}
  jjwt:
    name: JJWT
    packages: {jvm: ["io.jsonwebtoken:*"]}
    imports: {jvm: [io.jsonwebtoken]}
  java-jwt:
    name: java-jwt
    packages: {jvm: ["com.auth0:java-jwt"]}
    imports: {jvm: [com.auth0.jwt]}
  nimbus-jose:
    name: Nimbus JOSE
    packages: {jvm: ["com.nimbusds:nimbus-jose-jwt"]}
    imports: {jvm: [com.nimbusds.jwt]}
  ruby-jwt:
    name: ruby-jwt
    words: [jwt]
    packages: {ruby: [jwt]}
  php-jwt:
    name: php-jwt
    packages: {php: [firebase/php-jwt]}
    imports: {php: [Firebase\JWT]}
  lcobucci-jwt:
    name: lcobucci/jwt
    packages: {php: [lcobucci/jwt]}
    imports: {php: [Lcobucci\JWT]}
  jwtkit:
    name: JWTKit
    packages: {swift: [jwt-kit]}
    imports: {swift: [JWTKit]}
