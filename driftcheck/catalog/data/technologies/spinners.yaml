label: spinner library
subjects: [spinner, terminal spinner, cli spinner]
interchangeable: true
technologies:
  ora:
    name: ora
    packages: {js: [ora]}
  nanospinner:
    name: nanospinner
    packages: {js: [nanospinner]}
  yocto-spinner:
    name: yocto-spinner
    packages: {js: [yocto-spinner]}
  cli-spinner:
    name: cli-spinner
    words: [cli-spinner]
    packages: {js: [cli-spinner]}
  halo:
    name: Halo
    words: [halo]
    packages: {python: [halo]}
  yaspin:
    name: yaspin
    packages: {python: [yaspin]}
