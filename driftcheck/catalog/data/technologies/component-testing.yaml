label: component testing library
subjects: [component test, component testing, react testing, ui component test, 组件测试]
hints: [test, testing, unit test, unit testing, ui test, frontend test]
tooling: true
technologies:
  testing-library:
    name: Testing Library
    aka: [react testing library, rtl, vue testing library]
    words: [rtl]
    packages:
      js: ["@testing-library/react", "@testing-library/vue", "@testing-library/svelte", "@testing-library/angular",
        "@testing-library/preact", "@testing-library/react-native", react-testing-library]
    companions: [react-test-renderer, vue-test-utils]
  enzyme:
    name: Enzyme
    words: [enzyme]
    packages: {js: [enzyme, "enzyme-adapter-*", "@wojtekmaj/enzyme-adapter-react-17"]}
    companions: [react-test-renderer]
  vue-test-utils:
    name: Vue Test Utils
    packages: {js: ["@vue/test-utils"]}
  react-test-renderer:
    name: react-test-renderer
    packages: {js: [react-test-renderer]}
  spectator:
    name: Spectator
    words: [spectator]
    packages: {js: ["@ngneat/spectator"]}
