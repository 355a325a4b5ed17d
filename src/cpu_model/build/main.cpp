// pitfalls-cpu-build: takes an nvcc command line, and builds the program for the CPU model.
// It does not check CUDA's language rules, so nvcc should have accepted the program first.
#include <cstdio>
#include <cstdlib>
#include <iomanip>
#include <sstream>

#include "cpu_model/build/limits.h"
#include "cpu_model/build/locations.h"
#include "cpu_model/build/options.h"
#include "cpu_model/build/system.h"
#include "cpu_model/build/toolkit.h"
#include "cpu_model/rewrite/rewrite.h"

namespace cpu_model {
namespace {

using Command = std::vector<std::string>;

Command operator+(Command first, const Command& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The compiler reports each access and call to ThreadSanitizer's functions, which the runtime
// defines for itself. -O1 keeps line numbers exact. The rest makes g++ as forgiving as a GPU.
const Command kCodeFlags = {"-O1",
                            "-g1",
                            "-gdwarf-4",
                            "-w",
                            "-fPIC",
                            "-fno-plt",
                            "-fno-semantic-interposition",
                            "-fsanitize=thread,alignment",
                            "--param=tsan-distinguish-volatile=1",
                            "-fno-strict-aliasing",
                            "-fwrapv",
                            "-fdata-sections",
                            "-fno-aggressive-loop-optimizations",
                            "-fno-math-errno",
                            "-foptimize-sibling-calls",
                            "-fno-stack-protector",
                            "-fno-stack-clash-protection",
                            "-U_FORTIFY_SOURCE"};

// These behave differently in a kernel, or touch memory where the compiler cannot see it.
const Command kWrapped = {"memcpy", "memmove", "memset",        "memcmp", "printf",
                          "malloc", "free",    "__assert_fail", "_Znwm",  "_Znam",
                          "_ZdlPv", "_ZdaPv",  "_ZdlPvm",       "_ZdaPvm"};

class Builder {
 public:
  explicit Builder(Options options) : options_(std::move(options)) {
    refuse_other_major_version(locations_.toolkit);
    write_wrappers(locations_.toolkit, scratch_.file("include"));
    compiler_ = Command{locations_.compiler} + kCodeFlags + options_.compiler_flags;
    compiler_.push_back("-fdebug-prefix-map=" + std::filesystem::current_path().string() + "=.");
    for (const std::string& name : kWrapped) {
      if (name[0] != '_') compiler_.push_back("-fno-builtin-" + name);
    }
    use_headers(locations_.headers);
    includes_ = includes_ + Command{"-isystem", scratch_.file("include")};
    for (const std::filesystem::path& folder : locations_.toolkit) use_headers(folder);
  }

  void build() {
    Command link = Command{locations_.compiler, "-no-pie", "-pthread"} + options_.compiler_flags;
    for (const std::string& source : options_.sources) {
      link.push_back(scratch_.file(std::to_string(link.size()) + ".o"));
      compile(source, link.back());
    }
    for (const std::string& name : kWrapped) link.push_back("-Wl,--wrap=" + name);
    // A linker with a sysroot, as conda's has, cannot find what the runtime itself depends on.
    link.emplace_back("-Wl,--allow-shlib-undefined");
    link.push_back(write_settings());
    const std::string folder = locations_.runtime.parent_path();
    run(link + options_.linker_flags +
        Command{locations_.runtime, "-Xlinker", "-rpath=" + folder, "-o", options_.output});
  }

 private:
  void use_headers(const std::string& folder) {
    // Naming the system's own folder again would break libstdc++'s #include_next.
    if (folder == "/usr/include") return;
    includes_ = includes_ + Command{"-isystem", folder};
    library_folders_.push_back(folder + "/");
    // Keeps these paths whole even below the working folder, so that the runtime knows them.
    compiler_.push_back("-fdebug-prefix-map=" + folder + "=" + folder);
  }

  // Defines what runtime/report.cpp needs to know of this machine, and returns the source's path.
  std::string write_settings() const {
    std::ostringstream source;
    source << "const char* cuda_model_addr2line = " << locations_.addr2line << ";\n"
           << "const char* cuda_model_library_folders[] = {";
    for (const std::string& folder : library_folders_) source << std::quoted(folder) << ", ";
    source << "nullptr};\n";
    write_file(scratch_.file("settings.ii"), source.str());
    return scratch_.file("settings.ii");
  }

  void run(const Command& command) const {
    if (run_tool(command, scratch_.file("log"))) return;
    const std::string output = read_file(scratch_.file("log"));
    const std::string feature = feature_behind(output);
    if (feature.empty()) throw std::runtime_error("the compiler failed: " + output);
    throw Unsupported(feature);
  }

  void compile(const std::string& source, const std::string& object) const {
    const std::string extension = std::filesystem::path(source).extension();
    if (extension != ".cu" && !options_.all_sources_are_cuda) {
      run(compiler_ + options_.preprocessor_flags + includes_ +
          Command{"-x", extension == ".c" ? "c" : "c++", "-c", source, "-o", object});
      return;
    }
    std::string text = preprocess(source, {});
    const Tokens tokens(text);
    refuse_unsupported_features(tokens);
    if (user_files_mention(tokens, "__CUDA_ARCH__")) {
      text = merge_passes(text, preprocess(source, {"-DCUDA_MODEL_DEVICE_PASS"}));
    }
    write_file(scratch_.file("rewritten.ii"), rewrite_cuda(text));
    run(compiler_ + Command{"-c", scratch_.file("rewritten.ii"), "-o", object});
  }

  std::string preprocess(const std::string& source, Command flags) const {
    flags.push_back("-DCUDA_MODEL_ARCH=" + std::to_string(options_.architecture * 10));
    if (options_.separable) flags.emplace_back("-D__CUDACC_RDC__");
    run(compiler_ + flags + Command{"-include", "cuda_model/prelude.h"} +
        options_.preprocessor_flags + includes_ +
        Command{"-E", "-x", "c++", source, "-o", scratch_.file("preprocessed.ii")});
    return read_file(scratch_.file("preprocessed.ii"));
  }

  Options options_;
  Locations locations_ = find_locations();
  ScratchFolder scratch_;
  Command compiler_;
  Command includes_;
  std::vector<std::string> library_folders_;
};

void print_folders() {
  for (const auto& folder : folders_read(find_locations())) std::puts(folder.c_str());
}

}  // namespace
}  // namespace cpu_model

int main(int argc, char** argv) {
  // The compiler's messages are read, so they must not be translated.
  setenv("LC_ALL", "C", 1);
  try {
    if (argc == 2 && std::string(argv[1]) == "--print-folders") {
      cpu_model::print_folders();
      return 0;
    }
    cpu_model::Builder(cpu_model::parse_options({argv + 1, argv + argc})).build();
    return 0;
  } catch (const cpu_model::Unsupported& feature) {
    std::fprintf(stderr, "CPU model: unsupported: %s\n", feature.what());
    return 3;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "pitfalls-cpu-build: %s\n", error.what());
    return 2;
  }
}
