// 2D and 3D copies and memsets whose rows do not fit.
// build: nvcc bad_pitches.cu
// expect-output: copy(32, 64, 4, 0): cudaSuccess
// expect-output: copy(16, 64, 4, 0): cudaErrorInvalidPitchValue
// expect-output: copy(32, 16, 4, 0): cudaErrorInvalidPitchValue
// expect-output: copy(32, 64, 3, 0): cudaErrorInvalidPitchValue
// expect-output: copy(32, 64, 4, 40): cudaErrorInvalidValue
// expect-output: cudaMemcpy2D(device, 16, host, 32, 32, 4, cudaMemcpyHostToDevice): cudaErrorInvalidPitchValue
// expect-output: cudaMemcpy2D(device, 32, host, 16, 32, 4, cudaMemcpyHostToDevice): cudaErrorInvalidPitchValue
// expect-output: cudaMemset2D(device, 16, 0, 32, 4): cudaErrorInvalidValue
// expect-output: cudaMemset3D(make_cudaPitchedPtr(device, 16, 32, 4), 0, make_cudaExtent(32, 4, 2)): cudaErrorInvalidValue
#include "../support.h"

int main() {
  Ints data(256);
  char host[1024] = {};
  int* device = data.get();
  const auto copy = [&](size_t host_pitch, size_t device_pitch, size_t rows, size_t x) {
    cudaMemcpy3DParms parameters = {};
    parameters.srcPtr = make_cudaPitchedPtr(host, host_pitch, 32, 4);
    parameters.dstPtr = make_cudaPitchedPtr(device, device_pitch, 32, rows);
    parameters.dstPos = make_cudaPos(x, 0, 0);
    parameters.extent = make_cudaExtent(32, 4, 2);
    parameters.kind = cudaMemcpyHostToDevice;
    return cudaMemcpy3D(&parameters);
  };
  SHOW(copy(32, 64, 4, 0));
  SHOW(copy(16, 64, 4, 0));
  SHOW(copy(32, 16, 4, 0));
  SHOW(copy(32, 64, 3, 0));
  SHOW(copy(32, 64, 4, 40));
  SHOW(cudaMemcpy2D(device, 16, host, 32, 32, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemcpy2D(device, 32, host, 16, 32, 4, cudaMemcpyHostToDevice));
  SHOW(cudaMemset2D(device, 16, 0, 32, 4));
  SHOW(cudaMemset3D(make_cudaPitchedPtr(device, 16, 32, 4), 0, make_cudaExtent(32, 4, 2)));
}
