#pragma once

#include "sonar_survey.h"

// Turns distances along the beam into depths, in place. Both arrays are in device memory.
void reduce_to_chart(Conditions conditions, const Ping* pings, float* metres, int count);
