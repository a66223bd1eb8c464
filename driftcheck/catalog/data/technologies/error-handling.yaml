label: error handling library
subjects: [error handling, error, error type, error library, error crate, error wrapping, error management,
  result type, 错误处理, エラー処理, エラーハンドリング, manejo de errores, tratamento de erros, fehlerbehandlung]
bans: [error handling library, error library, error crate]
technologies:
  # anyhow reports errors and thiserror defines them: either alone says how a project means to do both.
  anyhow:
    name: anyhow
    words: [anyhow]
    packages: {rust: [anyhow]}
    companions: [thiserror]
    group: report
  thiserror:
    name: thiserror
    packages: {rust: [thiserror]}
  eyre:
    name: eyre
    packages: {rust: [eyre, color-eyre]}
    companions: [thiserror]
    group: report
  snafu:
    name: SNAFU
    words: [snafu]
    packages: {rust: [snafu]}
  miette:
    name: miette
    packages: {rust: [miette]}
    companions: [thiserror]
  failure-rust:
    name: failure
    words: [failure]
    packages: {rust: [failure, failure_derive]}
  error-chain:
    name: error-chain
    words: [error-chain]
    packages: {rust: [error-chain]}
  quick-error:
    name: quick-error
    packages: {rust: [quick-error]}
  error-stack:
    name: error-stack
    words: [error-stack]
    packages: {rust: [error-stack]}
    companions: [thiserror]
  go-errors:
    name: fmt.Errorf
    aka: [stdlib errors, errors package, errors.Is]
    ecosystems: [go]
    builtin: true
  pkg-errors:
    name: pkg/errors
    packages: {go: [github.com/pkg/errors]}
    group: wrapping
  cockroachdb-errors:
    name: cockroachdb/errors
    packages: {go: [github.com/cockroachdb/errors]}
    group: wrapping
  xerrors:
    name: xerrors
    packages: {go: [golang.org/x/xerrors]}
    group: wrapping
  eris:
    name: eris
    packages: {go: [github.com/rotisserie/eris]}
    group: wrapping
  juju-errors:
    name: juju/errors
    packages: {go: [github.com/juju/errors]}
    group: wrapping
  neverthrow:
    name: neverthrow
    packages: {js: [neverthrow]}
    group: result
  ts-results:
    name: ts-results
    packages: {js: [ts-results, ts-results-es]}
    group: result
  true-myth:
    name: True Myth
    packages: {js: [true-myth]}
    group: result
  oxide-ts:
    name: oxide.ts
    packages: {js: [oxide.ts]}
    group: result
