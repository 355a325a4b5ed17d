# A small CUDA library that tests what its users must not be able to compile.
cmake_minimum_required(VERSION 3.22)
project(DeviceSpan LANGUAGES CUDA)

# Three ways to get add_cuda_compile_fail_test. A real project keeps one.
set(PITFALLS_FROM copy CACHE STRING "Where the module comes from: copy, package or git")
if(PITFALLS_FROM STREQUAL "copy")
  # First copy cmake/CudaCompileFail.cmake from CUDA Pitfalls to the same place here.
  include(cmake/CudaCompileFail.cmake)
elseif(PITFALLS_FROM STREQUAL "package")
  find_package(CudaPitfalls 0.1 REQUIRED)
elseif(PITFALLS_FROM STREQUAL "git" AND PITFALLS_URL)
  set(PITFALLS_TAG main CACHE STRING "The commit, tag or branch to fetch")
  include(FetchContent)
  FetchContent_Declare(CudaPitfalls GIT_REPOSITORY "${PITFALLS_URL}" GIT_TAG "${PITFALLS_TAG}")
  FetchContent_MakeAvailable(CudaPitfalls)
else()
  message(FATAL_ERROR "Set PITFALLS_FROM to copy, to package, or to git with a PITFALLS_URL.")
endif()

add_library(device_span INTERFACE)
target_include_directories(device_span INTERFACE include)
target_compile_features(device_span INTERFACE cuda_std_17)

enable_testing()
foreach(name accepts_plain_data rejects_host_access rejects_owners)
  add_cuda_compile_fail_test(${name} SOURCES tests/${name}.cu LIBRARIES device_span)
endforeach()
