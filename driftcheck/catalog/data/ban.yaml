# How a call that a row rejects may be written.

# These may stand before a global function and change nothing: `window.eval` is `eval`.
global_objects: [builtins., window., globalThis., global., Kernel., "\\"]
# By ecosystem, the names that mean a method although a row writes them without a dot.
methods:
  rust: [unwrap, expect]
# Ecosystems in which `a.b` is never short for `x.a.b`, which is a property of another object.
whole_names: [js]
# What a language provides under a name that looks like a file's or a package's. Its members count too.
globals: [process.env, process.argv, import.meta.env, Deno.env, Bun.env, localStorage, sessionStorage, indexedDB, document.cookie,
  window.location, XMLHttpRequest, os.environ, sys.argv]
# How a comment begins that a tool obeys.
directives: ["@ts-ignore", "@ts-nocheck", "@ts-expect-error", eslint-disable, biome-ignore, oxlint-disable, deno-lint-ignore, prettier-ignore,
  istanbul ignore, c8 ignore, v8 ignore, stylelint-disable, noqa, "type: ignore", "type:ignore", "pyright: ignore", "pylint: disable",
  "pragma: no cover", nosec, "fmt: off", nolint, "lint:ignore", "rubocop:disable", "swiftlint:disable", "phpcs:ignore", "@phpstan-ignore", NOSONAR]
