#include "device_span.h"

struct Owner {
  ~Owner();
};

// The error falls inside the library's header, on no line of this file.
// expect-tool-error: elements must be trivially copyable
DeviceSpan<Owner> owners(nullptr, 0);
