#include <cmath>

#include "lab_reference.h"
#include "spring_forces.h"

void make_case(lab::Case& test) {
  const int node_count = test.dimension("nodes", test.size() / 4 + 3);
  std::vector<float> positions = test.random(node_count, -1.0f, 1.0f);
  // With eighths for positions and whole stiffnesses, a long sum is exact in any order.
  const bool is_exact = test.is_stretched();
  if (is_exact) {
    for (float& position : positions) position = std::round(8 * position) / 8;
  }
  std::vector<Spring> springs(test.size());
  std::vector<float> forces(node_count);
  for (Spring& spring : springs) {
    spring.from = test.random(0, node_count - 1);
    spring.to = (spring.from + test.random(1, node_count - 1)) % node_count;
    spring.stiffness = test.random(1.0f, 4.0f);
    if (is_exact) spring.stiffness = std::round(spring.stiffness);
    const float force = spring.stiffness * (positions[spring.to] - positions[spring.from]);
    forces[spring.from] += force;
    forces[spring.to] -= force;
  }
  test.input("positions", positions);
  test.input("springs", springs);
  test.expect("forces", forces, 1e-4);
}
