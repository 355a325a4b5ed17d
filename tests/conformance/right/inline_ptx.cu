// Inline PTX: scoped registers and labels, predicates, special registers, memory and a named
// barrier. An instruction that the model lacks does no harm while no thread reaches it.
// build: nvcc inline_ptx.cu
// expect-output: result 3972874329 cudaSuccess
#include "../support.h"

__device__ __forceinline__ int count_digits(int value) {
  int digits = 0;
  asm("{ .reg .pred more; .reg .s32 rest; mov.s32 rest, %1;\n"
      "again: add.s32 %0, %0, 1; div.s32 rest, rest, 10; setp.ne.s32 more, rest, 0;\n"
      "@more bra again; }"
      : "+r"(digits)
      : "r"(value));
  return digits;
}

__global__ void mix(int* data, bool profile) {
  __shared__ int room[64];
  int value = 0, lane = 0, above = 0;
  asm volatile("ld.s32 %0, [%1];" : "=r"(value) : "l"(data + global_index()) : "memory");
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  asm volatile(
      "{ .reg .pred found; shfl.sync.down.b32 %0|found, %1, 5, 31, -1;\n"
      "@!found mov.s32 %0, -1; }"
      : "=r"(above)
      : "r"(value));
  const auto slot = static_cast<unsigned>(__cvta_generic_to_shared(&room[threadIdx.x]));
  asm volatile("st.shared.s32 [%0], %1;" : : "r"(slot), "r"(above + lane) : "memory");
  asm volatile("bar.sync 1, 64;" : : : "memory");
  if (profile) asm volatile("pmevent 1;");
  data[global_index()] = room[63 - threadIdx.x] * count_digits(value) + count_digits(lane);
}

int main() {
  Ints data(128);
  mix<<<2, 64>>>(data.get(), false);
  data.print();
}
