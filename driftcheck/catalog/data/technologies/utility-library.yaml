label: utility library
subjects: [utility library, utility, util, utility function, utility belt, helper library, helper function,
  collection utility, collection helper, functional utility, 工具库, ユーティリティ, utilidades, utilitários]
hints: [helper, collection, functional, library]
bans: [utility library, utility belt, helper library]
interchangeable: true
technologies:
  lodash:
    name: Lodash
    packages: {js: [lodash, lodash-es, "lodash.*"]}
  ramda:
    name: Ramda
    packages: {js: [ramda]}
  underscore:
    name: Underscore.js
    aka: [underscore]
    words: [underscore]
    packages: {js: [underscore]}
  remeda:
    name: Remeda
    packages: {js: [remeda]}
  es-toolkit:
    name: es-toolkit
    packages: {js: [es-toolkit]}
  radash:
    name: Radash
    packages: {js: [radash, radashi]}
  rambda:
    name: Rambda
    packages: {js: [rambda, rambdax]}
  toolz:
    name: toolz
    packages: {python: [toolz, cytoolz]}
  funcy:
    name: funcy
    packages: {python: [funcy]}
  pydash:
    name: pydash
    packages: {python: [pydash]}
  boltons:
    name: Boltons
    packages: {python: [boltons]}
  samber-lo:
    name: samber/lo
    aka: [lo]
    words: [lo]
    packages: {go: [github.com/samber/lo]}
  go-funk:
    name: go-funk
    packages: {go: [github.com/thoas/go-funk]}
  lancet:
    name: Lancet
    words: [lancet]
    packages: {go: [github.com/duke-git/lancet]}
  guava:
    name: Guava
    words: [guava]
    packages: {jvm: ["com.google.guava:guava"]}
    imports: {jvm: [com.google.common.collect, com.google.common.base]}
    can_be: [in-process-cache]
  commons-lang:
    name: Apache Commons Lang
    aka: [commons lang, apache commons]
    packages: {jvm: ["org.apache.commons:commons-lang3"]}
    imports: {jvm: [org.apache.commons.lang3]}
  hutool:
    name: Hutool
    packages: {jvm: ["cn.hutool:*"]}
    imports: {jvm: [cn.hutool]}
