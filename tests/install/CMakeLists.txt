if(PITFALLS_ONLY)
  return()
endif()

# add_install_test(NAME [TARGET]) runs test_NAME.py.
function(add_install_test name)
  if(PITFALLS_PYTHON_MISSING)
    pitfalls_add_skipped_test(install.${name} "${PITFALLS_PYTHON_MISSING}" install)
  elseif(ARGN AND (PITFALLS_COMMAND_MISSING OR PITFALLS_CPU_MODEL_MISSING))
    set(reasons ${PITFALLS_COMMAND_MISSING} ${PITFALLS_CPU_MODEL_MISSING})
    list(GET reasons 0 reason)
    pitfalls_add_skipped_test(install.${name} "${reason}" install)
  else()
    pitfalls_add_test(NAME install.${name} TARGETS ${ARGN} LABELS install
      COMMAND "${CMAKE_COMMAND}" -E env "CMAKE=${CMAKE_COMMAND}" "BUILD=${PROJECT_BINARY_DIR}"
              "CMAKE_GENERATOR=${CMAKE_GENERATOR}" "CONFIG=$<CONFIG>" "CXX=${CMAKE_CXX_COMPILER}"
              "CUDACXX=${CMAKE_CUDA_COMPILER}"
              "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py")
  endif()
endfunction()

foreach(name relocation packages bash_completion zsh_completion)
  add_install_test(${name} pitfalls)
endforeach()
add_install_test(reuse)
