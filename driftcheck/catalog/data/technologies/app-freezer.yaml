label: executable packager
subjects: [executable packaging, standalone binary, standalone executable, binary packaging, exe packaging, freezer]
hints: [packaging, distribution, executable, binary, installer, bundler, 打包]
tooling: true
technologies:
  pyinstaller:
    name: PyInstaller
    packages: {python: [pyinstaller]}
    imports: {python: [PyInstaller]}
    settings: [command:pyinstaller]
  nuitka:
    name: Nuitka
    packages: {python: [nuitka]}
    settings: [command:nuitka]
  cx-freeze:
    name: cx_Freeze
    packages: {python: [cx-freeze]}
    imports: {python: [cx_Freeze]}
  py2exe:
    name: py2exe
    packages: {python: [py2exe]}
    companions: [py2app]
  py2app:
    name: py2app
    packages: {python: [py2app]}
    companions: [py2exe]
  pyoxidizer:
    name: PyOxidizer
    packages: {python: [pyoxidizer]}
    files: [pyoxidizer.bzl]
  briefcase:
    name: Briefcase
    words: [briefcase]
    packages: {python: [briefcase]}
    settings: [tool:briefcase]
