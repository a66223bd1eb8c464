label: ".env loader"
subjects: [dotenv, env file, env loading, env loader, environment file, environment loading]
hints: [config, configuration, environment, env, environment variable]
bans: [dotenv library, env loader]
interchangeable: true
technologies:
  python-dotenv:
    name: python-dotenv
    aka: [dotenv]
    packages: {python: [python-dotenv]}
    imports: {python: [dotenv]}
  dotenv-js:
    name: dotenv
    packages: {js: [dotenv, dotenv-expand, dotenv-cli]}
  dotenvx:
    name: dotenvx
    packages: {js: ["@dotenvx/dotenvx"]}
    companions: [dotenv-js]
  dotenv-flow:
    name: dotenv-flow
    packages: {js: [dotenv-flow]}
    companions: [dotenv-js]
  env-cmd:
    name: env-cmd
    packages: {js: [env-cmd]}
  godotenv:
    name: GoDotEnv
    packages: {go: [github.com/joho/godotenv]}
  gotenv:
    name: gotenv
    packages: {go: [github.com/subosito/gotenv]}
  dotenvy:
    name: dotenvy
    packages: {rust: [dotenvy]}
  dotenv-rust:
    name: dotenv
    packages: {rust: [dotenv]}
  phpdotenv:
    name: phpdotenv
    packages: {php: [vlucas/phpdotenv]}
    imports: {php: [Dotenv]}
