# Each PTX instruction, on the CPU model and on a GPU, against a GPU's recorded answers.
if(PITFALLS_ONLY)
  return()
elseif(NOT Python3_FOUND)
  set(reason "the instruction tests need Python")
  pitfalls_add_skipped_test(instructions.script "${reason}" instructions)
  pitfalls_add_skipped_test(instructions.cpu-model "${reason}" instructions cpu-model)
  pitfalls_add_skipped_test(instructions.gpu "${reason}" instructions gpu)
  return()
endif()

set(python "${Python3_EXECUTABLE}" -B)
set(script ${python} "${CMAKE_CURRENT_SOURCE_DIR}/instructions.py")
pitfalls_add_test(NAME instructions.script LABELS instructions
                  COMMAND ${python} "${CMAKE_CURRENT_SOURCE_DIR}/test_instructions.py")

set(source "${CMAKE_CURRENT_BINARY_DIR}/forms.cu")
add_custom_command(OUTPUT "${source}" VERBATIM COMMAND ${script} generate "${source}"
                   DEPENDS forms.txt harness.cu formats.py forms.py program.py)
add_custom_target(instructions.source DEPENDS "${source}")

if(TARGET cpu_model)
  set(executable "${CMAKE_CURRENT_BINARY_DIR}/forms-on-model")
  add_custom_command(OUTPUT "${executable}" VERBATIM
    COMMAND pitfalls-cpu-build "${source}" -arch=sm_90 -o "${executable}"
    DEPENDS "${source}" pitfalls-cpu-build
    COMMENT "Building the instruction forms for the CPU model")
  add_custom_target(instructions.cpu-model ALL DEPENDS "${executable}")
  add_dependencies(instructions.cpu-model cpu_model instructions.source)
  pitfalls_add_test(NAME instructions.cpu-model LABELS instructions cpu-model
                    TARGETS instructions.cpu-model COMMAND ${script} check "${executable}")
else()
  pitfalls_add_skipped_test(instructions.cpu-model "${PITFALLS_CPU_MODEL_MISSING}"
                            instructions cpu-model)
endif()

if(PITFALLS_CONFIGURED_GPU MATCHES "^no GPU" AND NOT PITFALLS_REQUIRE_GPU)
  pitfalls_add_skipped_test(instructions.gpu "${PITFALLS_CONFIGURED_GPU}" instructions gpu)
elseif(NOT CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
  pitfalls_add_skipped_test(instructions.gpu "the answers are those of nvcc's build"
                            instructions gpu)
else()
  pitfalls_build_as_typed()
  add_executable(instructions.gpu "${source}")
  add_dependencies(instructions.gpu instructions.source)
  set_target_properties(instructions.gpu PROPERTIES CUDA_ARCHITECTURES 90
                        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  # README.md says why the answers come from an unoptimised build.
  target_compile_options(instructions.gpu PRIVATE -G)
  set(require "")
  if(PITFALLS_REQUIRE_GPU)
    set(require --require-gpu)
  endif()
  pitfalls_add_test(NAME instructions.gpu LABELS instructions gpu
    TARGETS instructions.gpu pitfalls-gpu-probe
    COMMAND ${script} check $<TARGET_FILE:instructions.gpu>
            --probe $<TARGET_FILE:pitfalls-gpu-probe> ${require})
endif()
