label: terminal UI framework
subjects: [tui, terminal ui, tui framework, tui library, terminal user interface, terminal interface, text ui,
  console ui, 终端界面, ターミナルui]
hints: [ui, terminal, interface, framework, dashboard]
bans: [tui, tui framework, terminal ui]
technologies:
  textual:
    name: Textual
    words: [textual]
    packages: {python: [textual]}
    companions: [rich]
  urwid:
    name: Urwid
    packages: {python: [urwid]}
  curses:
    name: curses
    words: [curses]
    packages: {python: [windows-curses]}
    imports: {python: [curses]}
    builtin: true
  blessed-python:
    name: Blessed
    words: [blessed]
    packages: {python: [blessed]}
  asciimatics:
    name: asciimatics
    packages: {python: [asciimatics]}
  npyscreen:
    name: npyscreen
    packages: {python: [npyscreen]}
  pytermgui:
    name: PyTermGUI
    packages: {python: [pytermgui]}
  ink:
    name: Ink
    words: [ink]
    packages: {js: [ink, "@inkjs/ui"]}
  blessed-js:
    name: blessed
    words: [blessed]
    packages: {js: [blessed, neo-blessed, blessed-contrib]}
  terminal-kit:
    name: Terminal Kit
    packages: {js: [terminal-kit]}
  opentui:
    name: OpenTUI
    packages: {js: ["@opentui/*"]}
  bubble-tea:
    name: Bubble Tea
    packages:
      go: [github.com/charmbracelet/bubbletea, github.com/charmbracelet/bubbles, charm.land/bubbletea,
        charm.land/bubbles]
    companions: [lip-gloss]
  tview:
    name: tview
    packages: {go: [github.com/rivo/tview]}
    companions: [tcell]
  tcell:
    name: tcell
    packages: {go: [github.com/gdamore/tcell]}
  gocui:
    name: gocui
    packages:
      go: [github.com/jroimartin/gocui, github.com/awesome-gocui/gocui, github.com/jesseduffield/gocui]
    companions: [tcell, termbox]
  termui:
    name: termui
    packages: {go: [github.com/gizak/termui]}
    companions: [termbox]
  termbox:
    name: termbox-go
    packages: {go: [github.com/nsf/termbox-go]}
  ratatui:
    name: Ratatui
    packages: {rust: [ratatui]}
  tui-rs:
    name: tui-rs
    words: [tui]
    packages: {rust: [tui]}
    imports: {rust: []}
  cursive:
    name: Cursive
    words: [cursive]
    packages: {rust: [cursive]}
  lanterna:
    name: Lanterna
    packages: {jvm: ["com.googlecode.lanterna:lanterna"]}
    imports: {jvm: [com.googlecode.lanterna]}
  terminal-gui:
    name: Terminal.Gui
    packages: {dotnet: [Terminal.Gui]}
