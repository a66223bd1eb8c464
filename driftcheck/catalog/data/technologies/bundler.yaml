label: bundler
subjects: [bundler, module bundler, bundling, build tool, build tooling, frontend build, frontend tooling, js bundler,
  asset pipeline, asset bundling, 构建工具, 打包工具, ビルドツール, バンドラー, empaquetador]
hints: [build, build system, tooling, dev server, toolchain, frontend, framework, frontend framework, 构建]
bans: [bundler, build step, build tool]
tooling: true
technologies:
  vite:
    name: Vite
    packages: {js: [vite, rolldown-vite]}
    files: ["vite.config.*"]
    settings: [command:vite]
    can_be: [meta-framework]
    companions: [rollup, esbuild, rolldown]
  webpack:
    name: webpack
    packages: {js: [webpack, webpack-cli, webpack-dev-server], ruby: [webpacker, shakapacker]}
    files: ["webpack.config.*", webpack.common.js, webpack.prod.js, webpack.dev.js]
    settings: [command:webpack]
  create-react-app:
    name: Create React App
    aka: [cra]
    packages: {js: [react-scripts, "@craco/craco", react-app-rewired]}
    settings: [command:react-scripts]
    can_be: [meta-framework]
    companions: [webpack]
  vue-cli:
    name: Vue CLI
    packages: {js: ["@vue/cli-service"]}
    settings: [command:vue-cli-service]
    companions: [webpack]
  angular-cli:
    name: Angular CLI
    packages: {js: ["@angular-devkit/build-angular", "@angular/build"]}
    companions: [webpack, esbuild, vite]
  rollup:
    name: Rollup
    aka: [rollup.js]
    words: [rollup]
    packages: {js: [rollup, "@rollup/wasm-node"]}
    files: ["rollup.config.*"]
    settings: [command:rollup]
  rolldown:
    name: Rolldown
    packages: {js: [rolldown]}
    files: ["rolldown.config.*"]
    settings: [command:rolldown]
  esbuild:
    name: esbuild
    packages: {js: [esbuild]}
    settings: [command:esbuild]
  parcel:
    name: Parcel
    words: [parcel]
    packages: {js: [parcel, parcel-bundler]}
    files: [.parcelrc]
    settings: [command:parcel]
  rspack:
    name: Rspack
    packages: {js: ["@rspack/core", "@rspack/cli"]}
    files: ["rspack.config.*"]
    settings: [command:rspack]
    companions: [rsbuild]
  rsbuild:
    name: Rsbuild
    packages: {js: ["@rsbuild/core"]}
    files: ["rsbuild.config.*"]
    settings: [command:rsbuild]
    implies: [rspack]
  turbopack:
    name: Turbopack
    ecosystems: [js]
    companions: [nextjs]
  snowpack:
    name: Snowpack
    packages: {js: [snowpack]}
    files: ["snowpack.config.*"]
    companions: [esbuild]
  browserify:
    name: Browserify
    packages: {js: [browserify, watchify]}
    settings: [command:browserify]
  tsup:
    name: tsup
    packages: {js: [tsup]}
    files: ["tsup.config.*"]
    settings: [command:tsup]
    companions: [esbuild]
  tsdown:
    name: tsdown
    packages: {js: [tsdown]}
    files: ["tsdown.config.*"]
    settings: [command:tsdown]
    companions: [rolldown]
  unbuild:
    name: unbuild
    packages: {js: [unbuild]}
    settings: [command:unbuild]
    companions: [rollup, esbuild]
  microbundle:
    name: Microbundle
    packages: {js: [microbundle]}
    companions: [rollup]
  tsdx:
    name: TSDX
    packages: {js: [tsdx]}
    companions: [rollup]
  ncc:
    name: ncc
    packages: {js: ["@vercel/ncc", "@zeit/ncc"]}
    settings: [command:ncc]
  farm:
    name: Farm
    words: [farm]
    packages: {js: ["@farmfe/core"]}
  brunch:
    name: Brunch
    words: [brunch]
    files: ["brunch-config.*"]
    ecosystems: [js]
  laravel-mix:
    name: Laravel Mix
    packages: {js: [laravel-mix]}
    files: [webpack.mix.js]
    companions: [webpack]
  webpack-encore:
    name: Webpack Encore
    packages: {js: ["@symfony/webpack-encore"]}
    implies: [webpack]
  electron-vite:
    name: electron-vite
    packages: {js: [electron-vite]}
    files: ["electron.vite.config.*"]
    implies: [vite]
  django-compressor:
    name: Django Compressor
    packages: {python: [django-compressor]}
    imports: {python: [compressor]}
  django-pipeline:
    name: Django Pipeline
    packages: {python: [django-pipeline]}
    imports: {python: [pipeline.storage, pipeline.finders]}
