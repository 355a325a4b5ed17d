// An object built on the device, beside one of its class on the host; and recursion.
// build: nvcc -Xptxas=--suppress-stack-size-warning virtual_functions.cu
// expect-output: result 1653835676 cudaSuccess
// expect-output: host 4
#include <new>

#include "../support.h"

struct Shape {
  __host__ __device__ virtual int sides() const { return 0; }
};

struct Square : Shape {
  __host__ __device__ int sides() const override { return 4; }
};

__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

__global__ void build(Shape** slot, void* room) { *slot = new (room) Square; }

__global__ void ask(Shape* const* slot, int* out) {
  out[threadIdx.x] = fibonacci((*slot)->sides() + threadIdx.x);
}

int main() {
  Ints slot(2), room(2), out(6);
  Shape* volatile on_host = new Square;
  build<<<1, 1>>>(reinterpret_cast<Shape**>(slot.get()), room.get());
  ask<<<1, 6>>>(reinterpret_cast<Shape**>(slot.get()), out.get());
  out.print();
  printf("host %d\n", on_host->sides());
}
