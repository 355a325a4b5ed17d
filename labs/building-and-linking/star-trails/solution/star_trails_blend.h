#pragma once

// Fades the picture, and lays a frame over it. Both are in device memory, and hold `count` pixels.
void blend(float* picture, const float* frame, float fade, int count);
