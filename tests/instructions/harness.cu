// Reads requests from standard input, and answers each on standard output. A request is a form's
// number, a count, and that many Operands. The answer is that many Results.
#include <stdio.h>

using Bits = unsigned long long;

struct Operands {
  Bits a, b, c, d;
};

struct Results {
  Bits x, y;
};

struct alignas(16) Cell {
  char bytes[16];
};

// The addresses of one thread's own Cells, for the forms that access memory.
struct Places {
  Bits generic, global, shared, local;
};

// instructions.py writes the definition.
__device__ Results evaluate(int form, Operands in, Places places);

constexpr int kMostCases = 256;

__global__ void run_form(int form, const Operands* operands, Results* results, Cell* cells) {
  __shared__ Cell shared[kMostCases];
  Cell local;
  Cell* global = &cells[threadIdx.x];
  const Places places = {reinterpret_cast<Bits>(global), __cvta_generic_to_global(global),
                         __cvta_generic_to_shared(&shared[threadIdx.x]),
                         __cvta_generic_to_local(&local)};
  results[threadIdx.x] = evaluate(form, operands[threadIdx.x], places);
}

bool failed(cudaError_t status) {
  if (status != cudaSuccess) fprintf(stderr, "%s\n", cudaGetErrorString(status));
  return status != cudaSuccess;
}

int main() {
  static Operands operands[kMostCases];
  static Results results[kMostCases];
  Operands* device_operands = nullptr;
  Results* device_results = nullptr;
  Cell* cells = nullptr;
  if (failed(cudaMalloc(&device_operands, sizeof operands)) ||
      failed(cudaMalloc(&device_results, sizeof results)) ||
      failed(cudaMalloc(&cells, kMostCases * sizeof(Cell)))) {
    return 1;
  }
  struct {
    int form;
    unsigned count;
  } request;
  while (fread(&request, sizeof request, 1, stdin) == 1) {
    const size_t count = request.count;
    if (count > kMostCases || fread(operands, sizeof(Operands), count, stdin) != count) return 1;
    cudaMemcpy(device_operands, operands, sizeof operands, cudaMemcpyHostToDevice);
    run_form<<<1, request.count>>>(request.form, device_operands, device_results, cells);
    cudaMemcpy(results, device_results, count * sizeof(Results), cudaMemcpyDeviceToHost);
    if (failed(cudaGetLastError())) return 1;
    fwrite(results, sizeof(Results), count, stdout);
    fflush(stdout);
  }
  cudaFree(cells);
  cudaFree(device_results);
  cudaFree(device_operands);
}
