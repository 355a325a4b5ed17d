// Each rounding mode, and the multiply-add that nvcc fuses unless a mode is named.
// build: nvcc rounding_modes.cu
// expect-output: float -0x1.555556p-2 -0x1.555554p-2 -0x1.555556p-2 -0x1.555554p-2
// expect-output: double 0x1.bb67ae8584caap+0 0x1.bb67ae8584caap+0 0x1.7ffffffffffffp+1 0x1.8000000000001p+1
// expect-output: narrowed 0x1.555554p-2 0x1.555556p-2
// expect-output: whole -2 -2 -3 -2
// expect-output: fused 0x1.0004p-12, apart 0x1p-12
// expect-output: cudaDeviceSynchronize(): cudaSuccess
#include "../support.h"

__global__ void divide(float x, double y) {
  printf("float %a %a %a %a\n", __fdiv_rn(-1, x), __fdiv_rz(-1, x), __fdiv_rd(-1, x),
         __fdiv_ru(-1, x));
  printf("double %a %a %a %a\n", __dsqrt_rn(y), __dsqrt_rz(y), __dadd_rd(y, -1e-30),
         __dadd_ru(y, 1e-30));
  printf("narrowed %a %a\n", __double2float_rd(1 / y), __double2float_ru(1 / y));
  printf("whole %d %d %d %d\n", __float2int_rn(0.5F - x), __float2int_rz(0.5F - x),
         __float2int_rd(0.5F - x), __float2int_ru(0.5F - x));
}

__global__ void multiply_add(float x, float y, float z) {
  printf("fused %a, apart %a\n", x * y + z, __fadd_rn(__fmul_rn(x, x), z));
}

int main() {
  divide<<<1, 1>>>(3, 3);
  multiply_add<<<1, 1>>>(0x1.0008p0F, 0x1.0008p0F, -1);
  SHOW(cudaDeviceSynchronize());
}
