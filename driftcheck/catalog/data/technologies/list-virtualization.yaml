label: virtual list library
subjects: [list virtualization, list virtualisation, virtual list, virtual scrolling, virtual scroll, virtualized list,
  虚拟列表]
hints: [virtualization, virtualisation, windowing, long list]
interchangeable: true
technologies:
  tanstack-virtual:
    name: TanStack Virtual
    packages: {js: ["@tanstack/react-virtual", "@tanstack/vue-virtual", react-virtual]}
  react-window:
    name: react-window
    packages: {js: [react-window]}
  react-virtualized:
    name: react-virtualized
    packages: {js: [react-virtualized]}
  react-virtuoso:
    name: React Virtuoso
    packages: {js: [react-virtuoso]}
  virtua:
    name: virtua
    packages: {js: [virtua]}
  vue-virtual-scroller:
    name: vue-virtual-scroller
    packages: {js: [vue-virtual-scroller]}
