label: internationalisation library
subjects: [i18n, internationalization, internationalisation, localization, localisation, l10n, translation, 国际化, 多语言,
  国際化, 多言語, internacionalización, internacionalização, internationalisierung]
hints: [locale, multilingual]
bans: [i18n library]
technologies:
  i18next:
    name: i18next
    packages: {js: [i18next, react-i18next, next-i18next, "i18next-*"]}
  formatjs:
    name: FormatJS
    aka: [react intl]
    packages: {js: [react-intl, "@formatjs/intl"]}
  next-intl:
    name: next-intl
    packages: {js: [next-intl, use-intl]}
  lingui:
    name: Lingui
    aka: [linguijs]
    packages: {js: ["@lingui/*"]}
  vue-i18n:
    name: Vue I18n
    aka: [nuxt i18n]
    packages: {js: [vue-i18n, "@nuxtjs/i18n", nuxt-i18n]}
  svelte-i18n:
    name: svelte-i18n
    packages: {js: [svelte-i18n]}
  paraglide:
    name: Paraglide
    aka: [paraglide js]
    packages: {js: ["@inlang/paraglide-*"]}
  typesafe-i18n:
    name: typesafe-i18n
    packages: {js: [typesafe-i18n]}
  next-translate:
    name: next-translate
    packages: {js: [next-translate]}
  next-international:
    name: next-international
    packages: {js: [next-international]}
  polyglotjs:
    name: Polyglot.js
    packages: {js: [node-polyglot]}
  i18n-js:
    name: i18n-js
    packages: {js: [i18n-js]}
  ngx-translate:
    name: ngx-translate
    packages: {js: ["@ngx-translate/*"]}
  transloco:
    name: Transloco
    packages: {js: ["@jsverse/transloco", "@ngneat/transloco"]}
  angular-i18n:
    name: Angular i18n
    packages: {js: ["@angular/localize"]}
    builtin: true
  tolgee:
    name: Tolgee
    packages: {js: ["@tolgee/*"]}
  project-fluent:
    name: Project Fluent
    words: [fluent]
    packages: {js: ["@fluent/bundle", "@fluent/react"], python: [fluent.runtime], rust: [fluent, fluent-bundle]}
  gettext:
    name: gettext
    aka: [gnu gettext]
    packages: {rust: [gettext-rs]}
    imports: {python: [gettext], rust: [gettextrs]}
    builtin: true
    companions: [flask-babel]
  # Babel alone is as often there to format dates and numbers.
  flask-babel:
    name: Flask-Babel
    aka: [babel, pybabel]
    words: [babel]
    packages: {python: [flask-babel, flask-babelex]}
    companions: [gettext]
  django-i18n:
    name: Django i18n
    imports: {python: [django.utils.translation]}
    builtin: true
    companions: [gettext]
  python-i18n:
    name: python-i18n
    packages: {python: [python-i18n]}
    imports: {python: []}
  go-i18n:
    name: go-i18n
    packages: {go: [github.com/nicksnyder/go-i18n]}
  gotext:
    name: gotext
    packages: {go: [github.com/leonelquinteros/gotext]}
  rust-i18n:
    name: rust-i18n
    packages: {rust: [rust-i18n]}
