#pragma once

#include "sonar_survey.h"

// Set once for each survey, and read by the kernels of both stages.
static __constant__ Conditions conditions;

// Turns distances along the beam into depths, in place. Both arrays are in device memory.
void reduce_to_chart(const Ping* pings, float* metres, int count);
