add_library(pitfalls_catalog STATIC
  catalog.cpp data_root.cpp diff.cpp front_matter.cpp nearest.cpp program.cpp text.cpp)
target_link_libraries(pitfalls_catalog
  PUBLIC pitfalls_options fmt::fmt
  PRIVATE pitfalls::yaml pitfalls::re2)
target_compile_definitions(pitfalls_catalog PRIVATE PITFALLS_BIN_TO_DATA="${PITFALLS_BIN_TO_DATA}")
file(WRITE "${PROJECT_BINARY_DIR}/bin/source-tree.txt" "${PROJECT_SOURCE_DIR}\n")

# All of the command links this library. The CPU model does not, and has its own hooks.
if(PITFALLS_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(pitfalls_catalog PUBLIC ${sanitizers} -g1 -D_GLIBCXX_ASSERTIONS)
  target_link_options(pitfalls_catalog PUBLIC ${sanitizers})
endif()
