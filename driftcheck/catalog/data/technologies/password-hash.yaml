label: password hash
subjects: [password hashing, password hash, password hasher, password storage, password, password encryption,
  credential hashing, key derivation, kdf, 密码哈希, 密码加密, パスワードハッシュ, hash de contraseñas, hash de senha,
  passwort-hashing]
hints: [hashing, hash, auth, authentication, security, credential, crypto]
spans_ecosystems: true
technologies:
  argon2:
    name: Argon2
    aka: [argon2id, argon2i]
    packages:
      python: [argon2-cffi]
      js: [argon2, "@node-rs/argon2"]
      go: [github.com/alexedwards/argon2id]
      rust: [argon2, rust-argon2]
      jvm: ["de.mkammerer:argon2-jvm"]
      ruby: [argon2]
      dotnet: [Konscious.Security.Cryptography.Argon2]
    imports:
      python: [argon2, passlib.hash.argon2, pwdlib.hashers.argon2]
      go: [github.com/alexedwards/argon2id, golang.org/x/crypto/argon2]
      jvm: [de.mkammerer.argon2, org.springframework.security.crypto.argon2]
  bcrypt:
    name: bcrypt
    packages:
      python: [bcrypt, flask-bcrypt]
      js: [bcrypt, bcryptjs, bcrypt-ts, bcrypt-nodejs, "@node-rs/bcrypt"]
      rust: [bcrypt]
      jvm: ["org.mindrot:jbcrypt", "at.favre.lib:bcrypt"]
      ruby: [bcrypt]
      dotnet: [BCrypt.Net-Next]
    imports:
      python: [bcrypt, flask_bcrypt, passlib.hash.bcrypt, pwdlib.hashers.bcrypt]
      go: [golang.org/x/crypto/bcrypt]
      jvm: [org.mindrot.jbcrypt, at.favre.lib.crypto.bcrypt, org.springframework.security.crypto.bcrypt]
      dotnet: [BCrypt.Net]
  scrypt:
    name: scrypt
    packages: {python: [scrypt], js: [scrypt-js, scrypt-kdf], rust: [scrypt], ruby: [scrypt]}
    imports: {python: [scrypt, hashlib.scrypt, passlib.hash.scrypt], go: [golang.org/x/crypto/scrypt]}
  pbkdf2:
    name: PBKDF2
    packages: {js: [pbkdf2], rust: [pbkdf2]}
    imports:
      python: [hashlib.pbkdf2_hmac, passlib.hash.pbkdf2_sha256]
      go: [golang.org/x/crypto/pbkdf2, crypto/pbkdf2]
