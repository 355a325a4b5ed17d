// A host function runs after the copy before it, so the thread that it wakes may read the result.
// build: nvcc host_function_wakes_thread.cu
// expect-output: last 131769
// expect-output: cudaStreamSynchronize(stream): cudaSuccess
#include <semaphore.h>

#include "../support.h"

__global__ void square(int* data) { data[threadIdx.x] *= data[threadIdx.x]; }

void wake(void* copied) { sem_post(static_cast<sem_t*>(copied)); }

int main() {
  Ints data(8);
  int* pinned = nullptr;
  cudaMallocHost(&pinned, 32);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  sem_t copied;
  sem_init(&copied, 0, 0);
  square<<<1, 8, 0, stream>>>(data.get());
  cudaMemcpyAsync(pinned, data.get(), 32, cudaMemcpyDeviceToHost, stream);
  cudaLaunchHostFunc(stream, wake, &copied);
  sem_wait(&copied);
  printf("last %d\n", pinned[7]);
  SHOW(cudaStreamSynchronize(stream));
  cudaStreamDestroy(stream);
  cudaFreeHost(pinned);
}
