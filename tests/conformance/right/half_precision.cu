// half, half2 and bfloat16, through NVIDIA's headers.
// build: nvcc -arch=sm_80 half_precision.cu
// needs: sm>=80
// expect-output: result 936737442 cudaSuccess
// expect-output: count 25.00
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "../support.h"

__global__ void compute(int* data, __half* count) {
  const float x = static_cast<float>(data[threadIdx.x]) / 7;
  const __half h = __float2half(x);
  const __half2 pair = __hfma2(__floats2half2_rn(x, -x), __float2half2_rn(0.3F), __half2half2(h));
  const __half mixed = __hmul_rn(__high2half(pair), __hmax(h, __low2half(pair)));
  const __nv_bfloat16 brain =
      __hfma(__float2bfloat16(x), __float2bfloat16_rz(x), __int2bfloat16_rn(3));
  data[threadIdx.x] = __half_as_short(mixed) * 31 + __bfloat16_as_short(brain) + __half2int_rd(h) +
                      (h > __float2half(70) ? 1 : 0);
  atomicAdd(count, __float2half(0.25F));
}

int main() {
  Ints data(100), count(1);
  compute<<<1, 100>>>(data.get(), reinterpret_cast<__half*>(count.get()));
  data.print();
  __half host;
  cudaMemcpy(&host, count.get(), sizeof host, cudaMemcpyDeviceToHost);
  printf("count %.2f\n", __half2float(host));
}
