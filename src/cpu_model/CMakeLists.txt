# The CPU model: a source rewriter, the driver that builds with it, and the runtime that checks.

set(wrappers "${CMAKE_CURRENT_BINARY_DIR}/include")
set(include_folders "${CMAKE_CURRENT_SOURCE_DIR}/include" "${wrappers}")
set(toolkit_folders ${CUDAToolkit_INCLUDE_DIRS})
foreach(folder IN LISTS CUDAToolkit_INCLUDE_DIRS)
  if(EXISTS "${folder}/cccl")
    list(APPEND toolkit_folders "${folder}/cccl")
  endif()
endforeach()
list(REMOVE_DUPLICATES toolkit_folders)

function(refuse_headers feature)
  foreach(folder IN LISTS toolkit_folders)
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
    file(GLOB headers RELATIVE "${folder}" ${patterns})
    foreach(header IN LISTS headers)
      file(CONFIGURE OUTPUT "${wrappers}/${header}" CONTENT "#error unsupported: ${feature}\n")
    endforeach()
  endforeach()
endfunction()
refuse_headers(CUB cub/cub.cuh cub/block/*.cuh cub/warp/*.cuh cub/device/*.cuh)
refuse_headers("tensor cores (mma.h)" mma.h)
refuse_headers("asynchronous copies and barriers" cuda_pipeline.h cuda_awbarrier.h
               cooperative_groups/memcpy_async.h)

foreach(folder IN LISTS toolkit_folders)
  set(patterns cuda/* cuda/std/* thrust/*.h thrust/iterator/*.h nv/target curand*.h cublas*.h
               cuda_fp*.h cuda_bf16.h cuComplex.h)
  list(TRANSFORM patterns PREPEND "${folder}/")
  file(GLOB headers LIST_DIRECTORIES false RELATIVE "${folder}" ${patterns})
  foreach(header IN LISTS headers)
    configure_file(build/host_only.h.in "${wrappers}/${header}" @ONLY)
  endforeach()
endforeach()

list(APPEND include_folders ${toolkit_folders})
list(TRANSFORM include_folders REPLACE ".+" "R\"(\\0)\"")
list(JOIN include_folders ", " quoted_include_folders)
set(runtime_library "${PROJECT_BINARY_DIR}/lib/libpitfalls_cpu_model.so")
configure_file(build/paths.h.in cpu_model_paths.h @ONLY)

add_library(cpu_model_rewrite STATIC
  build/limits.cpp build/options.cpp build/system.cpp
  rewrite/declarations.cpp rewrite/launches.cpp rewrite/merge_passes.cpp rewrite/rewrite.cpp
  rewrite/tokens.cpp rewrite/variables.cpp)
target_link_libraries(cpu_model_rewrite PUBLIC pitfalls_options)
# Optimizing it further takes longer than all the rewriting that the suite does.
target_compile_options(cpu_model_rewrite PUBLIC $<$<CONFIG:Release>:-O1>)

add_executable(pitfalls-cpu-build build/main.cpp)
target_include_directories(pitfalls-cpu-build PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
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
  runtime/streams.cpp runtime/virtual_tables.cpp)
target_include_directories(pitfalls_cpu_model PRIVATE include "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(pitfalls_cpu_model SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(pitfalls_cpu_model PRIVATE pitfalls_options Boost::context)
target_compile_options(pitfalls_cpu_model PRIVATE -ftls-model=initial-exec -fno-plt
                       $<$<CONFIG:Release>:-O2>)
# One translation unit lets the checks inline into each access hook, and builds faster.
set_target_properties(pitfalls_cpu_model PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_link_options(pitfalls_cpu_model PRIVATE LINKER:-Bsymbolic-functions)

add_custom_target(cpu_model)
add_dependencies(cpu_model pitfalls-cpu-build pitfalls_cpu_model)
file(GLOB_RECURSE headers include/*.h)
set(PITFALLS_CPU_MODEL_HEADERS ${headers} PARENT_SCOPE)
