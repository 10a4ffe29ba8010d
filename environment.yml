# All that a build needs, for micromamba or mamba. README.md has the commands.
name: gridwright
channels:
  - conda-forge
dependencies:
  - cmake >=3.25
  - ninja
  - qt6-main >=6.8
  - giflib
  - librsvg
  - simdjson
  - sel(linux): gxx
  - sel(linux): binutils
  - sel(linux): libgl-devel
  - sel(osx): clangxx >=20
  - sel(osx): libcxx-devel >=20
  - sel(win): cxx-compiler
