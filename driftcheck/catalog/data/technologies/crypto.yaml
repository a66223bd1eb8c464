label: cryptography library
subjects: [cryptography, crypto library, cryptography library, encryption library, cryptographic primitive,
  crypto primitive, 加密库, 暗号ライブラリ]
hints: [crypto, encryption, signing, security, 加密]
bans: [crypto library, cryptography library]
technologies:
  pyca-cryptography:
    name: pyca/cryptography
    aka: [fernet]
    words: [cryptography]
    packages: {python: [cryptography]}
  pycryptodome:
    name: PyCryptodome
    packages: {python: [pycryptodome, pycryptodomex, pycrypto]}
    imports: {python: [Crypto, Cryptodome]}
  libsodium:
    name: libsodium
    aka: [nacl]
    packages: {python: [pynacl], js: [libsodium-wrappers, sodium-native], rust: [sodiumoxide], ruby: [rbnacl]}
    imports: {python: [nacl]}
  m2crypto:
    name: M2Crypto
    packages: {python: [m2crypto]}
    imports: {python: [M2Crypto]}
  web-crypto:
    name: Web Crypto
    aka: [web crypto api, "node:crypto", subtlecrypto]
    ecosystems: [js]
    builtin: true
  crypto-js:
    name: CryptoJS
    packages: {js: [crypto-js]}
  node-forge:
    name: node-forge
    packages: {js: [node-forge]}
  tweetnacl:
    name: TweetNaCl.js
    packages: {js: [tweetnacl]}
  noble-crypto:
    name: noble
    words: [noble]
    packages: {js: ["@noble/ciphers", "@noble/curves"]}
  sjcl:
    name: SJCL
    packages: {js: [sjcl]}
  ring-rust:
    name: ring
    words: [ring]
    packages: {rust: [ring]}
  aws-lc-rs:
    name: aws-lc-rs
    packages: {rust: [aws-lc-rs]}
  rustcrypto:
    name: RustCrypto
    packages: {rust: [aes-gcm, chacha20poly1305]}
  bouncy-castle:
    name: Bouncy Castle
    packages: {jvm: ["org.bouncycastle:*"]}
    imports: {jvm: [org.bouncycastle]}
  tink:
    name: Tink
    packages: {jvm: ["com.google.crypto.tink:*"], python: [tink]}
    imports: {jvm: [com.google.crypto.tink]}
  cryptokit:
    name: CryptoKit
    imports: {swift: [CryptoKit]}
    builtin: true
    companions: [swift-crypto]
  swift-crypto:
    name: Swift Crypto
    packages: {swift: [swift-crypto]}
    imports: {swift: [Crypto]}
    companions: [cryptokit]
  cryptoswift:
    name: CryptoSwift
    packages: {swift: [CryptoSwift]}
