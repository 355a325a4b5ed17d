# shellcheck shell=bash
# The CUDA compilers of scripts/matrix, each in a conda-forge environment of its own.

compilers=(nvcc-12.1 nvcc-12.9 nvcc-13.2 clang-22)

check_compiler_name() {
  [[ " ${compilers[*]} " == *" $1 "* ]] || usage_error "unknown compiler '$1': choose from ${compilers[*]}"
}

compiler_prefix() { echo "${tools:?}/matrix/$1"; }

compiler_packages() {
  local cuda=${1#nvcc-} llvm=${1#clang-}
  if [[ $1 == clang-* ]]; then
    cuda=12.9
    echo "clangxx=$llvm clang-tools=$llvm llvm-tools=$llvm"
  fi
  echo "cuda-nvcc=$cuda cuda-version=$cuda libcurand-dev gxx binutils"
  echo gmp nlohmann_json gtest gmock benchmark
}

# conda-forge keeps CUDA's headers and libraries in targets/PLATFORM.
compiler_toolkit() { compgen -G "$(compiler_prefix "$1")/targets/*-linux"; }

install_compiler() {
  local prefix packages tool
  prefix=$(compiler_prefix "$1")
  read -ra packages <<<"$(compiler_packages "$1" | tr '\n' ' ')"
  if is_installed "$prefix" && grep -qsxF "${packages[*]}" "$prefix/packages.txt"; then return; fi
  conda_client >/dev/null || die "$1 comes from conda-forge: install micromamba, mamba or conda"
  conda_install "$prefix" "${packages[@]}"
  ln -sfT lib "$(compiler_toolkit "$1")/lib64"
  if [[ $1 == clang-* ]]; then
    # For separable compilation, CMake looks for these beside the toolkit's headers.
    for tool in nvlink fatbinary ptxas crt; do
      ln -sfn "../../../bin/$tool" "$(compiler_toolkit "$1")/bin/$tool"
    done
  fi
  echo "${packages[*]}" >"$prefix/packages.txt"
}

# After this, a plain `cmake -B DIR` builds with the named compiler.
use_compiler() {
  local prefix
  prefix=$(compiler_prefix "$1")
  use_toolkit "$(compiler_toolkit "$1")"
  prepend PATH "$prefix/bin"
  use_conda_libraries "$prefix"
  unset CUDA_PATH CUDAHOSTCXX CUDAFLAGS NVCC_CCBIN
  export CC=$prefix/bin/gcc CXX=$prefix/bin/g++ CUDACXX=$prefix/bin/nvcc
  if [[ $1 == clang-* ]]; then
    export CUDACXX=$prefix/bin/clang++
    printf -v CUDAFLAGS -- '--cuda-path=%q -Wno-unknown-cuda-version' "$(compiler_toolkit "$1")"
    export CUDAFLAGS
  fi
}
