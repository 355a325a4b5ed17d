# The archive and the Debian package that `cpack` makes. See docs/install.md.

# The CPU model serves one major version of CUDA, so the packages' names say which.
set(cuda_major ${CUDAToolkit_VERSION_MAJOR})
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME cuda-pitfalls)
set(CPACK_SYSTEM_NAME "cuda${cuda_major}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CONTACT "The CUDA Pitfalls contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "CUDA, taught through its mistakes")
set(CPACK_PACKAGE_DESCRIPTION "\
Lessons, labs, an explainer of CUDA's error messages, and a CPU model that
checks programs without a GPU.

To build programs it needs the nvcc of CUDA ${cuda_major} on PATH, from any source.")
set(CPACK_STRIP_FILES ON)
# Told of Make, cpack would first build every sample and test.
set(CPACK_CMAKE_GENERATOR Ninja)
# The source package would hold the build folders and .tools/; `git archive` serves better.
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_VERSION "${PROJECT_VERSION}+cuda${cuda_major}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ (>= 4:11), binutils, util-linux, bubblewrap")
# Debian's nvcc is non-free and often too old, and many toolkits are not installed through dpkg.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cuda-toolkit-${cuda_major}-${CUDAToolkit_VERSION_MINOR} | \
nvidia-cuda-toolkit (>= ${cuda_major}), bash-completion")

include(CPack)
