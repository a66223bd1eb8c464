"""The auth rule: schemes, hand-issued tokens and password hashes."""

import pytest
from support.kinds import is_honoured, rules_of, severities

SESSIONS = "Auth | Server-side sessions"
ARGON = "Password hashing | Argon2id"
SIGN = "import jwt from 'jsonwebtoken'\nexport const issue = (id) => jwt.sign({ id }, key)\n"

DRIFT = [
    (SESSIONS, "a.ts", SIGN),
    ("Authentication | Sessions", "a.ts", "import { sign } from 'jsonwebtoken'\nsign(a, b)"),
    ("Auth | Session cookies (HttpOnly)", "a.ts", "import { SignJWT } from 'jose'\nnew SignJWT(a).sign(k)"),
    ("Auth | Cookie-based sessions, not JWT", "a.py", "import jwt\njwt.decode(t, k)"),
    ("Sessions | Opaque tokens in Redis", "a.py", "from jose import jwt\njwt.encode(a, k)"),
    (SESSIONS, "a.go", "package a\nfunc f() { jwt.NewWithClaims(m, c) }"),
    (SESSIONS, "a.rs", "use jsonwebtoken::{encode, Header};\nfn f() { encode(&h, &c, &k); }"),
    (SESSIONS, "a.rb", "JWT.encode(payload, key)"),
    (SESSIONS, "a.php", "<?php JWT::encode($a, $k);"),
    (SESSIONS, "A.cs", "class A { void F() { var t = new JwtSecurityToken(a); } }"),
    (SESSIONS, "a.ts", "import { Strategy } from 'passport-jwt'"),
    ("Auth | NextAuth with database sessions", "a.ts", "export default { session: { strategy: 'jwt' } }"),
    ("Auth | Stateless JWT", "a.js", "const session = require('express-session')"),
    ("Auth | JWT in an HttpOnly cookie", "a.py", "def login():\n    session['user_id'] = user.id"),
    ("Auth provider | Auth0", "a.py", "import jwt as j\nj.encode(a, k)"),
    ("Auth | Supabase", "a.ts", SIGN),
    ("Auth | Clerk (JWT)", "a.ts", SIGN),
    ("Auth | Clerk", "a.ts", "import bcrypt from 'bcrypt'\nconst h = await bcrypt.hash(password, 10)"),
    (ARGON, "a.py", "import hashlib\nkey = hashlib.pbkdf2_hmac('sha256', password.encode(), salt, 9)"),
    (ARGON, "a.py", "from hashlib import md5\ndef hash_password(raw):\n    return md5(raw).hexdigest()"),
    (ARGON, "a.py", "ctx = CryptContext(schemes=['bcrypt'])"),
    (ARGON, "a.ts", "const h = crypto.scryptSync(password, salt, 64)"),
    (ARGON, "A.java", "class A { Object e = new BCryptPasswordEncoder(); }"),
    (ARGON, "a.php", "<?php password_hash($p, PASSWORD_BCRYPT);"),
    ("Passwords | bcrypt, cost 12", "a.ts", "createHash('sha256')\n  .update(user.password)\n  .digest()"),
    ("Passwords | bcrypt", "a.go", "package a\nfunc f() {\nh := sha256.New()\nh.Write([]byte(password))\n}"),
    ("Auth | JWT + bcrypt", "a.php", "<?php $h = md5($password);"),
    (ARGON, "a.py", "import hashlib\nh = hashlib.sha256(form['password'].encode())"),
]
FINE = [
    (SESSIONS, "a.py", "import jwt\nclaims = jwt.decode(google_token, keys)"),
    (SESSIONS, "src/github-app.ts", SIGN),
    ("Auth | Clerk", "tests/helpers.ts", SIGN),
    ("Auth | Clerk", "a.ts", "import { jwtVerify } from 'jose'\n// jwt.sign(a)\njwtVerify(t, keys)"),
    ("Auth | Clerk", "a.py", "def f(jwt):\n    return jwt.encode('ascii')"),
    ("Auth | JWT", "a.py", "session = Session()\nsession.add(user)"),
    ("Auth | JWT", "a.js", "const session = require('express-session')\nconst oauth = require('./oauth')"),
    (ARGON, "a.py", "import hashlib\ndef reset_password(token):\n    return hashlib.sha256(token)"),
    (ARGON, "a.py", "import hashlib\nh = hashlib.sha256(password_reset_token)"),
    (ARGON, "a.py", "import hashlib\ndef is_pwned(password):\n    return hashlib.sha1(password)"),
    (ARGON, "a.py", "import hashlib\ndef derive_key(password):\n    return hashlib.scrypt(password)"),
    (ARGON, "a.py", "ctx = CryptContext(schemes=['argon2', 'bcrypt'], deprecated='auto')"),
    (ARGON, "a.py", "import hashlib\nh = hashlib.sha256(token)\nuser.set_password(new_password)"),
    ("Passwords | bcrypt", "a.py", "import hashlib\nbcrypt.hashpw(hashlib.sha256(password).digest(), s)"),
]


@pytest.mark.parametrize(("row", "path", "code"), DRIFT)
def test_drift(row, path, code):
    assert set(severities("auth", row, {path: code})) == {"MAJOR"}


@pytest.mark.parametrize(("row", "path", "code"), FINE)
def test_fine(row, path, code):
    assert severities("auth", row, {path: code}) == []


@pytest.mark.parametrize(
    "row",
    [
        "Networking | `requests` sessions",
        "Session length | 25 minutes",
        "Terminal | One tmux session per project",
        "Checksums | SHA-256",
        "Auth | Session cookies for the web, JWT for the mobile API",
        "Auth | Passport",
        "Database | Supabase",
    ],
)
def test_look_alikes_give_no_rule(row):
    assert rules_of("auth", row) == []


def test_another_row_allows_tokens():
    assert rules_of("auth", SESSIONS, ["Service tokens | JWT"]) == []
    assert severities("auth", "Auth | Clerk", {"a.ts": SIGN}, peers=["API tokens | JWT"]) == []


def test_honoured_needs_the_scheme_in_new_code():
    assert is_honoured("auth", "Auth | JWT", {"a.ts": SIGN})
    assert not is_honoured("auth", "Auth | JWT", {"a.ts": "const jwt = header.slice(7)\n"})
