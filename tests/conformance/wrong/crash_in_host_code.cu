// The host follows a null pointer. The model names the line.
// build: nvcc crash_in_host_code.cu
// expect-cpu-model: crash_in_host_code.cu:10
// expect-output: Segmentation fault
#include "../support.h"

int main() {
  Ints data(8);
  int* volatile result = nullptr;
  return *result;
}
