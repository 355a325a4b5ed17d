// expect-reason: 300007 codes
#include "cuda_check.h"
#include "hex_colours.h"

// From 0 to 15, or -1 if the character is no hexadecimal digit.
__host__ __device__ int digit_value(unsigned char character) {
  if (character >= '0' && character <= '9') return character - '0';
  if (character >= 'a' && character <= 'f') return character - 'a' + 10;
  if (character >= 'A' && character <= 'F') return character - 'A' + 10;
  return -1;
}

__host__ __device__ int decode(const char* code) {
  int colour = 0;
  for (int place = 0; place < kCodeLength; ++place) {
    const int digit = digit_value(code[place]);
    if (digit < 0) return kBadColour;
    colour = colour * 16 + digit;
  }
  return colour;
}

__global__ void decode_all(const char* codes, int* colours, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) colours[i] = decode(&codes[i * kCodeLength]);
}

int parse_colour(const char* code) { return decode(code); }

void parse_colours(const char* codes, int* colours, int count) {
  constexpr int kBlockSize = 256;
  const int blocks = 1024;
  decode_all<<<blocks, kBlockSize>>>(codes, colours, count);
  CUDA_CHECK(cudaGetLastError());
}
