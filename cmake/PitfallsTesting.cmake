# Adds tests, and remembers which targets each one needs so that scripts/test builds no more.

# A test that prints "SKIPPED: reason" at the start of a line counts as skipped. One with the
# label `extended` is left out of a plain scripts/test.
function(pitfalls_add_test)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME" "COMMAND;TARGETS;LABELS")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR NOT arg_NAME OR NOT arg_COMMAND)
    message(FATAL_ERROR "usage: pitfalls_add_test(NAME n COMMAND ... [TARGETS ...] [LABELS ...])")
  endif()
  if(arg_LABELS MATCHES "(^|;)(conformance|instructions|tuned|install)(;|$)")
    list(APPEND arg_LABELS extended)
  endif()
  add_test(NAME "${arg_NAME}" COMMAND ${arg_COMMAND})
  set_tests_properties("${arg_NAME}" PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 900
                       SKIP_REGULAR_EXPRESSION "(^|\n)SKIPPED: ")
  if(arg_TARGETS)
    list(JOIN arg_TARGETS " " targets)
    set_property(GLOBAL APPEND_STRING PROPERTY PITFALLS_TEST_TARGETS "${arg_NAME}\t${targets}\n")
  endif()
endfunction()

function(pitfalls_add_skipped_test name reason)
  pitfalls_add_test(NAME "${name}" COMMAND "${CMAKE_COMMAND}" -E echo "SKIPPED: ${reason}"
                    LABELS ${ARGN})
endfunction()

# One CTest test runs the whole executable, so that it can be selected before it is built.
function(pitfalls_add_gtest target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;TARGETS;LABELS")
  if(PITFALLS_GTEST_MISSING)
    pitfalls_add_skipped_test(${target} "${PITFALLS_GTEST_MISSING}" ${arg_LABELS})
    return()
  endif()
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE pitfalls_options GTest::gmock GTest::gtest_main
                        ${arg_LIBRARIES})
  # Optimizing a test takes longer than running it.
  target_compile_options(${target} PRIVATE -O0)
  pitfalls_add_test(NAME ${target} COMMAND ${target} --gtest_brief=1
                    TARGETS ${target} ${arg_TARGETS} LABELS ${arg_LABELS})
endfunction()

# The command takes the nvcc on PATH, and these tests need the one that the model was built with.
function(pitfalls_put_nvcc_first)
  cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH folder)
  set_tests_properties(${ARGN} PROPERTIES
                       ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${folder}")
endfunction()

# The tests of src/PART, which run the real command on the CPU model. The suites whose names begin
# with one of EXTENDED are each a test of their own, with that label: they are slow, or they may
# skip, which would hide the others' result.
function(pitfalls_add_model_gtests part)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;EXTENDED")
  set(target ${part}_tests)
  if(NOT TARGET pitfalls OR NOT TARGET cpu_model)
    set(reasons ${PITFALLS_COMMAND_MISSING} ${PITFALLS_CPU_MODEL_MISSING})
    list(GET reasons 0 reason)
    pitfalls_add_skipped_test(${target} "${reason}" ${part})
    return()
  endif()
  pitfalls_add_gtest(${target} SOURCES ${arg_SOURCES} LIBRARIES pitfalls_${part} TARGETS pitfalls
                     LABELS ${part} command)
  if(NOT TARGET ${target})
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_definitions(${target} PRIVATE
    PITFALLS_EXECUTABLE="$<TARGET_FILE:pitfalls>" FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  list(JOIN arg_EXTENDED "*:" apart)
  set_property(TEST ${target} PROPERTY
               ENVIRONMENT "GTEST_FILTER=-${apart}*" "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  pitfalls_put_nvcc_first(${target})
  foreach(suite IN LISTS arg_EXTENDED)
    pitfalls_add_test(NAME ${target}.${suite}
                      COMMAND ${target} --gtest_brief=1 --gtest_filter=${suite}*
                      TARGETS ${target} pitfalls LABELS ${part} command extended)
    pitfalls_put_nvcc_first(${target}.${suite})
  endforeach()
endfunction()

function(pitfalls_write_test_targets)
  get_property(table GLOBAL PROPERTY PITFALLS_TEST_TARGETS)
  file(WRITE "${PROJECT_BINARY_DIR}/test-targets.tsv" "${table}")
endfunction()
