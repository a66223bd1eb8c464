label: immutable data library
subjects: [immutability, immutable data, immutable update, immutable state, immutable collection]
bans: [immutability library]
technologies:
  immer:
    name: Immer
    packages: {js: [immer, use-immer]}
  # Listing the package would make "immutable" a spelling of it.
  immutable-js:
    name: Immutable.js
    imports: {js: [immutable]}
  mutative:
    name: Mutative
    packages: {js: [mutative]}
  immutability-helper:
    name: immutability-helper
    packages: {js: [immutability-helper]}
  seamless-immutable:
    name: seamless-immutable
    packages: {js: [seamless-immutable]}
