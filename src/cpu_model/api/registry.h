#pragma once

#include "cpu_model/machine/program.h"

namespace cuda_model {

// Which kernel or variable of the device each of the host's addresses stands for. nvcc's generated
// code says so as the program starts, one binary at a time.
class Registry {
 public:
  struct Entry {
    const void* binary;
    std::string_view name;
  };

  explicit Registry(Program& program) : program_(program) {}

  // The binary of a unit of separate compilation is the device link's, and unknown here.
  void add_unit(const void* binary, Unit unit) {
    units_[binary] = &program_.add_unit(std::move(unit));
  }
  void add_kernel(const void* stub, Entry entry) { kernels_.try_emplace(stub, entry, nullptr); }
  void add_variable(const void* stand_in, Entry entry) { variables_.try_emplace(stand_in, entry); }
  void add_managed(void** pointer, Entry entry) { managed_.emplace_back(pointer, entry); }
  // Points the host's names for managed variables at their memory.
  void place_managed();

  // Each is null if the address is not one.
  Function* kernel_for(const void* stub);
  Allocation* variable_for(const void* stand_in);

 private:
  Symbol symbol_for(const Entry& entry);

  Program& program_;
  std::unordered_map<const void*, Unit*> units_;
  std::unordered_map<const void*, std::pair<Entry, Function*>> kernels_;
  std::unordered_map<const void*, Entry> variables_;
  std::vector<std::pair<void**, Entry>> managed_;
};

}  // namespace cuda_model
