label: progress bar library
subjects: [progress bar, progress, progress display, progress indicator, progress reporting, progress output,
  进度条, プログレスバー, barra de progreso, fortschrittsanzeige]
bans: [progress bar library, progress bar]
interchangeable: true
technologies:
  tqdm:
    name: tqdm
    packages: {python: [tqdm]}
  rich-progress:
    name: rich.progress
    aka: [rich]
    words: [rich]
    imports: {python: [rich.progress]}
    implies: [rich]
  alive-progress:
    name: alive-progress
    packages: {python: [alive-progress]}
  progressbar2:
    name: progressbar2
    packages: {python: [progressbar2]}
    imports: {python: [progressbar]}
  enlighten:
    name: Enlighten
    words: [enlighten]
    packages: {python: [enlighten]}
  cli-progress:
    name: cli-progress
    packages: {js: [cli-progress]}
  # Listing the package would make "progress" a spelling of it.
  node-progress:
    name: node-progress
    imports: {js: [progress]}
  schollz-progressbar:
    name: schollz/progressbar
    packages: {go: [github.com/schollz/progressbar]}
  mpb:
    name: mpb
    packages: {go: [github.com/vbauerster/mpb]}
  cheggaaa-pb:
    name: cheggaaa/pb
    packages: {go: [github.com/cheggaaa/pb]}
  indicatif:
    name: indicatif
    packages: {rust: [indicatif]}
  pbr-rust:
    name: pbr
    packages: {rust: [pbr]}
  kdam:
    name: kdam
    packages: {rust: [kdam]}
