__constant__ int weights[2] = {3, 11};

static __device__ int bias = 900;

__device__ int weigh(int x) { return x * weights[0]; }

static __global__ void step(int* data) { data[threadIdx.x] ^= bias; }

void step_in_other_unit(int* data) { step<<<1, 40>>>(data); }
