label: CSS preprocessor
subjects: [css preprocessor, css pre-processor, style preprocessor, stylesheet language, css 预处理器]
hints: [preprocessor, styling, css, style]
bans: [css preprocessor, preprocessor]
technologies:
  sass:
    name: Sass
    aka: [scss, dart sass]
    packages: {js: [sass, node-sass, sass-embedded, sass-loader]}
    files: ["*.scss", "*.sass"]
    also: [styling]
    companions: [css-modules]
  less:
    name: Less
    aka: [less.js, less css]
    words: [less]
    packages: {js: [less, less-loader]}
    files: ["*.less"]
    also: [styling]
    companions: [css-modules]
  stylus:
    name: Stylus
    words: [stylus]
    packages: {js: [stylus, stylus-loader]}
    files: ["*.styl"]
    also: [styling]
  # Every bundler runs PostCSS, so its presence proves no choice.
  postcss:
    name: PostCSS
    ecosystems: [js]
