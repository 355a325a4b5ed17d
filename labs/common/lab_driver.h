#pragma once

#include "device_buffer.h"
#include "lab_records.h"

// For an exercise's driver.cpp, which calls the student's function on one case and hands back
// what it gave. It defines run_case(), and does not know the right answer.
namespace lab {

class Io {
 public:
  Io(std::vector<Record> inputs, std::FILE* results)
      : inputs_(std::move(inputs)), results_(results) {}

  template <class T>
  std::vector<T> input(const std::string& name) const {
    for (const Record& record : inputs_) {
      if (record.name != name || record.width != sizeof(T)) continue;
      std::vector<T> values(record.count());
      record.bytes.copy(reinterpret_cast<char*>(values.data()), record.bytes.size());
      return values;
    }
    throw std::runtime_error("the reference gives no input '" + name + "' of this type");
  }

  template <class T>
  T scalar(const std::string& name) const {
    return input<T>(name).at(0);
  }

  template <class T>
  void result(const char* name, const std::vector<T>& values) const {
    write_record(results_, make_record('r', name, values));
  }

  template <class T>
  void result(const char* name, const DeviceBuffer<T>& values) const {
    CUDA_CHECK(cudaDeviceSynchronize());
    result(name, values.to_host());
  }

 private:
  std::vector<Record> inputs_;
  std::FILE* results_;
};

// Room for a result.
template <class T>
std::vector<T> host_output(std::size_t count) {
  T unwritten;
  std::memset(&unwritten, kUnwrittenByte, sizeof unwritten);
  return std::vector<T>(count, unwritten);
}

template <class T>
DeviceBuffer<T> device_output(std::size_t count) {
  return DeviceBuffer<T>(host_output<T>(count));
}

}  // namespace lab

void run_case(const lab::Io& io);

// The inputs come on standard input, and the results go to the file that the argument names.
int main(int argc, char** argv) {
  if (argc != 2) return 2;
  // What a program printed before it crashed helps its author most.
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  std::string inputs;
  char piece[4096];
  while (const std::size_t length = std::fread(piece, 1, sizeof piece, stdin)) {
    inputs.append(piece, length);
  }
  std::FILE* results = std::fopen(argv[1], "wb");
  if (results == nullptr) return 2;
  try {
    run_case(lab::Io(lab::decode(inputs), results));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    std::fclose(results);
    return 1;
  }
  return std::fclose(results) == 0 ? 0 : 2;
}
