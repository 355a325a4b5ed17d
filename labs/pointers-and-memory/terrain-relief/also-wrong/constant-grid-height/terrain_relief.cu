// expect-reason: 10000 rows
#include "cuda_check.h"
#include "terrain_relief.h"

// What a kernel needs of a raster. It owns nothing, so it may be copied freely.
struct RasterView {
  int* cells;
  int rows;
  int columns;

  __device__ bool contains(int row, int column) const {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }
  __device__ int& at(int row, int column) const { return cells[row * columns + column]; }
};

class Raster {
 public:
  Raster(int rows, int columns) : view_{nullptr, rows, columns} {
    CUDA_CHECK(cudaMalloc(&view_.cells, bytes()));
  }
  Raster(const Raster&) = delete;
  Raster& operator=(const Raster&) = delete;
  ~Raster() { CUDA_CHECK_NOEXCEPT(cudaFree(view_.cells)); }

  void upload(const int* host) {
    CUDA_CHECK(cudaMemcpy(view_.cells, host, bytes(), cudaMemcpyHostToDevice));
  }
  void download(int* host) const {
    CUDA_CHECK(cudaMemcpy(host, view_.cells, bytes(), cudaMemcpyDeviceToHost));
  }

  RasterView view() { return view_; }

 private:
  std::size_t bytes() const { return sizeof(int) * view_.rows * view_.columns; }

  RasterView view_;
};

__global__ void find_relief(RasterView heights, RasterView relief) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  if (!heights.contains(row, column)) return;
  int lowest = heights.at(row, column);
  int highest = lowest;
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) {
      if (!heights.contains(r, c)) continue;
      lowest = min(lowest, heights.at(r, c));
      highest = max(highest, heights.at(r, c));
    }
  }
  relief.at(row, column) = highest - lowest;
}

void map_relief(const int* heights, int* relief, int rows, int columns) {
  Raster device_heights(rows, columns);
  Raster device_relief(rows, columns);
  device_heights.upload(heights);

  const dim3 block(16, 16);
  const dim3 grid((columns + block.x - 1) / block.x, 512);
  find_relief<<<grid, block>>>(device_heights.view(), device_relief.view());
  CUDA_CHECK(cudaGetLastError());
  device_relief.download(relief);
}
