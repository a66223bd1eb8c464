label: file watcher
subjects: [file watching, file watcher, file watch, filesystem watcher, file system watcher,
  filesystem watching, filesystem event, file monitoring, 文件监听, ファイル監視]
hints: [watcher, watching, watch mode]
bans: [file watcher]
interchangeable: true
technologies:
  watchdog:
    name: watchdog
    words: [watchdog]
    packages: {python: [watchdog]}
  watchfiles:
    name: watchfiles
    packages: {python: [watchfiles, watchgod]}
  pyinotify:
    name: pyinotify
    packages: {python: [pyinotify]}
  chokidar:
    name: Chokidar
    packages: {js: [chokidar]}
  parcel-watcher:
    name: "@parcel/watcher"
    packages: {js: ["@parcel/watcher"]}
  node-watch:
    name: node-watch
    packages: {js: [node-watch]}
  gaze:
    name: gaze
    words: [gaze]
    packages: {js: [gaze]}
  fsnotify:
    name: fsnotify
    packages: {go: [github.com/fsnotify/fsnotify]}
  rjeczalik-notify:
    name: rjeczalik/notify
    packages: {go: [github.com/rjeczalik/notify]}
  notify-rs:
    name: notify
    words: [notify]
    packages: {rust: [notify, notify-debouncer-mini, notify-debouncer-full]}
  hotwatch:
    name: hotwatch
    packages: {rust: [hotwatch]}
