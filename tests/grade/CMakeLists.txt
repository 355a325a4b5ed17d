if(NOT TARGET pitfalls OR NOT TARGET cpu_model)
  pitfalls_add_skipped_test(grade_tests "${PITFALLS_COMMAND_MISSING}${PITFALLS_CPU_MODEL_MISSING}"
                            grade)
  return()
endif()

pitfalls_add_gtest(grade_tests
  SOURCES archive_test.cpp command_test.cpp grade_folder_test.cpp intake_test.cpp package_test.cpp
          report_test.cpp
  LIBRARIES pitfalls_grade
  TARGETS pitfalls
  LABELS grade command)
if(NOT TARGET grade_tests)
  return()
endif()
set_target_properties(grade_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(grade_tests PRIVATE
  PITFALLS_EXECUTABLE="$<TARGET_FILE:pitfalls>" FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# Where there can be no bubblewrap this is skipped, which must not hide the others' result.
pitfalls_add_test(NAME grade_sandbox_tests COMMAND grade_tests --gtest_brief=1
                  TARGETS grade_tests pitfalls LABELS grade command)
set_tests_properties(grade_tests PROPERTIES ENVIRONMENT "GTEST_FILTER=-InSandbox.*")
set_tests_properties(grade_sandbox_tests PROPERTIES ENVIRONMENT "GTEST_FILTER=InSandbox.*")
cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH compiler_folder)
set_tests_properties(grade_tests grade_sandbox_tests PROPERTIES
                     ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${compiler_folder}")
