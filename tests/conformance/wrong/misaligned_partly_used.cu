// A float4 is read from a misaligned address. The optimiser loads only the part that is used.
// build: nvcc misaligned_partly_used.cu
// expect-cpu-model: misaligned: the address is not a multiple of 16
// expect-gpu: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void pick(int* data) {
  const float4 four = *reinterpret_cast<const float4*>(data + 2);
  data[0] = __float_as_int(four.y);
}

int main() {
  Ints data(8);
  pick<<<1, 1>>>(data.get());
  SHOW(cudaDeviceSynchronize());
}
