label: desktop shell
subjects: [desktop shell, desktop framework, desktop app, desktop application, desktop runtime, desktop wrapper,
  desktop client, app shell, 桌面框架, 桌面端, デスクトップアプリ]
hints: [desktop, shell, framework, app framework, platform, runtime, gui]
spans_ecosystems: true
technologies:
  electron:
    name: Electron
    words: [electron]
    packages: {js: [electron]}
  tauri:
    name: Tauri
    packages: {js: ["@tauri-apps/*"], rust: [tauri, tauri-build]}
    files: [tauri.conf.json]
  wails:
    name: Wails
    packages: {go: [github.com/wailsapp/wails]}
    files: [wails.json]
  nwjs:
    name: NW.js
    packages: {js: [nw, nw-builder]}
  neutralinojs:
    name: Neutralinojs
    aka: [neutralino]
    packages: {js: ["@neutralinojs/*"]}
    files: [neutralino.config.json]
  electrobun:
    name: Electrobun
    packages: {js: [electrobun]}
  pywebview:
    name: pywebview
    packages: {python: [pywebview]}
    imports: {python: [webview]}
  eel:
    name: Eel
    words: [eel]
    packages: {python: [eel]}
  photino:
    name: Photino
    packages: {dotnet: [Photino.NET]}
