// Objects compiled apart, each with a static kernel and a static variable of the same name.
// build: nvcc -dc separate_objects.cu parts/other_unit.cu && nvcc separate_objects.o other_unit.o
// expect-output: result 2495573207 cudaSuccess
#include "../support.h"

extern __constant__ int weights[2];
__device__ int weigh(int x);
void step_in_other_unit(int* data);

static __device__ int bias = 5;

static __global__ void step(int* data) {
  data[threadIdx.x] = weigh(data[threadIdx.x]) + bias + weights[1];
}

int main() {
  Ints data(40);
  step<<<1, 40>>>(data.get());
  step_in_other_unit(data.get());
  data.print();
}
