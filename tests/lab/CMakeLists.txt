if(NOT TARGET pitfalls OR NOT TARGET cpu_model)
  pitfalls_add_skipped_test(lab_tests "${PITFALLS_COMMAND_MISSING}${PITFALLS_CPU_MODEL_MISSING}" lab)
  return()
endif()

cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH compiler_folder)
set(nvcc_first "PATH=path_list_prepend:${compiler_folder}")

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/labs/*/*/exercise.md")
foreach(page IN LISTS pages)
  cmake_path(GET page PARENT_PATH folder)
  cmake_path(GET folder FILENAME exercise)
  pitfalls_add_test(NAME lab.${exercise} COMMAND pitfalls lab verify ${exercise} --seed 1
                    TARGETS pitfalls LABELS lab)
  set_tests_properties(lab.${exercise} PROPERTIES ENVIRONMENT_MODIFICATION "${nvcc_first}")
endforeach()

pitfalls_add_test(NAME lab.solutions-on-gpu COMMAND pitfalls lab verify --gpu --seed 1
                  TARGETS pitfalls LABELS lab gpu)
set_tests_properties(lab.solutions-on-gpu PROPERTIES ENVIRONMENT_MODIFICATION "${nvcc_first}")
if(NOT PITFALLS_REQUIRE_GPU)
  set_tests_properties(lab.solutions-on-gpu PROPERTIES SKIP_REGULAR_EXPRESSION "cannot run on a GPU: ")
endif()

pitfalls_add_gtest(lab_tests
  SOURCES cases_test.cpp course_test.cpp judge_test.cpp sandbox_test.cpp student_test.cpp
  LIBRARIES pitfalls_lab
  TARGETS pitfalls
  LABELS lab command)
if(NOT TARGET lab_tests)
  return()
endif()
set_target_properties(lab_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(lab_tests PRIVATE
  PITFALLS_EXECUTABLE="$<TARGET_FILE:pitfalls>" FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# Where there can be no bubblewrap these are skipped, which must not hide the others' result.
pitfalls_add_test(NAME lab_sandbox_tests COMMAND lab_tests --gtest_brief=1
                  TARGETS lab_tests pitfalls LABELS lab command)
set_tests_properties(lab_tests PROPERTIES ENVIRONMENT "GTEST_FILTER=-InSandbox.*")
set_tests_properties(lab_sandbox_tests PROPERTIES ENVIRONMENT "GTEST_FILTER=InSandbox.*")
set_tests_properties(lab_tests lab_sandbox_tests PROPERTIES ENVIRONMENT_MODIFICATION "${nvcc_first}")
