# Copy to .github/workflows/compile-fail.yml. Compile-fail tests need nvcc, but no GPU.
name: Compile-fail tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  compile-fail:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        cuda: ["12.9.1", "13.0.1"]
    container: nvidia/cuda:${{ matrix.cuda }}-devel-ubuntu24.04
    steps:
      - name: Install the build tools
        run: apt-get update && apt-get install -y --no-install-recommends cmake git ninja-build
      - uses: actions/checkout@v5
      - name: Configure
        run: cmake -B build -G Ninja -DCMAKE_CUDA_ARCHITECTURES=75
      - name: Build the libraries that the tests link
        run: cmake --build build
      - name: Test
        run: ctest --test-dir build -L compile-fail -j "$(nproc)" --output-on-failure --no-tests=error
