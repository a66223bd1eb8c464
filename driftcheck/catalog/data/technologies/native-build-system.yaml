label: native build system
subjects: [build system, native build, c++ build, build tool]
hints: [build]
tooling: true
technologies:
  cmake:
    name: CMake
    files: [CMakeLists.txt]
    settings: [command:cmake]
  meson:
    name: Meson
    files: [meson.build]
    settings: [command:meson]
  autotools:
    name: Autotools
    aka: [autoconf, automake]
    files: [configure.ac, Makefile.am]
  scons:
    name: SCons
    files: [SConstruct]
    settings: [command:scons]
  xmake:
    name: xmake
    files: [xmake.lua]
  premake:
    name: Premake
    files: [premake5.lua]
