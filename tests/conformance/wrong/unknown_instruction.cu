// The model names an instruction that it lacks, once a thread reaches it.
// build: nvcc unknown_instruction.cu
// expect-cpu-model: unsupported
// expect-cpu-model: pmevent
// expect-gpu: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void signal_profiler() { asm volatile("pmevent 1;"); }

int main() {
  signal_profiler<<<1, 1>>>();
  SHOW(cudaDeviceSynchronize());
}
