#pragma once

#include "flight_legs.h"

__device__ float great_circle_km(Place from, Place to);
