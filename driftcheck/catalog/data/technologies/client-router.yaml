label: client-side router
subjects: [client router, client-side routing, client routing, frontend routing, frontend router, spa routing, routing,
  router, navigation, 路由, ルーティング, enrutamiento, roteamento, routage]
bans: [router library, routing library, client-side router]
technologies:
  react-router:
    name: React Router
    packages: {js: [react-router, react-router-dom, react-router-native]}
  tanstack-router:
    name: TanStack Router
    packages:
      js: ["@tanstack/react-router", "@tanstack/router-plugin", "@tanstack/solid-router", "@tanstack/react-location"]
  wouter:
    name: wouter
    packages: {js: [wouter, wouter-preact]}
  reach-router:
    name: Reach Router
    packages: {js: ["@reach/router"]}
  vue-router:
    name: Vue Router
    packages: {js: [vue-router]}
  angular-router:
    name: Angular Router
    packages: {js: ["@angular/router"]}
    builtin: true
  ui-router:
    name: UI-Router
    packages: {js: ["@uirouter/*", angular-ui-router]}
  solid-router:
    name: Solid Router
    packages: {js: ["@solidjs/router"]}
  svelte-spa-router:
    name: svelte-spa-router
    packages: {js: [svelte-spa-router]}
  svelte-routing:
    name: svelte-routing
    packages: {js: [svelte-routing]}
  routify:
    name: Routify
    packages: {js: ["@roxi/routify"]}
  preact-router:
    name: preact-router
    packages: {js: [preact-router]}
  router5:
    name: router5
    packages: {js: [router5]}
  navigo:
    name: Navigo
    packages: {js: [navigo]}
  react-navigation:
    name: React Navigation
    packages: {js: ["@react-navigation/*", react-navigation]}
  expo-router:
    name: Expo Router
    packages: {js: [expo-router]}
    companions: [react-navigation]
  react-native-navigation:
    name: React Native Navigation
    packages: {js: [react-native-navigation]}
  jetpack-navigation:
    name: Jetpack Navigation
    aka: [compose navigation, navigation compose, navhost]
    packages: {jvm: ["androidx.navigation:*"]}
    imports: {jvm: [androidx.navigation]}
  voyager-kotlin:
    name: Voyager
    words: [voyager]
    packages: {jvm: ["cafe.adriel.voyager:*"]}
    imports: {jvm: [cafe.adriel.voyager]}
