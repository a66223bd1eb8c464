label: template engine
subjects: [templating, template engine, templating engine, template language, templating language,
  template rendering, html template, html templating, view engine, view template, server-side template, 模板引擎,
  テンプレートエンジン, motor de plantillas]
hints: [template, view, rendering]
bans: [template engine, templating engine, templating library, template language]
technologies:
  jinja:
    name: Jinja
    aka: [jinja2]
    packages: {python: [jinja2]}
  # Frozen requirements list it for other packages, so only an import counts.
  mako:
    name: Mako
    imports: {python: [mako]}
  django-templates:
    name: Django templates
    aka: [django template language, dtl]
    ecosystems: [python]
    builtin: true
  chameleon:
    name: Chameleon
    words: [chameleon]
    packages: {python: [chameleon]}
  cheetah:
    name: Cheetah
    words: [cheetah]
    packages: {python: [cheetah3, ct3]}
    imports: {python: [Cheetah]}
  genshi:
    name: Genshi
    packages: {python: [genshi]}
  mustache:
    name: Mustache
    words: [mustache, chevron]
    packages:
      python: [chevron, pystache]
      js: [mustache]
      ruby: [mustache]
      jvm: ["com.github.spullara.mustache.java:compiler"]
    imports: {jvm: [com.github.mustachejava]}
  handlebars:
    name: Handlebars
    packages: {js: [handlebars, express-handlebars, hbs], rust: [handlebars], dotnet: [Handlebars.Net]}
    imports: {dotnet: [HandlebarsDotNet]}
  ejs:
    name: EJS
    packages: {js: [ejs]}
    files: ["*.ejs"]
  pug:
    name: Pug
    aka: [jade]
    words: [pug, jade]
    packages: {js: [pug, jade]}
    files: ["*.pug"]
  nunjucks:
    name: Nunjucks
    packages: {js: [nunjucks]}
    files: ["*.njk"]
  liquid:
    name: Liquid
    words: [liquid]
    packages: {js: [liquidjs], python: [python-liquid], ruby: [liquid], rust: [liquid]}
    imports: {python: [liquid]}
  eta:
    name: Eta
    words: [eta]
    packages: {js: [eta]}
  edge-js:
    name: Edge.js
    packages: {js: [edge.js]}
  go-templates:
    name: html/template
    aka: [go templates, text/template]
    imports: {go: [html/template]}
    builtin: true
  templ:
    name: templ
    packages: {go: [github.com/a-h/templ]}
    files: ["*.templ"]
  pongo2:
    name: pongo2
    packages: {go: [github.com/flosch/pongo2]}
  quicktemplate:
    name: quicktemplate
    packages: {go: [github.com/valyala/quicktemplate]}
  gomponents:
    name: gomponents
    packages: {go: [maragu.dev/gomponents]}
  tera:
    name: Tera
    packages: {rust: [tera]}
  askama:
    name: Askama
    packages: {rust: [askama, rinja]}
  minijinja:
    name: MiniJinja
    packages: {rust: [minijinja], python: [minijinja]}
  maud:
    name: Maud
    packages: {rust: [maud]}
  sailfish:
    name: Sailfish
    words: [sailfish]
    packages: {rust: [sailfish]}
  thymeleaf:
    name: Thymeleaf
    packages: {jvm: ["org.thymeleaf:*", "org.springframework.boot:spring-boot-starter-thymeleaf"]}
    imports: {jvm: [org.thymeleaf]}
  freemarker:
    name: FreeMarker
    packages: {jvm: ["org.freemarker:freemarker", "org.springframework.boot:spring-boot-starter-freemarker"]}
    imports: {jvm: [freemarker]}
  apache-velocity:
    name: Apache Velocity
    aka: [velocity]
    words: [velocity]
    packages: {jvm: ["org.apache.velocity:*"]}
    imports: {jvm: [org.apache.velocity]}
  pebble-templates:
    name: Pebble
    words: [pebble]
    packages: {jvm: ["io.pebbletemplates:*"]}
    imports: {jvm: [io.pebbletemplates]}
  jte:
    name: jte
    packages: {jvm: ["gg.jte:*"]}
    imports: {jvm: [gg.jte]}
  erb:
    name: ERB
    ecosystems: [ruby]
    builtin: true
  haml:
    name: Haml
    packages: {ruby: [haml, haml-rails]}
    files: ["*.haml"]
  slim-template:
    name: Slim
    words: [slim]
    packages: {ruby: [slim, slim-rails]}
    files: ["*.html.slim"]
  phlex:
    name: Phlex
    packages: {ruby: [phlex, phlex-rails]}
  twig:
    name: Twig
    words: [twig]
    packages: {php: [twig/twig, symfony/twig-bundle]}
    imports: {php: [Twig]}
    files: ["*.twig"]
  blade:
    name: Blade
    words: [blade]
    files: ["*.blade.php"]
    ecosystems: [php]
    builtin: true
  smarty:
    name: Smarty
    words: [smarty]
    packages: {php: [smarty/smarty]}
    imports: {php: [Smarty]}
  scriban:
    name: Scriban
    packages: {dotnet: [Scriban]}
