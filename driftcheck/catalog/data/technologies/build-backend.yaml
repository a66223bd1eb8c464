label: build backend
subjects: [build backend, packaging backend, pep 517 backend, packaging, packaging tool, python packaging,
  package build, build system, build tool, 打包]
hints: [build, distribution, package, publishing, wheel]
tooling: true
technologies:
  # The setuptools package is often a plain dependency, for pkg_resources.
  setuptools:
    name: setuptools
    aka: [setup.py, setup.cfg]
    imports: {python: [setuptools]}
    settings: ["build-backend:setuptools.build_meta*", tool:setuptools]
  hatchling:
    name: Hatchling
    settings: [build-backend:hatchling.build]
    ecosystems: [python]
    companions: [hatch]
  flit:
    name: Flit
    aka: [flit-core]
    settings: [build-backend:flit_core.buildapi, build-backend:flit.buildapi, tool:flit, command:flit]
    ecosystems: [python]
  pdm-backend:
    name: pdm-backend
    settings: [build-backend:pdm.backend, build-backend:pdm.pep517.api]
    ecosystems: [python]
  uv-build:
    name: uv_build
    aka: [uv build backend]
    settings: [build-backend:uv_build]
    ecosystems: [python]
  maturin:
    name: maturin
    settings: [build-backend:maturin, tool:maturin]
    ecosystems: [python]
  scikit-build-core:
    name: scikit-build-core
    aka: [scikit-build]
    settings: [build-backend:scikit_build_core.build, tool:scikit-build]
    ecosystems: [python]
  meson-python:
    name: meson-python
    settings: [build-backend:mesonpy]
    ecosystems: [python]
  pbr:
    name: pbr
    settings: [build-backend:pbr.build]
    ecosystems: [python]
    companions: [setuptools]
