if(PITFALLS_ONLY)
  return()
endif()

foreach(part run_program big_integers missing_library built_once)
  set(labels "")
  # These configure the whole project.
  if(part MATCHES "missing_library|built_once")
    set(labels extended)
  endif()
  if(PITFALLS_PYTHON_MISSING)
    pitfalls_add_skipped_test(suite.${part} "${PITFALLS_PYTHON_MISSING}" ${labels})
  else()
    pitfalls_add_test(NAME suite.${part} LABELS ${labels}
      COMMAND "${CMAKE_COMMAND}" -E env "CMAKE=${CMAKE_COMMAND}"
              "CMAKE_GENERATOR=${CMAKE_GENERATOR}" "CXX=${CMAKE_CXX_COMPILER}"
              "CUDACXX=${CMAKE_CUDA_COMPILER}"
              "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${part}.py")
  endif()
endforeach()
