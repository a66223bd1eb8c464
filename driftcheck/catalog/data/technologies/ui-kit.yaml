label: component library
subjects: [component library, ui component, ui component library, ui kit, ui library, component kit, component system,
  design system, ui primitive, headless ui, widget library, 组件库, ui 组件, コンポーネントライブラリ, biblioteca de componentes,
  komponentenbibliothek, bibliothèque de composants]
hints: [component, ui, ui framework, frontend, styling, design, primitive, ui toolkit]
bans: [component library, ui kit, ui library, ui component library]
technologies:
  shadcn-ui:
    name: shadcn/ui
    aka: [shadcn]
    packages: {js: [shadcn, shadcn-ui, shadcn-vue, shadcn-svelte, shadcn-nuxt]}
    settings: ["schema:ui.shadcn.com", "schema:shadcn-vue.com", "schema:shadcn-svelte.com"]
    can_be: [styling]
    implies: [tailwind]
    companions: [radix-ui, base-ui, reka-ui, bits-ui, lucide, radix-icons, sonner, radix-toast, embla]
  radix-ui:
    name: Radix UI
    aka: [radix, radix primitives, radix themes]
    words: [radix]
    packages: {js: [radix-ui, "@radix-ui/react-*", "@radix-ui/themes"]}
    companions: [shadcn-ui]
  mui:
    name: MUI
    aka: [material ui]
    packages:
      js: ["@mui/material", "@mui/lab", "@mui/system", "@mui/styles", "@material-ui/core", "@material-ui/lab",
        "@material-ui/styles", material-ui]
    can_be: [styling]
    companions: [emotion, jss, pigment-css, material-icons, base-ui]
  joy-ui:
    name: Joy UI
    packages: {js: ["@mui/joy"]}
    can_be: [styling]
    companions: [emotion, mui]
  base-ui:
    name: Base UI
    packages: {js: ["@base-ui/react", "@base-ui-components/react", "@mui/base"]}
  chakra-ui:
    name: Chakra UI
    aka: [chakra]
    packages: {js: ["@chakra-ui/react", "@chakra-ui/core", "@chakra-ui/system"]}
    can_be: [styling]
    companions: [emotion, ark-ui, motion]
  ant-design:
    name: Ant Design
    aka: [antd]
    packages: {js: [antd, "@ant-design/pro-components", ant-design-vue, ng-zorro-antd, antd-mobile]}
    can_be: [styling]
    companions: [less, ant-design-icons]
  mantine:
    name: Mantine
    packages: {js: ["@mantine/core"]}
    can_be: [styling]
    companions: [css-modules, emotion]
  headless-ui:
    name: Headless UI
    packages: {js: ["@headlessui/*"]}
  react-aria:
    name: React Aria
    packages: {js: [react-aria, react-aria-components]}
  react-spectrum:
    name: React Spectrum
    packages: {js: ["@adobe/react-spectrum"]}
    companions: [react-aria]
  ark-ui:
    name: Ark UI
    packages: {js: ["@ark-ui/*"]}
  ariakit:
    name: Ariakit
    packages: {js: ["@ariakit/react", reakit]}
  reach-ui:
    name: Reach UI
    packages: {js: ["@reach/dialog", "@reach/menu-button", "@reach/tabs", "@reach/tooltip", "@reach/combobox"]}
  heroui:
    name: HeroUI
    peers: [motion]
    aka: [nextui]
    packages: {js: ["@heroui/*", "@nextui-org/*"]}
    implies: [tailwind]
    companions: [react-aria, motion]
  daisyui:
    name: daisyUI
    packages: {js: [daisyui]}
    can_be: [styling]
    implies: [tailwind]
  flowbite:
    name: Flowbite
    packages: {js: [flowbite, flowbite-react, flowbite-svelte, flowbite-vue]}
    implies: [tailwind]
  preline:
    name: Preline
    packages: {js: [preline]}
    implies: [tailwind]
  material-tailwind:
    name: Material Tailwind
    packages: {js: ["@material-tailwind/react"]}
    implies: [tailwind]
  react-bootstrap:
    name: React Bootstrap
    packages: {js: [react-bootstrap]}
    can_be: [styling]
    implies: [bootstrap]
  reactstrap:
    name: reactstrap
    packages: {js: [reactstrap]}
    implies: [bootstrap]
  bootstrapvue:
    name: BootstrapVue
    packages: {js: [bootstrap-vue, bootstrap-vue-next]}
    implies: [bootstrap]
  ng-bootstrap:
    name: ng-bootstrap
    packages: {js: ["@ng-bootstrap/ng-bootstrap", ngx-bootstrap]}
    implies: [bootstrap]
  semantic-ui:
    name: Semantic UI
    aka: [fomantic ui]
    packages: {js: [semantic-ui-react, semantic-ui-css, semantic-ui, fomantic-ui]}
    can_be: [styling]
    companions: [less, jquery]
  blueprint:
    name: Blueprint
    aka: [blueprintjs]
    words: [blueprint]
    packages: {js: ["@blueprintjs/core"]}
    companions: [sass]
  fluent-ui:
    name: Fluent UI
    packages: {js: ["@fluentui/react", "@fluentui/react-components", office-ui-fabric-react]}
    companions: [griffel]
  carbon:
    name: Carbon
    aka: [carbon design system]
    words: [carbon]
    packages: {js: ["@carbon/react", carbon-components-react, carbon-components-svelte]}
    companions: [sass]
  primer:
    name: Primer
    aka: [primer react]
    words: [primer]
    packages: {js: ["@primer/react", "@primer/components"]}
    companions: [styled-components, css-modules, octicons]
  polaris:
    name: Polaris
    words: [polaris]
    packages: {js: ["@shopify/polaris"]}
  patternfly:
    name: PatternFly
    packages: {js: ["@patternfly/react-core"]}
  cloudscape:
    name: Cloudscape
    packages: {js: ["@cloudscape-design/components"]}
  elastic-ui:
    name: Elastic UI
    packages: {js: ["@elastic/eui"]}
    companions: [emotion]
  grommet:
    name: Grommet
    packages: {js: [grommet]}
    companions: [styled-components]
  evergreen:
    name: Evergreen
    words: [evergreen]
    packages: {js: [evergreen-ui]}
  base-web:
    name: Base Web
    words: [base web]
    packages: {js: [baseui]}
    companions: [styletron]
  theme-ui:
    name: Theme UI
    packages: {js: [theme-ui]}
    can_be: [styling]
    companions: [emotion]
  rebass:
    name: Rebass
    packages: {js: [rebass]}
    companions: [emotion, styled-components]
  react-suite:
    name: React Suite
    packages: {js: [rsuite]}
    companions: [less]
  semi-design:
    name: Semi Design
    packages: {js: ["@douyinfe/semi-ui"]}
  arco-design:
    name: Arco Design
    packages: {js: ["@arco-design/web-react", "@arco-design/web-vue"]}
    companions: [less]
  tdesign:
    name: TDesign
    packages: {js: [tdesign-react, tdesign-vue-next]}
  primereact:
    name: PrimeReact
    packages: {js: [primereact]}
  primevue:
    name: PrimeVue
    packages: {js: [primevue]}
  primeng:
    name: PrimeNG
    packages: {js: [primeng]}
  vuetify:
    name: Vuetify
    packages: {js: [vuetify]}
    can_be: [styling]
    companions: [sass, material-icons]
  quasar:
    name: Quasar
    words: [quasar]
    packages: {js: [quasar]}
    can_be: [meta-framework, styling]
    companions: [sass, vite]
  element-plus:
    name: Element Plus
    aka: [element ui]
    packages: {js: [element-plus, element-ui]}
    companions: [sass]
  naive-ui:
    name: Naive UI
    packages: {js: [naive-ui]}
  vant:
    name: Vant
    packages: {js: [vant]}
    companions: [less]
  buefy:
    name: Buefy
    packages: {js: [buefy]}
    implies: [bulma]
  nuxt-ui:
    name: Nuxt UI
    packages: {js: ["@nuxt/ui"]}
    implies: [tailwind]
    companions: [reka-ui, headless-ui]
  reka-ui:
    name: Reka UI
    packages: {js: [reka-ui, radix-vue]}
  angular-material:
    name: Angular Material
    packages: {js: ["@angular/material"]}
    can_be: [styling]
    companions: [sass]
  taiga-ui:
    name: Taiga UI
    packages: {js: ["@taiga-ui/core"]}
  skeleton:
    name: Skeleton
    aka: [skeleton ui]
    words: [skeleton]
    packages: {js: ["@skeletonlabs/*"]}
    implies: [tailwind]
  bits-ui:
    name: Bits UI
    packages: {js: [bits-ui]}
    companions: [melt-ui]
  melt-ui:
    name: Melt UI
    packages: {js: ["@melt-ui/svelte"]}
  kobalte:
    name: Kobalte
    packages: {js: ["@kobalte/core"]}
  shoelace:
    name: Shoelace
    words: [shoelace]
    packages: {js: ["@shoelace-style/shoelace"]}
  react-native-paper:
    name: React Native Paper
    packages: {js: [react-native-paper]}
  nativebase:
    name: NativeBase
    packages: {js: [native-base]}
  gluestack:
    name: gluestack
    packages: {js: ["@gluestack-ui/*"]}
  tamagui:
    name: Tamagui
    packages: {js: [tamagui, "@tamagui/core"]}
    can_be: [styling]
  react-native-elements:
    name: React Native Elements
    packages: {js: [react-native-elements, "@rneui/*"]}
  mudblazor:
    name: MudBlazor
    packages: {dotnet: [MudBlazor]}
  radzen:
    name: Radzen
    packages: {dotnet: [Radzen.Blazor]}
