label: Electron packager
subjects: [electron packaging, electron packager]
tooling: true
technologies:
  electron-builder:
    name: electron-builder
    packages: {js: [electron-builder]}
    files: ["electron-builder.*"]
    settings: [command:electron-builder]
    implies: [electron]
  electron-forge:
    name: Electron Forge
    packages: {js: ["@electron-forge/*"]}
    files: ["forge.config.*"]
    settings: [command:electron-forge]
    implies: [electron]
