label: icon set
subjects: [icon, icon library, icon set, icon pack, iconography, 图标, アイコン, iconos, ícones, icônes]
bans: [icon library]
interchangeable: true
technologies:
  lucide:
    name: Lucide
    aka: [lucide icons]
    packages:
      js: [lucide, lucide-react, lucide-vue-next, lucide-svelte, lucide-react-native, lucide-angular, lucide-solid,
        "@lucide/*"]
  heroicons:
    name: Heroicons
    packages: {js: ["@heroicons/*", heroicons]}
  react-icons:
    name: React Icons
    packages: {js: [react-icons]}
  font-awesome:
    name: Font Awesome
    packages: {js: ["@fortawesome/*", font-awesome]}
  material-icons:
    name: Material Icons
    peers: [mui, emotion]
    aka: [mui icons, material symbols, material design icons]
    packages: {js: ["@mui/icons-material", "@material-ui/icons", material-icons, material-symbols, "@mdi/*"]}
  tabler-icons:
    name: Tabler Icons
    aka: [tabler]
    packages: {js: ["@tabler/icons", "@tabler/icons-*"]}
  phosphor:
    name: Phosphor
    aka: [phosphor icons]
    words: [phosphor]
    packages: {js: ["@phosphor-icons/*", phosphor-react]}
  feather:
    name: Feather
    aka: [feather icons]
    words: [feather]
    packages: {js: [feather-icons, react-feather]}
  radix-icons:
    name: Radix Icons
    packages: {js: ["@radix-ui/react-icons"]}
  ant-design-icons:
    name: Ant Design Icons
    peers: [ant-design]
    packages: {js: ["@ant-design/icons", "@ant-design/icons-vue"]}
  bootstrap-icons:
    name: Bootstrap Icons
    packages: {js: [bootstrap-icons, react-bootstrap-icons]}
  remix-icon:
    name: Remix Icon
    packages: {js: [remixicon, "@remixicon/*"]}
  iconify:
    name: Iconify
    packages: {js: ["@iconify/react", "@iconify/vue", "@iconify/svelte", iconify-icon, unplugin-icons]}
  octicons:
    name: Octicons
    packages: {js: ["@primer/octicons", "@primer/octicons-react"]}
  ionicons:
    name: Ionicons
    packages: {js: [ionicons]}
  iconoir:
    name: Iconoir
    packages: {js: [iconoir, iconoir-react]}
  hugeicons:
    name: Hugeicons
    packages: {js: ["@hugeicons/*", hugeicons-react]}
  react-native-vector-icons:
    name: React Native Vector Icons
    aka: [expo vector icons]
    packages: {js: [react-native-vector-icons, "@expo/vector-icons"]}
