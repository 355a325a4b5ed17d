#include "lab_reference.h"
#include "spring_forces.h"

void make_case(lab::Case& test) {
  const int node_count = test.size() / 4 + 3;
  const std::vector<float> positions = test.random(node_count, -1.0f, 1.0f);
  std::vector<Spring> springs(test.size());
  std::vector<float> forces(node_count);
  for (Spring& spring : springs) {
    spring.from = test.random(0, node_count - 1);
    spring.to = (spring.from + test.random(1, node_count - 1)) % node_count;
    spring.stiffness = test.random(1.0f, 4.0f);
    const float force = spring.stiffness * (positions[spring.to] - positions[spring.from]);
    forces[spring.from] += force;
    forces[spring.to] -= force;
  }
  test.input("positions", positions);
  test.input("springs", springs);
  test.expect("forces", forces, 1e-4);
}
