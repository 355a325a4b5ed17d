// The __device__, __constant__ and __managed__ variables that a program declares.
#include "cpu_model/runtime/context.h"

namespace cuda_model {

bool register_variable(const volatile void* address, std::size_t bytes, const char* name,
                       Variable kind, const Spacer* zeros, const Spacer* ones) {
  const std::lock_guard lock(context.mutex);
  const Allocation* known = static_allocation_near(address_of(address));
  if (known != nullptr && known->base() == address_of(address)) return true;

  auto* variable = new Allocation;
  variable->data = const_cast<char*>(static_cast<const volatile char*>(address));
  variable->size = bytes;
  variable->name = name;
  variable->space = kind == Variable::kManaged       ? Space::kManagedVariable
                    : kind == Variable::kStaticLocal ? Space::kStaticLocal
                    : kind == Variable::kTable       ? Space::kTable
                                                     : Space::kDeviceVariable;
  for (const Spacer* spacer : {zeros, ones}) {
    const std::size_t gap = address_of(spacer) - (variable->base() + bytes);
    if (gap < 32) variable->room_after = gap + sizeof(Spacer);
  }
  add_static_allocation(variable);
  return true;
}

}  // namespace cuda_model
