# Every language, under the ecosystem whose packages it uses. Shell, SQL, markup and the like are glue, and are not listed.
#
# folder             Its folder in driftcheck/languages/. Without one its files are not read, though a row can choose it.
# words              What a row calls the ecosystem, in lower case.
# separator          What parts an import from the names below it; "/" unless given.
# folding            A regex and its replacement, which make all spellings of one package alike.
# imported_as        How a package is imported where the catalogue does not say: `name`, `identifier` or `unknown`.
# path_packages      A package's name is an import path, and so has names below it.
# may_require_itself A manifest may list its own package among its dependencies.
# has_aliases        A manifest may give a package another name, by which it is imported.
# test_endings       How the name of a test file ends, beside the endings of paths.yaml. Case counts.
# inline_tests       A regex for what marks the block in braces after it as test code, within a product's file.
# name_ending        How a library's name may end where its package's does not: Next.js is `next`.
# bundle_signs       Parts of a package's name which show that it brings libraries that no manifest names.
# version_files      The manifests that state the project's own version, for rows that let a major release break the API.
# files              Its types of file:
#   language, aka      What a row calls it when it chooses a language.
#   suffixes           Those of source files.
#   side_suffixes      Those of stubs and scripts, which are read alike but choose no language.
#   grammar            The name that ast-grep knows. Written rules accept it as their `language`.
#   views              What rules can see of it: imports, syntax, exports, routes.
#   folder             Where it is not the ecosystem's.
#   stylesheet         It imports, but holds no code: rules about calls and names pass it by.
# manifests          By the key that the language's `read_manifest` is given. They are matched as paths.yaml's `readers` are.
#   included, sign     A pattern for the paths of other files that a manifest may include, and a text that such a file holds.
# standard           Modules that need no package. With "/" as the separator they are whole names, and otherwise first parts.
ecosystems:
  python:
    folder: python
    words: [python, py]
    separator: "."
    folding: ['[-_.]+', "-"]
    imported_as: identifier
    may_require_itself: true
    version_files: [pyproject.toml, setup.cfg, setup.py]
    files:
      python: {language: Python, aka: [CPython], suffixes: [py], side_suffixes: [pyi, pyw], grammar: python,
        views: [imports, syntax, exports, routes]}
      notebook: {suffixes: [ipynb], views: [imports]}
    manifests:
      pyproject: {names: [pyproject.toml, pipfile, pixi.toml]}
      requirements:
        suffixes: [txt, in, pip]
        pattern: '^(?!.*(?<![a-z])(?:constraints?|lock|locked|freeze|frozen|overrides?)[^/]*$).*(?:requirements[^/]*|/requirements/.*|[/_-]reqs)\.\w+$'
        included: '^(?!.*(?<![a-z])(?:lock|locked|freeze|frozen)[^/]*$).*\.(?:txt|in|pip)$'
      setup_py: {names: [setup.py]}
      setup_cfg: {names: [setup.cfg, tox.ini]}
      conda: {suffixes: [yml, yaml], pattern: '/(?:environment|conda)(?:[._-]\w+)?(?<!lock)\.ya?ml$'}
    # Beside the modules that the running Python lists as its own.
    standard: [__main__, _typeshed, aifc, annotationlib, asynchat, asyncore, audioop, cgi, cgitb, chunk, compression,
      crypt, distutils, graphlib, imghdr, imp, lib2to3, mailcap, msilib, nis, nntplib, ossaudiodev, pipes,
      profiling, smtpd, sndhdr, spwd, sunau, telnetlib, test, tomllib, uu, xdrlib, zoneinfo]

  js:
    folder: javascript
    words: [javascript, typescript, js, ts, node, node.js, nodejs]
    name_ending: js
    has_aliases: true
    version_files: [package.json]
    files:
      typescript: {language: TypeScript, aka: [TS], suffixes: [ts, mts, cts], grammar: typescript,
        views: [imports, syntax, exports, routes]}
      tsx: {language: TypeScript, suffixes: [tsx], grammar: tsx, views: [imports, syntax, exports]}
      javascript: {language: JavaScript, aka: [JS], suffixes: [js, jsx, mjs, cjs], grammar: javascript,
        views: [imports, syntax, exports, routes]}
      vue: {suffixes: [vue], views: [imports, syntax]}
      svelte: {suffixes: [svelte], views: [imports, syntax]}
      astro: {suffixes: [astro], views: [imports, syntax]}
      css: {folder: css, suffixes: [css, scss, sass, less], grammar: css, stylesheet: true, views: [imports]}
    manifests:
      npm: {names: [package.json]}
      deno: {names: [deno.json, deno.jsonc, jsr.json], included: '\.jsonc?$', sign: '"imports"'}
      workspace: {names: [pnpm-workspace.yaml, .yarnrc.yml]}
    standard: [assert, async_hooks, buffer, child_process, cluster, console, constants, crypto, dgram, diagnostics_channel,
      dns, domain, events, fs, http, http2, https, inspector, module, net, os, path, perf_hooks, process,
      punycode, querystring, readline, repl, stream, string_decoder, sys, timers, tls, trace_events, tty, url,
      util, v8, vm, wasi, worker_threads, zlib, bun, vscode, k6]

  go:
    folder: go
    words: [go, golang]
    folding: ['[/.]v\d+(?=/|$)', ""]
    path_packages: true
    version_files: [go.mod]
    files:
      go: {language: Go, aka: [Golang], suffixes: [go], grammar: go, views: [imports, syntax, exports, routes]}
    manifests:
      gomod: {names: [go.mod]}
    # In code, any import without a host is standard. These are for rows, in which such a name may be a folder's.
    standard: [bufio, database/sql, database/sql/driver, encoding/json, encoding/xml, fmt, html/template, io/fs, io/ioutil,
      log/slog, math/rand, net/http, net/http/httptest, net/http/httputil, net/rpc, net/smtp, net/url, os/exec, os/signal,
      os/user, path/filepath, strconv, sync/atomic, syscall, text/template]

  rust:
    folder: rust
    words: [rust]
    separator: "::"
    folding: [_, "-"]
    imported_as: identifier
    has_aliases: true
    version_files: [Cargo.toml]
    inline_tests: '#\[(?:cfg\((?:all\()?test\b|(?:\w+::)?test\b)'
    files:
      rust: {language: Rust, suffixes: [rs], grammar: rust, views: [imports, syntax, exports, routes]}
    manifests:
      cargo: {names: [cargo.toml]}
    standard: [std]

  jvm:
    folder: jvm
    words: [java, kotlin, scala, jvm, android]
    separator: "."
    imported_as: unknown
    test_endings: [Test, Tests]
    bundle_signs: [-starter]
    files:
      java: {language: Java, suffixes: [java], grammar: java, views: [imports, syntax, routes]}
      kotlin: {language: Kotlin, suffixes: [kt], side_suffixes: [kts], grammar: kotlin, views: [imports, syntax]}
      scala: {language: Scala, suffixes: [scala], grammar: scala, views: [imports, syntax]}
    manifests:
      maven: {names: [pom.xml]}
      gradle: {suffixes: [gradle, kts, sbt], pattern: '\.(?:gradle(?:\.kts)?|sbt)$'}
      gradle_properties: {included: '/gradle\.properties$'}
      gradle_catalog: {suffixes: [toml], pattern: '\.versions\.toml$'}
    standard: [java]

  ruby:
    folder: ruby
    words: [ruby]
    files:
      ruby: {language: Ruby, suffixes: [rb], side_suffixes: [rake], grammar: ruby, views: [imports, syntax]}
    manifests:
      gemfile: {names: [gemfile, gems.rb], suffixes: [gemspec]}

  php:
    folder: php
    words: [php]
    separator: "\\"
    imported_as: unknown
    test_endings: [Test, Tests]
    files:
      php: {language: PHP, suffixes: [php], grammar: php, views: [imports, syntax]}
    manifests:
      composer: {names: [composer.json]}

  dotnet:
    folder: csharp
    words: ["c#", .net, dotnet]
    separator: "."
    test_endings: [Test, Tests]
    files:
      csharp: {language: "C#", suffixes: [cs], grammar: csharp, views: [imports, syntax]}
    manifests:
      msbuild:
        names: [directory.packages.props, directory.build.props, packages.config]
        suffixes: [csproj, fsproj, vbproj]
    standard: [System]

  swift:
    folder: swift
    words: [swift]
    separator: "."
    test_endings: [Test, Tests]
    files:
      swift: {language: Swift, suffixes: [swift], grammar: swift, views: [imports, syntax]}
    manifests:
      package: {names: [package.swift], suffixes: [swift], pattern: '/package@swift-[\d.]+\.swift$'}
      pods: {names: [podfile], suffixes: [podspec]}
      carthage: {names: [cartfile, cartfile.private]}
      xcode: {names: [project.pbxproj]}
    # The toolchain's modules, and the common frameworks of Apple's systems.
    standard: [Swift, _Concurrency, Cxx, Darwin, Dispatch, Distributed, Foundation, FoundationEssentials,
      FoundationNetworking, FoundationXML, Glibc, Musl, ObjectiveC, Observation, PackageDescription, PackagePlugin,
      RegexBuilder, Synchronization, Testing, WinSDK, XCTest, ARKit, AVFoundation, AVKit, Accelerate, AppIntents, AppKit,
      AuthenticationServices, BackgroundTasks, Charts, CloudKit, Cocoa, Combine, CommonCrypto, Contacts, CoreBluetooth,
      CoreData, CoreFoundation, CoreGraphics, CoreImage, CoreLocation, CoreML, CoreMotion, CoreText, CryptoKit, EventKit,
      GameKit, HealthKit, LocalAuthentication, MapKit, Metal, MetalKit, NaturalLanguage, Network, OSLog, PDFKit, Photos,
      PhotosUI, QuartzCore, RealityKit, SQLite3, SafariServices, SceneKit, Security, SpriteKit, StoreKit, SwiftData,
      SwiftUI, SystemConfiguration, UIKit, UniformTypeIdentifiers, UserNotifications, Vision, WatchKit, WebKit, WidgetKit, os]

  dart: {files: {dart: {language: Dart, suffixes: [dart]}}}
  elixir: {files: {elixir: {language: Elixir, suffixes: [ex]}}}
  cpp: {files: {cpp: {language: C++, suffixes: [cpp, cc, cxx]}}}
  zig: {files: {zig: {language: Zig, suffixes: [zig]}}}

# The rest is for rows that choose a language.
places:
  # Build, packaging, deployment and platform shells, whose language a tool dictates.
  glue: '(^|/)(ci|build|buildSrc|packaging|deploy|deployment|infra|infrastructure|cdk|Formula|Casks|npm|bindings|sdks?|clients|android|ios|
    macos|windows|linux|src-tauri|fastlane|public|static|assets|templates|www|website|site|migrations|k6|load-?tests?|contrib|testdata|
    fixtures|__mocks__)/ | \.d\.[cm]?ts$ | (^|/)(build|tasks|conf|conftest|dodo|fabfile|locustfile|magefile|Package|sw|service-worker|
    esbuild|env|mongo-init|init-mongo)\.\w+$'
  frontend: '\.[jt]sx$ | (^|/)(frontend|front-end|client|web|webapp|webui|ui|dashboard|components|javascript|js|extension|mobile)/'
  backend: '(^|/)(backend|server|api|services?|cmd|internal|workers?)(/|\.\w+$)(?!.*\b(web|ui|frontend)/)'

# Languages that a browser runs, which a frontend may use whatever the backend is written in.
for_browsers: [JavaScript, TypeScript]

# Phrases that only begin as the name of a language does.
verbs: [Go with]

# Words of subjects, in the singular.
beside_subjects: [runtime]
subjects: [language, lang, 语言, lenguaje, linguagem, sprache, langage]
hints: [runtime, frontend, front, stack, tech, technology, framework, type, typing, safety, system, web, platform, client, ui]
backend: [backend, back, end, server, side, api, service]
other_languages: [query, documentation, doc, design, natural, ui, template, templating, markup, config, configuration, comment, commit,
  supported, target, script, scripting, model, detection, sdk, plugin, schema, default, test]
everything: [all, everything, everywhere, written, write, implement, implemented, language, only, whole, entire, throughout]
whole: [all, everything, everywhere, written, write, implement, implemented, language, only, whole, entire, throughout, implementation,
  programming, primary, main, project, code, codebase, source, new, choice, development, application, app, version, 编程, 开发]
filler: [the, a, in, for, of, and, as, use, we, will, is, used, with, strict, mode, "no", not, plain, over, instead, x, de]
