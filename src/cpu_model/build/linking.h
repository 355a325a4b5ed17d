#pragma once

#include "cpu_model/build/locations.h"
#include "cpu_model/build/plan.h"
#include "cpu_model/system/files.h"

namespace cuda_model {

// nvcc's link, with the model's runtime in place of CUDA's. Each call into another of NVIDIA's
// libraries gets a stand-in, which names it as unsupported if it is reached.
std::string link_for_model(const BuildStep& link, const Locations& locations,
                           const ScratchFolder& scratch);

}  // namespace cuda_model
