// One stream allocates, and another uses and frees the memory after waiting for an event.
// build: nvcc stream_ordered_allocation.cu
// expect-output: cudaMallocAsync(&scratch, 200, first): cudaSuccess
// expect-output: cudaFreeAsync(scratch, second): cudaSuccess
// expect-output: cudaDeviceGetDefaultMemPool(&pool, 0): cudaSuccess
// expect-output: cudaMallocFromPoolAsync(&scratch, 200, pool, second): cudaSuccess
// expect-output: cudaFree(scratch): cudaSuccess
// expect-output: result 3195354296 cudaSuccess
#include "../support.h"

__global__ void reverse(const int* from, int* to) { to[threadIdx.x] = 2 * from[49 - threadIdx.x]; }

int main() {
  Ints data(50);
  cudaDeviceSynchronize();
  cudaStream_t first, second;
  cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking);
  cudaEvent_t filled;
  cudaEventCreate(&filled);
  int* scratch = nullptr;
  SHOW(cudaMallocAsync(&scratch, 200, first));
  reverse<<<1, 50, 0, first>>>(data.get(), scratch);
  cudaEventRecord(filled, first);
  cudaStreamWaitEvent(second, filled);
  reverse<<<1, 50, 0, second>>>(scratch, data.get());
  SHOW(cudaFreeAsync(scratch, second));

  cudaMemPool_t pool;
  SHOW(cudaDeviceGetDefaultMemPool(&pool, 0));
  SHOW(cudaMallocFromPoolAsync(&scratch, 200, pool, second));
  reverse<<<1, 50, 0, second>>>(data.get(), scratch);
  cudaMemcpyAsync(data.get(), scratch, 200, cudaMemcpyDeviceToDevice, second);
  cudaStreamSynchronize(second);
  SHOW(cudaFree(scratch));
  data.print();
  cudaEventDestroy(filled);
  cudaStreamDestroy(first);
  cudaStreamDestroy(second);
}
