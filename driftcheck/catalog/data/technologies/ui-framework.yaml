label: UI framework
subjects: [ui framework, frontend framework, front-end framework, frontend library, ui library, view layer,
  view library, client framework, javascript framework, js framework, spa framework, web ui framework, 前端框架,
  フロントエンドフレームワーク, framework frontend, frontend-framework]
hints: [frontend, front-end, ui, framework, client, web, web ui, web app, web framework, spa, stack, rendering,
  renderer, dashboard, interactivity, app shell, 前端, フロントエンド, 框架]
bans: [frontend framework, front-end framework, ui framework, js framework, javascript framework, spa framework,
  client-side framework]
technologies:
  react:
    name: React
    aka: [react.js]
    words: [react]
    packages: {js: [react, react-dom]}
  vue:
    name: Vue
    aka: [vue.js, vue2, vue3]
    packages: {js: [vue, "@vue/composition-api", "@vue/compat"]}
    files: ["*.vue"]
  angular:
    name: Angular
    packages: {js: ["@angular/core", "@angular/common", "@angular/platform-browser", "@angular/cli"]}
    files: [angular.json]
    companions: [angular-cli]
  angularjs:
    name: AngularJS
    packages: {js: [angular]}
  svelte:
    name: Svelte
    packages: {js: [svelte]}
    files: ["*.svelte"]
  solidjs:
    name: SolidJS
    aka: [solid]
    words: [solid]
    packages: {js: [solid-js]}
  # Preact projects alias `react` to preact/compat.
  preact:
    name: Preact
    packages: {js: [preact]}
    companions: [react]
  lit:
    name: Lit
    aka: [lit-element]
    words: [lit]
    packages: {js: [lit, lit-element, lit-html]}
    companions: [web-components]
  qwik:
    name: Qwik
    packages: {js: ["@builder.io/qwik", "@qwik.dev/core"]}
  ember:
    name: Ember
    aka: [ember.js]
    words: [ember]
    packages: {js: [ember-source, ember-cli]}
    imports: {js: ["@ember/component", "@ember/object", "@glimmer/component"]}
  backbone:
    name: Backbone
    aka: [backbone.js]
    words: [backbone]
    packages: {js: [backbone, backbone.marionette]}
    companions: [jquery]
  knockout:
    name: Knockout
    aka: [knockout.js]
    words: [knockout]
    packages: {js: [knockout]}
    companions: [jquery]
  mithril:
    name: Mithril
    packages: {js: [mithril]}
  inferno:
    name: Inferno
    words: [inferno]
    packages: {js: [inferno]}
  marko:
    name: Marko
    packages: {js: [marko]}
    files: ["*.marko"]
  riot:
    name: Riot
    aka: [riot.js]
    words: [riot]
    packages: {js: [riot]}
  aurelia:
    name: Aurelia
    packages: {js: [aurelia, aurelia-framework]}
  polymer:
    name: Polymer
    words: [polymer]
    packages: {js: ["@polymer/polymer"]}
  stencil:
    name: Stencil
    words: [stencil]
    packages: {js: ["@stencil/core"]}
    companions: [web-components]
  hyperapp:
    name: Hyperapp
    packages: {js: [hyperapp]}
  vanjs:
    name: VanJS
    packages: {js: [vanjs-core]}
  alpinejs:
    name: Alpine.js
    aka: [alpine]
    words: [alpine]
    packages: {js: [alpinejs]}
    companions: [htmx, hotwire]
  htmx:
    name: htmx
    packages: {js: [htmx.org], python: [django-htmx, flask-htmx]}
    companions: [alpinejs]
  hotwire:
    name: Hotwire
    aka: [stimulus, hotwire turbo]
    words: [stimulus]
    packages:
      js: ["@hotwired/stimulus", "@hotwired/turbo", "@hotwired/turbo-rails"]
      ruby: [turbo-rails, stimulus-rails]
    companions: [alpinejs]
  petite-vue:
    name: petite-vue
    packages: {js: [petite-vue]}
  jquery:
    name: jQuery
    packages: {js: [jquery]}
  vanilla-js:
    name: Vanilla JS
    aka: [vanilla javascript, plain javascript, plain js, vanilla typescript, vanilla ts]
    words: [vanilla javascript, plain javascript, plain js, vanilla typescript, vanilla ts]
    ecosystems: [js]
    builtin: true
    companions: [web-components]
  web-components:
    name: Web Components
    aka: [custom elements]
    words: [web components, custom elements]
    ecosystems: [js]
    builtin: true
    companions: [lit, stencil]
  livewire:
    name: Livewire
    packages: {php: [livewire/livewire]}
    imports: {php: [Livewire]}
    companions: [alpinejs]
  blazor:
    name: Blazor
    packages: {dotnet: [Microsoft.AspNetCore.Components.WebAssembly]}
    imports: {dotnet: [Microsoft.AspNetCore.Components.WebAssembly]}
  yew:
    name: Yew
    words: [yew]
    packages: {rust: [yew]}
  leptos:
    name: Leptos
    packages: {rust: [leptos]}
  dioxus:
    name: Dioxus
    packages: {rust: [dioxus]}
    can_be: [desktop-shell, gui-toolkit]
  sycamore:
    name: Sycamore
    words: [sycamore]
    packages: {rust: [sycamore]}
  vaadin:
    name: Vaadin
    packages: {jvm: ["com.vaadin:*"]}
    imports: {jvm: [com.vaadin]}
