# Enables CUDA for the right architecture, and refuses compilers that are too old.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11)
  message(FATAL_ERROR "g++ ${CMAKE_CXX_COMPILER_VERSION} is too old: install g++ 11 or later.")
endif()

# -DPITFALLS_CCACHE=OFF builds without it.
find_program(PITFALLS_CCACHE ccache)
if(PITFALLS_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${PITFALLS_CCACHE}")
endif()

# CMAKE_CUDA_ARCHITECTURES=native is an error where there is no GPU, so ask the driver.
if(NOT DEFINED PITFALLS_CONFIGURED_GPU)
  try_run(gpu_probe_status gpu_probe_built "${PROJECT_BINARY_DIR}/gpu-probe"
          "${CMAKE_CURRENT_LIST_DIR}/gpu_probe.cpp" LINK_LIBRARIES ${CMAKE_DL_LIBS}
          RUN_OUTPUT_VARIABLE gpu)
  string(STRIP "${gpu}" gpu)
  set(PITFALLS_CONFIGURED_GPU "${gpu}" CACHE INTERNAL "What the GPU probe said")
endif()
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  set(architecture 75)
  if(PITFALLS_CONFIGURED_GPU MATCHES "^([0-9]+) ")
    set(architecture ${CMAKE_MATCH_1})
  endif()
  set(CMAKE_CUDA_ARCHITECTURES ${architecture} CACHE STRING "CUDA architectures")
endif()

if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
  find_program(CMAKE_CUDA_COMPILER nvcc PATHS "$ENV{CUDA_HOME}" "$ENV{CUDA_PATH}" /usr/local/cuda
               PATH_SUFFIXES bin)
  if(NOT CMAKE_CUDA_COMPILER)
    unset(CMAKE_CUDA_COMPILER CACHE)
    message(FATAL_ERROR "nvcc was not found: put it on PATH, or let scripts/test install it.")
  endif()
endif()
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
if(CUDAToolkit_VERSION VERSION_LESS 12.1)
  message(FATAL_ERROR "CUDA ${CUDAToolkit_VERSION} is too old: install 12.1 or later, "
                      "or run scripts/setup.")
endif()

# The name under which this compiler's output is recorded.
if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
  string(REGEX REPLACE "^([0-9]+\\.[0-9]+).*" "nvcc-\\1" PITFALLS_COMPILER
         "${CMAKE_CUDA_COMPILER_VERSION}")
else()
  string(REGEX REPLACE "^([0-9]+).*" "clang-\\1" PITFALLS_COMPILER "${CMAKE_CUDA_COMPILER_VERSION}")
endif()
message(STATUS "CUDA programs: ${PITFALLS_COMPILER}, architectures ${CMAKE_CUDA_ARCHITECTURES}")

add_executable(pitfalls-gpu-probe "${CMAKE_CURRENT_LIST_DIR}/gpu_probe.cpp")
target_link_libraries(pitfalls-gpu-probe PRIVATE ${CMAKE_DL_LIBS})
