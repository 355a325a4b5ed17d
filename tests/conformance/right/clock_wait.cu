// Waiting for either of the device's clocks ends soon.
// build: nvcc clock_wait.cu
// expect-output: result 1 cudaSuccess
#include "../support.h"

__global__ void wait_for(long long cycles, int* done) {
  const auto start = static_cast<unsigned>(clock());
  while (static_cast<unsigned>(clock()) - start < cycles) __nanosleep(10);
  const long long start64 = clock64();
  while (clock64() - start64 < cycles) {
  }
  *done = 1;
}

int main() {
  Ints done(1);
  wait_for<<<1, 1>>>(100000000, done.get());
  done.print();
}
