// What -fsanitize=thread makes a program call. Only a file whose host code may name a __device__
// variable is compiled so.
#include <cstdint>

#include "cpu_model/api/exports.h"
#include "cpu_model/api/host_hooks.h"

namespace cuda_model {

#define CUDA_MODEL_CALL_HOOKS(bytes)                              \
  CUDA_MODEL_EXPORT void __tsan_read##bytes(const void* start) {  \
    on_host_access(start, bytes, false);                          \
  }                                                               \
  CUDA_MODEL_EXPORT void __tsan_write##bytes(const void* start) { \
    on_host_access(start, bytes, true);                           \
  }
CUDA_MODEL_CALL_HOOKS(1)
CUDA_MODEL_CALL_HOOKS(2)
CUDA_MODEL_CALL_HOOKS(4)
CUDA_MODEL_CALL_HOOKS(8)
CUDA_MODEL_CALL_HOOKS(16)

CUDA_MODEL_EXPORT void __tsan_init() {}
CUDA_MODEL_EXPORT void __tsan_read_range(const void* start, std::size_t bytes) {
  on_host_access(start, bytes, false);
}
CUDA_MODEL_EXPORT void __tsan_write_range(const void* start, std::size_t bytes) {
  on_host_access(start, bytes, true);
}
CUDA_MODEL_EXPORT void __tsan_vptr_update(const void* object, const void*) {
  on_host_access(object, sizeof(void*), true);
}

// The compiler leaves each atomic operation to these.
// NOLINTBEGIN(bugprone-macro-parentheses): T is a type
#define CUDA_MODEL_UPDATE(bits, T, name, builtin)                       \
  CUDA_MODEL_EXPORT T __tsan_atomic##bits##_##name(T* place, T value) { \
    return builtin(place, value, __ATOMIC_SEQ_CST);                     \
  }
#define CUDA_MODEL_SWAP(bits, T, strength)                                                        \
  CUDA_MODEL_EXPORT bool __tsan_atomic##bits##_compare_exchange_##strength(T* place, T* expected, \
                                                                           T value) {             \
    return __atomic_compare_exchange_n(place, expected, value, false, __ATOMIC_SEQ_CST,           \
                                       __ATOMIC_SEQ_CST);                                         \
  }
#define CUDA_MODEL_ATOMICS(bits, T)                                \
  CUDA_MODEL_UPDATE(bits, T, store, __atomic_exchange_n)           \
  CUDA_MODEL_UPDATE(bits, T, exchange, __atomic_exchange_n)        \
  CUDA_MODEL_UPDATE(bits, T, fetch_add, __atomic_fetch_add)        \
  CUDA_MODEL_UPDATE(bits, T, fetch_sub, __atomic_fetch_sub)        \
  CUDA_MODEL_UPDATE(bits, T, fetch_and, __atomic_fetch_and)        \
  CUDA_MODEL_UPDATE(bits, T, fetch_or, __atomic_fetch_or)          \
  CUDA_MODEL_UPDATE(bits, T, fetch_xor, __atomic_fetch_xor)        \
  CUDA_MODEL_UPDATE(bits, T, fetch_nand, __atomic_fetch_nand)      \
  CUDA_MODEL_SWAP(bits, T, strong)                                 \
  CUDA_MODEL_SWAP(bits, T, weak)                                   \
  CUDA_MODEL_EXPORT T __tsan_atomic##bits##_load(const T* place) { \
    return __atomic_load_n(place, __ATOMIC_SEQ_CST);               \
  }
// NOLINTEND(bugprone-macro-parentheses)
CUDA_MODEL_ATOMICS(8, std::uint8_t)
CUDA_MODEL_ATOMICS(16, std::uint16_t)
CUDA_MODEL_ATOMICS(32, std::uint32_t)
CUDA_MODEL_ATOMICS(64, std::uint64_t)

CUDA_MODEL_EXPORT void __tsan_atomic_thread_fence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
CUDA_MODEL_EXPORT void __tsan_atomic_signal_fence() {}

}  // namespace cuda_model
