label: styling approach
subjects: [styling, css, css framework, css approach, css strategy, css library, css architecture, stylesheet,
  style system, styling solution, 样式, スタイリング, estilos, estilização]
hints: [style, design, theme, theming, ui, frontend, design system]
bans: [css framework, styling library, css library]
technologies:
  tailwind:
    name: Tailwind CSS
    aka: [tailwind]
    packages: {js: [tailwindcss, "@tailwindcss/*"], python: [django-tailwind, pytailwindcss], ruby: [tailwindcss-rails]}
    files: ["tailwind.config.*"]
    companions: [plain-css]
  css-modules:
    name: CSS Modules
    aka: [css module, scss modules, sass modules]
    files: ["*.module.css", "*.module.scss", "*.module.sass", "*.module.less"]
    ecosystems: [js]
    builtin: true
    companions: [sass, less]
  plain-css:
    name: Plain CSS
    aka: [vanilla css, hand-written css, pure css, native css]
    ecosystems: [js]
    builtin: true
  css-in-js:
    name: CSS-in-JS
    ecosystems: [js]
  styled-components:
    name: styled-components
    packages: {js: [styled-components]}
    implies: [css-in-js]
  emotion:
    name: Emotion
    words: [emotion]
    packages: {js: ["@emotion/react", "@emotion/styled", "@emotion/css", "@emotion/core", emotion]}
    implies: [css-in-js]
  stitches:
    name: Stitches
    words: [stitches]
    packages: {js: ["@stitches/react", "@stitches/core"]}
    implies: [css-in-js]
  vanilla-extract:
    name: vanilla-extract
    packages: {js: ["@vanilla-extract/*"]}
    implies: [css-in-js]
  linaria:
    name: Linaria
    packages: {js: ["@linaria/*", linaria]}
    implies: [css-in-js]
  panda-css:
    name: Panda CSS
    packages: {js: ["@pandacss/dev"]}
    files: ["panda.config.*"]
    implies: [css-in-js]
  stylex:
    name: StyleX
    packages: {js: ["@stylexjs/*"]}
    implies: [css-in-js]
  jss:
    name: JSS
    packages: {js: [jss, react-jss]}
    implies: [css-in-js]
  styled-jsx:
    name: styled-jsx
    packages: {js: [styled-jsx]}
    implies: [css-in-js]
  goober:
    name: goober
    packages: {js: [goober]}
    implies: [css-in-js]
  aphrodite:
    name: Aphrodite
    packages: {js: [aphrodite]}
    implies: [css-in-js]
  glamor:
    name: Glamor
    packages: {js: [glamor, glamorous]}
    implies: [css-in-js]
  radium:
    name: Radium
    words: [radium]
    packages: {js: [radium]}
    implies: [css-in-js]
  styletron:
    name: Styletron
    packages: {js: [styletron-react]}
    implies: [css-in-js]
  griffel:
    name: Griffel
    packages: {js: ["@griffel/react"]}
    implies: [css-in-js]
  pigment-css:
    name: Pigment CSS
    packages: {js: ["@pigment-css/react"]}
    implies: [css-in-js]
  unocss:
    name: UnoCSS
    packages: {js: [unocss, "@unocss/*"]}
    files: ["uno.config.*", "unocss.config.*"]
  windi-css:
    name: Windi CSS
    packages: {js: [windicss, vite-plugin-windicss]}
    files: ["windi.config.*"]
  twind:
    name: Twind
    packages: {js: [twind, "@twind/core"]}
  nativewind:
    name: NativeWind
    packages: {js: [nativewind]}
    implies: [tailwind]
  unistyles:
    name: Unistyles
    packages: {js: [react-native-unistyles]}
  bootstrap:
    name: Bootstrap
    aka: [twitter bootstrap]
    words: [bootstrap]
    packages:
      js: [bootstrap]
      python: [django-bootstrap3, django-bootstrap4, django-bootstrap5, flask-bootstrap, bootstrap-flask]
      ruby: [bootstrap, bootstrap-sass]
    imports: {python: [flask_bootstrap, django_bootstrap5]}
    also: [ui-kit]
    companions: [sass, less, jquery, react-bootstrap, reactstrap, bootstrapvue, ng-bootstrap]
  bulma:
    name: Bulma
    packages: {js: [bulma]}
    can_be: [ui-kit]
    companions: [sass, buefy]
  foundation:
    name: Foundation
    aka: [zurb foundation]
    words: [foundation]
    packages: {js: [foundation-sites]}
    can_be: [ui-kit]
    companions: [sass, jquery]
  pico-css:
    name: Pico CSS
    packages: {js: ["@picocss/pico"]}
    companions: [sass]
  materialize:
    name: Materialize
    words: [materialize]
    packages: {js: [materialize-css, "@materializecss/materialize"]}
    can_be: [ui-kit]
    companions: [sass]
  uikit:
    name: UIkit
    packages: {js: [uikit]}
    can_be: [ui-kit]
    companions: [sass, less]
  tachyons:
    name: Tachyons
    packages: {js: [tachyons]}
  open-props:
    name: Open Props
    packages: {js: [open-props]}
    companions: [css-modules]
