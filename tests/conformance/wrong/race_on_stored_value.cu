// All threads use one shared variable as their own. The optimiser keeps it in a register, so a GPU
// gives the right answer.
// build: nvcc race_on_stored_value.cu
// expect-cpu-model: of shared memory races with another
// expect-gpu: result 3966483366 cudaSuccess
#include "../support.h"

__global__ void square(int* data) {
  __shared__ int value;
  value = data[threadIdx.x];
  data[threadIdx.x] = value * value;
}

int main() {
  Ints data(64);
  square<<<1, 64>>>(data.get());
  data.print();
}
