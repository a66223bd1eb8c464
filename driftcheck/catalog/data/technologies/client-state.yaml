label: state library
subjects: [state management, state manager, state library, client state, client-side state, global state, app state,
  application state, ui state, frontend state, state store, state container, global store, 状态管理, 状態管理,
  gestión de estado, manejo de estado, gerenciamento de estado, zustandsverwaltung, gestion d'état]
hints: [state, store, 状态, estado]
bans: [state library, state management library, state manager, state management, global store, external store]
technologies:
  redux:
    name: Redux
    aka: [redux toolkit, rtk]
    packages:
      js: [redux, react-redux, "@reduxjs/toolkit", redux-thunk, redux-saga, redux-observable, redux-persist,
        redux-logic]
    companions: [rtk-query]
  zustand:
    name: Zustand
    packages: {js: [zustand]}
  jotai:
    name: Jotai
    packages: {js: [jotai, "jotai-*"]}
  recoil:
    name: Recoil
    words: [recoil]
    packages: {js: [recoil]}
  mobx:
    name: MobX
    packages: {js: [mobx, mobx-react, mobx-react-lite]}
  mobx-state-tree:
    name: MobX-State-Tree
    packages: {js: [mobx-state-tree]}
    implies: [mobx]
  valtio:
    name: Valtio
    packages: {js: [valtio]}
  effector:
    name: Effector
    packages: {js: [effector, effector-react]}
  nano-stores:
    name: Nano Stores
    packages: {js: [nanostores, "@nanostores/react", "@nanostores/vue", "@nanostores/preact", "@nanostores/persistent"]}
  legend-state:
    name: Legend-State
    packages: {js: ["@legendapp/state"]}
  preact-signals:
    name: Preact Signals
    packages: {js: ["@preact/signals", "@preact/signals-react", "@preact/signals-core"]}
  tanstack-store:
    name: TanStack Store
    packages: {js: ["@tanstack/store", "@tanstack/react-store"]}
  xstate-store:
    name: XState Store
    packages: {js: ["@xstate/store"]}
  easy-peasy:
    name: Easy Peasy
    words: [easy peasy]
    packages: {js: [easy-peasy]}
    implies: [redux]
  rematch:
    name: Rematch
    words: [rematch]
    packages: {js: ["@rematch/core"]}
    implies: [redux]
  dvajs:
    name: DvaJS
    packages: {js: [dva]}
    implies: [redux]
  kea:
    name: Kea
    packages: {js: [kea]}
    implies: [redux]
  hookstate:
    name: Hookstate
    packages: {js: ["@hookstate/core"]}
  unstated:
    name: Unstated
    words: [unstated]
    packages: {js: [unstated, unstated-next]}
  overmind:
    name: Overmind
    packages: {js: [overmind, overmind-react]}
  pullstate:
    name: Pullstate
    packages: {js: [pullstate]}
  reatom:
    name: Reatom
    packages: {js: ["@reatom/*"]}
  flux:
    name: Flux
    words: [flux]
    packages: {js: [flux]}
  reflux:
    name: Reflux
    words: [reflux]
    packages: {js: [reflux]}
  react-context:
    name: React Context
    aka: [context api, react context api, react state, react hooks state, context, useContext, useReducer, useState]
    words: [context, useState, useReducer]
    ecosystems: [js]
    builtin: true
  pinia:
    name: Pinia
    packages: {js: [pinia, "@pinia/nuxt", pinia-plugin-persistedstate]}
  vuex:
    name: Vuex
    packages: {js: [vuex, vuex-persistedstate, vuex-class, vuex-module-decorators]}
  ngrx:
    name: NgRx
    packages: {js: ["@ngrx/*"]}
  ngxs:
    name: NGXS
    packages: {js: ["@ngxs/*"]}
  akita:
    name: Akita
    packages: {js: ["@datorama/akita"]}
  elf:
    name: Elf
    words: [elf]
    packages: {js: ["@ngneat/elf"]}
  angular-signals:
    name: Angular Signals
    aka: [signals]
    words: [signals]
    ecosystems: [js]
    builtin: true
  svelte-stores:
    name: Svelte stores
    aka: [svelte store, svelte runes, runes]
    words: [runes]
    ecosystems: [js]
    builtin: true
  composable-architecture:
    name: The Composable Architecture
    aka: [TCA]
    packages: {swift: [swift-composable-architecture]}
    imports: {swift: [ComposableArchitecture]}
  reswift:
    name: ReSwift
    packages: {swift: [ReSwift]}
