# The CPU model: a source rewriter, the driver that builds with it, and the runtime that checks.

add_library(cpu_model_rewrite STATIC
  build/limits.cpp build/options.cpp build/system.cpp
  rewrite/declarations.cpp rewrite/launches.cpp rewrite/merge_passes.cpp rewrite/rewrite.cpp
  rewrite/tokens.cpp rewrite/variables.cpp)
target_link_libraries(cpu_model_rewrite PUBLIC pitfalls_options)
# Optimizing it further takes longer than all the rewriting that the suite does.
target_compile_options(cpu_model_rewrite PUBLIC $<$<CONFIG:Release>:-O1>)

add_executable(pitfalls-cpu-build build/locations.cpp build/main.cpp build/toolkit.cpp)
set_target_properties(pitfalls-cpu-build PROPERTIES UNITY_BUILD ON)
target_compile_definitions(pitfalls-cpu-build PRIVATE
  PITFALLS_BIN_TO_PRIVATE="${PITFALLS_BIN_TO_PRIVATE}"
  PITFALLS_RUNTIME_NAME="$<TARGET_FILE_NAME:pitfalls_cpu_model>"
  PITFALLS_CUDA_MAJOR=${CUDAToolkit_VERSION_MAJOR})
target_link_libraries(pitfalls-cpu-build PRIVATE cpu_model_rewrite)

add_executable(cpu-model-error-table build/error_table.cpp)
target_link_libraries(cpu-model-error-table PRIVATE pitfalls_options CUDA::cudart_static)
add_custom_command(OUTPUT error_table.inc COMMAND cpu-model-error-table error_table.inc)

# A shared library, so that it never shares a template's instrumented copy with the program.
add_library(pitfalls_cpu_model SHARED error_table.inc
  runtime/access.cpp runtime/api_copies.cpp runtime/api_device.cpp runtime/api_memory.cpp
  runtime/api_streams.cpp runtime/atomics.cpp runtime/barriers.cpp runtime/context.cpp
  runtime/grading.cpp runtime/hooks.cpp runtime/launch.cpp runtime/libc.cpp runtime/memory.cpp
  runtime/ordering.cpp runtime/races.cpp runtime/report.cpp runtime/scheduler.cpp
  runtime/shared_memory.cpp runtime/streams.cpp runtime/variables.cpp runtime/virtual_tables.cpp)
target_include_directories(pitfalls_cpu_model PRIVATE include "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(pitfalls_cpu_model SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(pitfalls_cpu_model PRIVATE pitfalls_options Boost::context)
target_compile_options(pitfalls_cpu_model PRIVATE -ftls-model=initial-exec -fno-plt
                       $<$<CONFIG:Release>:-O2>)
# One translation unit lets the checks inline into each access hook, and builds faster.
set_target_properties(pitfalls_cpu_model PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_link_options(pitfalls_cpu_model PRIVATE LINKER:-Bsymbolic-functions)

# What pitfalls-cpu-build uses as long as it lies in this build tree.
list(JOIN CUDAToolkit_INCLUDE_DIRS "\ntoolkit " toolkit_lines)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/bin/cpu-model-paths.txt" CONTENT "\
compiler ${CMAKE_CXX_COMPILER}
addr2line ${CMAKE_ADDR2LINE}
runtime $<TARGET_FILE:pitfalls_cpu_model>
headers ${CMAKE_CURRENT_SOURCE_DIR}/include
libraries $<TARGET_FILE_DIR:Boost::context>
toolkit ${toolkit_lines}
")

add_custom_target(cpu_model)
add_dependencies(cpu_model pitfalls-cpu-build pitfalls_cpu_model)
file(GLOB_RECURSE headers include/*.h)
set(PITFALLS_CPU_MODEL_HEADERS ${headers} PARENT_SCOPE)
