label: GUI toolkit
subjects: [gui, gui toolkit, gui framework, gui library, desktop ui, desktop gui, ui toolkit, widget toolkit,
  ui framework, desktop framework, 图形界面, gui 框架]
hints: [ui, desktop, desktop app, ui library, interface, frontend, framework]
bans: [gui framework, gui toolkit]
technologies:
  qt:
    name: Qt
    aka: [qt6, qt5, qml]
    packages: {python: [qtpy]}
  pyqt:
    name: PyQt
    packages: {python: [pyqt6, pyqt5]}
    imports: {python: [PyQt6, PyQt5, PyQt4]}
    implies: [qt]
    group: qt
  pyside:
    name: PySide
    aka: [qt for python]
    packages: {python: [pyside6, pyside2, pyside6-essentials]}
    imports: {python: [PySide6, PySide2]}
    implies: [qt]
    group: qt
  tkinter:
    name: Tkinter
    aka: [tk, ttk]
    imports: {python: [tkinter]}
    builtin: true
  customtkinter:
    name: CustomTkinter
    packages: {python: [customtkinter]}
    implies: [tkinter]
  ttkbootstrap:
    name: ttkbootstrap
    packages: {python: [ttkbootstrap]}
    implies: [tkinter]
  wxpython:
    name: wxPython
    aka: [wxwidgets]
    packages: {python: [wxpython]}
    imports: {python: [wx]}
  kivy:
    name: Kivy
    packages: {python: [kivy, kivymd]}
    can_be: [mobile-framework]
  gtk:
    name: GTK
    aka: [pygobject, gtk-rs]
    packages: {rust: [gtk, gtk4, relm4], go: [github.com/gotk3/gotk3, github.com/diamondburned/gotk4]}
    imports: {python: [gi.repository.Gtk]}
  dear-pygui:
    name: Dear PyGui
    packages: {python: [dearpygui]}
  pysimplegui:
    name: PySimpleGUI
    packages: {python: [pysimplegui, freesimplegui]}
    imports: {python: [PySimpleGUI, FreeSimpleGUI]}
    companions: [tkinter]
  flet:
    name: Flet
    packages: {python: [flet]}
  toga:
    name: Toga
    aka: [beeware]
    packages: {python: [toga]}
  egui:
    name: egui
    packages: {rust: [egui, eframe]}
  iced:
    name: iced
    words: [iced]
    packages: {rust: [iced]}
  slint:
    name: Slint
    packages: {rust: [slint]}
  druid-rust:
    name: Druid
    words: [druid]
    packages: {rust: [druid]}
  gpui:
    name: GPUI
    packages: {rust: [gpui]}
  fltk:
    name: FLTK
    packages: {rust: [fltk]}
  fyne:
    name: Fyne
    packages: {go: [fyne.io/fyne]}
  gio:
    name: Gio
    packages: {go: [gioui.org]}
  javafx:
    name: JavaFX
    packages: {jvm: ["org.openjfx:*"]}
    imports: {jvm: [javafx.scene, javafx.application]}
  swing:
    name: Swing
    words: [swing]
    imports: {jvm: [javax.swing]}
    builtin: true
  swt:
    name: SWT
    imports: {jvm: [org.eclipse.swt]}
  jetpack-compose:
    name: Jetpack Compose
    aka: [compose multiplatform]
    packages: {jvm: ["androidx.compose.ui:*"]}
    imports: {jvm: [androidx.compose]}
    can_be: [ui-framework]
  wpf:
    name: WPF
    imports: {dotnet: [System.Windows.Controls]}
    builtin: true
  windows-forms:
    name: Windows Forms
    aka: [winforms]
    imports: {dotnet: [System.Windows.Forms]}
    builtin: true
  winui:
    name: WinUI
    imports: {dotnet: [Microsoft.UI.Xaml]}
  avalonia:
    name: Avalonia
    packages: {dotnet: [Avalonia]}
  # Apps mix these two, so one is drift only where a row forbids it.
  swiftui:
    name: SwiftUI
    imports: {swift: [SwiftUI]}
    builtin: true
    can_be: [ui-framework]
    companions: [apple-uikit]
  apple-uikit:
    name: UIKit
    imports: {swift: [UIKit]}
    builtin: true
    can_be: [ui-framework]
    companions: [swiftui]
