#pragma once

#define CUDA_MODEL_EXPORT extern "C" __attribute__((visibility("default")))
