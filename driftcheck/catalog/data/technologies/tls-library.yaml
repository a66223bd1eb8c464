label: TLS library
subjects: [tls library, tls backend, tls implementation, tls stack, ssl library]
hints: [tls, ssl]
technologies:
  rustls:
    name: Rustls
    packages: {rust: [rustls, tokio-rustls, hyper-rustls]}
  native-tls:
    name: native-tls
    packages: {rust: [native-tls, tokio-native-tls, hyper-tls]}
    companions: [openssl-rust]
  openssl-rust:
    name: OpenSSL
    packages: {rust: [openssl]}
    companions: [native-tls]
