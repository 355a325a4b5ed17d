add_library(pitfalls_toolchain STATIC
  diagnostics.cpp gpu.cpp interrupt.cpp process.cpp process_tree.cpp sandbox.cpp stopwatch.cpp
  temp_dir.cpp toolchain.cpp)
target_link_libraries(pitfalls_toolchain
  PUBLIC pitfalls_base
  PRIVATE pitfalls::re2 ${CMAKE_DL_LIBS})
