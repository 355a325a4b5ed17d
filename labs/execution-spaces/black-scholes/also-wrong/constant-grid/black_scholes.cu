// expect-reason: 300007 options
#include <cmath>

#include "black_scholes.h"
#include "cuda_check.h"
#include "device_buffer.h"

// Abramowitz and Stegun's formula 26.2.17, highest power first.
constexpr int kTermCount = 5;
__constant__ const double kTerms[kTermCount] = {1.330274429, -1.821255978, 1.781477937,
                                                -0.356563782, 0.319381530};

__device__ double normal_cdf(double x) {
  constexpr double kRootOfTwoPi = 2.5066282746310002;
  const double t = 1 / (1 + 0.2316419 * fabs(x));
  double series = 0;
  for (int k = 0; k < kTermCount; ++k) series = (series + kTerms[k]) * t;
  const double tail = series * exp(-x * x / 2) / kRootOfTwoPi;
  return x < 0 ? tail : 1 - tail;
}

__device__ double call_price(Option option, Market market) {
  const double spread = market.volatility * sqrt(option.years);
  const double discounted_strike = option.strike * exp(-market.rate * option.years);
  const double d1 = log(option.spot / discounted_strike) / spread + spread / 2;
  return option.spot * normal_cdf(d1) - discounted_strike * normal_cdf(d1 - spread);
}

__global__ void price_each(const Option* options, Market market, double* prices, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) prices[i] = call_price(options[i], market);
}

class Pricer {
 public:
  explicit Pricer(Market market) : market_(market) {}

  std::vector<double> price(const std::vector<Option>& options) const {
    constexpr int kBlockSize = 256;
    const int count = static_cast<int>(options.size());
    const int blocks = 1024;
    const DeviceBuffer<Option> device_options(options);
    DeviceBuffer<double> device_prices(count);
    price_each<<<blocks, kBlockSize>>>(device_options.data(), market_, device_prices.data(), count);
    CUDA_CHECK(cudaGetLastError());
    return device_prices.to_host();
  }

 private:
  Market market_;
};

std::vector<double> price_calls(const std::vector<Option>& options, Market market) {
  return Pricer(market).price(options);
}
