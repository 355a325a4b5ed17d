#pragma once

// The toolkit's own name and text for each error code of the runtime.
namespace cuda_model {

const char* error_name(int code);
const char* error_text(int code);

}  // namespace cuda_model
