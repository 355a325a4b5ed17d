#include <cmath>

#include "black_scholes.h"
#include "cuda_check.h"
#include "device_buffer.h"

__device__ double call_price(Option option, Market market) {
  const double spread = market.volatility * sqrt(option.years);
  const double discounted_strike = option.strike * exp(-market.rate * option.years);
  const double d1 = log(option.spot / discounted_strike) / spread + spread / 2;
  return option.spot * normcdf(d1) - discounted_strike * normcdf(d1 - spread);
}

__global__ void price_each(const Option* options, Market market, double* prices, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) prices[i] = call_price(options[i], market);
}

std::vector<double> price_calls(const std::vector<Option>& options, Market market) {
  constexpr int kBlockSize = 128;
  const int count = static_cast<int>(options.size());
  const DeviceBuffer<Option> device_options(options);
  DeviceBuffer<double> device_prices(count);
  price_each<<<(count + kBlockSize - 1) / kBlockSize, kBlockSize>>>(device_options.data(), market,
                                                                    device_prices.data(), count);
  CUDA_CHECK(cudaGetLastError());
  return device_prices.to_host();
}
