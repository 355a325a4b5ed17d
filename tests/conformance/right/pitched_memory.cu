// Pitched and 3D allocations, with copies and memsets of parts of them.
// build: nvcc pitched_memory.cu
// expect-output: plane 2248392614 cudaSuccess
// expect-output: cudaMemcpy3D(&in): cudaSuccess
// expect-output: cudaMemcpy3DAsync(&out): cudaSuccess
// expect-output: box 3592613656 cudaSuccess
#include "../support.h"

constexpr int kWidth = 13, kHeight = 5, kDepth = 3;
constexpr size_t kRow = kWidth * sizeof(int);

__global__ void add_position(cudaPitchedPtr volume) {
  char* row =
      static_cast<char*>(volume.ptr) + (blockIdx.x * volume.ysize + threadIdx.y) * volume.pitch;
  reinterpret_cast<int*>(row)[threadIdx.x] += 100 * blockIdx.x + 10 * threadIdx.y + threadIdx.x;
}

void plane() {
  Ints data(kWidth * kHeight);
  char* image = nullptr;
  size_t pitch = 0;
  cudaMallocPitch(&image, &pitch, kRow, kHeight);
  cudaMemcpy2D(image, pitch, data.get(), kRow, kRow, kHeight, cudaMemcpyDeviceToDevice);
  cudaMemset2D(image + pitch + 8, pitch, 1, 12, 2);
  add_position<<<1, dim3(kWidth, kHeight)>>>(make_cudaPitchedPtr(image, pitch, kRow, kHeight));
  cudaMemcpy2DAsync(data.get(), kRow, image, pitch, kRow, kHeight, cudaMemcpyDefault);
  data.print("plane");
  cudaFree(image);
}

void box() {
  int host[kDepth][kHeight][kWidth] = {};
  for (int x = 0; x < kWidth; ++x) host[x % kDepth][x % kHeight][x] = 1000 * x;
  const cudaExtent whole = make_cudaExtent(kRow, kHeight, kDepth);
  cudaPitchedPtr volume = {};
  cudaMalloc3D(&volume, whole);
  cudaMemset3D(volume, 2, whole);
  cudaMemcpy3DParms in = {};
  in.srcPtr = make_cudaPitchedPtr(host, kRow, kRow, kHeight);
  in.srcPos = make_cudaPos(4, 1, 0);
  in.dstPtr = volume;
  in.dstPos = make_cudaPos(8, 0, 1);
  in.extent = make_cudaExtent(40, 4, 2);
  in.kind = cudaMemcpyHostToDevice;
  SHOW(cudaMemcpy3D(&in));
  add_position<<<kDepth, dim3(kWidth, kHeight)>>>(volume);
  Ints data(kWidth * kHeight * kDepth);
  cudaMemcpy3DParms out = {};
  out.srcPtr = volume;
  out.dstPtr = make_cudaPitchedPtr(data.get(), kRow, kRow, kHeight);
  out.extent = whole;
  out.kind = cudaMemcpyDeviceToDevice;
  SHOW(cudaMemcpy3DAsync(&out));
  data.print("box");
  cudaFree(volume.ptr);
}

int main() {
  plane();
  box();
}
