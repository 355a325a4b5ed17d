if(PITFALLS_ONLY)
  return()
endif()

foreach(part run_program big_integers missing_library)
  if(PITFALLS_PYTHON_MISSING)
    pitfalls_add_skipped_test(suite.${part} "${PITFALLS_PYTHON_MISSING}")
  else()
    pitfalls_add_test(NAME suite.${part}
      COMMAND "${CMAKE_COMMAND}" -E env "CMAKE=${CMAKE_COMMAND}"
              "CMAKE_GENERATOR=${CMAKE_GENERATOR}" "CXX=${CMAKE_CXX_COMPILER}"
              "CUDACXX=${CMAKE_CUDA_COMPILER}"
              "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${part}.py")
  endif()
endforeach()
