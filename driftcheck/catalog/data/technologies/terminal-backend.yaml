label: terminal backend
subjects: [terminal backend, tui backend, terminal control, terminal handling, terminal i/o]
hints: [terminal]
technologies:
  crossterm:
    name: Crossterm
    packages: {rust: [crossterm]}
  termion:
    name: Termion
    packages: {rust: [termion]}
  termwiz:
    name: termwiz
    packages: {rust: [termwiz]}
