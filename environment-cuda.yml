# environment.yml with the CUDA build of LibTorch, and without the tools that only check the sources.
name: prodrome-cuda
channels:
  - conda-forge
dependencies:
  # Libraries
  - qt6-main=6.11
  - qt6-charts=6.11
  - libtorch=2.10.*=cuda130*
  - eigen=5
  - cli11=2
  - cpp-expected=1
  - nlohmann_json=3
  - simdjson=4
  - pugixml=1
  - libarchive=3
  - libdeflate=1
  - freexl=2
  - icu
  - libsodium=1
  - igraph=1
  - zlib=1
  - libgl-devel
  # Tools
  - cxx-compiler=2
  - cmake=4
  - ninja=1
  - ccache=4
  - mold=2
  - patchelf
  - python=3
