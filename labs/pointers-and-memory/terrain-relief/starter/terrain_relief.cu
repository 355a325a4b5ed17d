#include "cuda_check.h"
#include "terrain_relief.h"

class Raster {
 public:
  Raster(int rows, int columns) : rows_(rows), columns_(columns) {
    CUDA_CHECK(cudaMalloc(&cells_, bytes()));
  }
  ~Raster() { CUDA_CHECK_NOEXCEPT(cudaFree(cells_)); }

  void upload(const int* host) {
    CUDA_CHECK(cudaMemcpy(cells_, host, bytes(), cudaMemcpyHostToDevice));
  }
  void download(int* host) const {
    CUDA_CHECK(cudaMemcpy(host, cells_, bytes(), cudaMemcpyDeviceToHost));
  }

  __device__ bool contains(int row, int column) const {
    return row >= 0 && row < rows_ && column >= 0 && column < columns_;
  }
  __device__ int& at(int row, int column) const { return cells_[row * columns_ + column]; }

 private:
  std::size_t bytes() const { return sizeof(int) * rows_ * columns_; }

  int* cells_ = nullptr;
  int rows_;
  int columns_;
};

__global__ void find_relief(Raster heights, Raster relief) {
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
  const dim3 grid((columns + block.x - 1) / block.x, (rows + block.y - 1) / block.y);
  find_relief<<<grid, block>>>(device_heights, device_relief);
  CUDA_CHECK(cudaGetLastError());
  device_relief.download(relief);
}
