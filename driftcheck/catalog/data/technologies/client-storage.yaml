label: on-device storage library
subjects: [client storage, client-side storage, browser storage, offline storage, offline database, device storage,
  local persistence, indexeddb wrapper, local database]
hints: [storage, persistence, local storage, offline, database]
technologies:
  dexie:
    name: Dexie
    aka: [dexie.js]
    packages: {js: [dexie, dexie-react-hooks]}
  idb:
    name: idb
    packages: {js: [idb, idb-keyval]}
  localforage:
    name: localForage
    packages: {js: [localforage]}
  rxdb:
    name: RxDB
    packages: {js: [rxdb]}
    companions: [dexie]
  watermelondb:
    name: WatermelonDB
    packages: {js: ["@nozbe/watermelondb"]}
  realm:
    name: Realm
    words: [realm]
    packages: {js: [realm, "@realm/react"], swift: [realm-swift, RealmSwift, Realm]}
    imports: {swift: [RealmSwift]}
  asyncstorage:
    name: AsyncStorage
    packages: {js: ["@react-native-async-storage/async-storage"]}
  mmkv:
    name: MMKV
    packages: {js: [react-native-mmkv]}
  core-data:
    name: Core Data
    words: [core data]
    imports: {swift: [CoreData]}
    builtin: true
    can_be: [orm]
  swiftdata:
    name: SwiftData
    imports: {swift: [SwiftData]}
    builtin: true
    can_be: [orm]
    companions: [core-data]
  grdb:
    name: GRDB
    packages: {swift: [GRDB.swift]}
    imports: {swift: [GRDB]}
    can_be: [orm]
    companions: [sqlite]
  sqlite-swift:
    name: SQLite.swift
    packages: {swift: [SQLite.swift]}
    imports: {swift: [SQLite]}
    can_be: [orm]
    companions: [sqlite]
  indexeddb-api:
    name: indexedDB.open
    aka: [raw indexeddb, native indexeddb, plain indexeddb]
    calls: [indexedDB.open]
    ecosystems: [js]
    builtin: true
  web-storage:
    name: Web Storage API
    aka: [local storage api, session storage api]
    ecosystems: [js]
    builtin: true
  jetpack-datastore:
    name: Jetpack DataStore
    aka: [preferences datastore, proto datastore]
    packages: {jvm: ["androidx.datastore:*"]}
    imports: {jvm: [androidx.datastore]}
