label: password library
subjects: [password hashing, password hash, password library, password storage, password, password file]
hints: [hashing, auth, authentication, security]
technologies:
  passlib:
    name: passlib
    packages: {python: [passlib, libpass]}
    companions: [bcrypt, argon2, pbkdf2, scrypt]
  pwdlib:
    name: pwdlib
    packages: {python: [pwdlib]}
    companions: [bcrypt, argon2]
  werkzeug-security:
    name: Werkzeug security
    imports: {python: [werkzeug.security.generate_password_hash]}
    companions: [pbkdf2, scrypt]
