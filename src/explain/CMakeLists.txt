# Part of glibc, but a library of its own among conda-forge's.
find_package(Iconv REQUIRED)

add_library(pitfalls_explain STATIC
  evidence.cpp explainer.cpp findings.cpp literals.cpp log_file.cpp matcher.cpp messages.cpp
  wording.cpp)
target_link_libraries(pitfalls_explain
  PUBLIC pitfalls_catalog
  PRIVATE pitfalls::re2 Iconv::Iconv)
# The one part of the command that is optimized in every configuration: logs run to many megabytes.
target_compile_options(pitfalls_explain PRIVATE -O2)
set_target_properties(pitfalls_explain PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
