"""examples/compile-fail with the module from each of its three sources, and us as a subproject."""

import json
import os
import shutil

import yaml
from support import CMAKE, CONFIG, SOURCE, InstalledTest, main, run

CTEST = CMAKE.with_name("ctest")

# Writes down all that a subproject could change, before and after adding us.
PARENT = """
cmake_minimum_required(VERSION 3.22)
project(Parent NONE)
enable_testing()
function(describe file)
  get_cmake_property(cache CACHE_VARIABLES)
  get_cmake_property(variables VARIABLES)
  set(text "cache: ${cache}\\n")
  foreach(variable IN LISTS variables)
    if(NOT variable MATCHES "^(ARG.*|file|CMAKE_PARENT_LIST_FILE)$")
      string(APPEND text "${variable}=${${variable}}\\n")
    endif()
  endforeach()
  foreach(property ENABLED_LANGUAGES PACKAGES_FOUND PACKAGES_NOT_FOUND)
    get_property(value GLOBAL PROPERTY ${property})
    string(APPEND text "${property}: ${value}\\n")
  endforeach()
  foreach(property BUILDSYSTEM_TARGETS IMPORTED_TARGETS TESTS SUBDIRECTORIES COMPILE_OPTIONS
                   COMPILE_DEFINITIONS INCLUDE_DIRECTORIES LINK_OPTIONS)
    get_property(value DIRECTORY "${ARGV1}" PROPERTY ${property})
    string(APPEND text "${property}: ${value}\\n")
  endforeach()
  file(WRITE "${CMAKE_BINARY_DIR}/${file}" "${text}")
endfunction()
describe(before.txt "${CMAKE_SOURCE_DIR}")
add_subdirectory("${PITFALLS}" pitfalls)
describe(after.txt "${PITFALLS}")
if(NOT COMMAND add_cuda_compile_fail_test)
  message(FATAL_ERROR "the function is missing")
endif()
"""


class Reuse(InstalledTest):
    install_options = ("--component", "cmake")

    def example(self, name):
        return shutil.copytree(SOURCE / "examples/compile-fail", self.work / name)

    def project(self, name, text):
        folder = self.work / name
        folder.mkdir()
        (folder / "CMakeLists.txt").write_text(text)
        return folder

    def expect_working(self, project, *options):
        run(CMAKE, "-B", "build", "-DCMAKE_CUDA_ARCHITECTURES=75", *options, cwd=project)
        output = run(CTEST, "-C", CONFIG, "-R", "host_access", cwd=project / "build")
        self.assertRegex(output, r"100% tests passed.* out of 1\n")

    def test_find_package(self):
        project = self.example("from-package")
        self.expect_working(
            project, "-DPITFALLS_FROM=package", f"-DCMAKE_PREFIX_PATH={self.prefix}"
        )

        # The tests must notice when the library loses its guard.
        header = project / "include/device_span.h"
        header.write_text(header.read_text().replace("__device__ T&", "__host__ __device__ T&"))
        output = run(CTEST, "-C", CONFIG, "-R", "host_access", cwd=project / "build", status=8)
        self.assertIn("1 tests failed out of 1", output)

    def test_find_package_refuses_a_later_version(self):
        text = "cmake_minimum_required(VERSION 3.22)\nproject(P NONE)\n"
        project = self.project("later", text + "find_package(CudaPitfalls 99 REQUIRED)\n")
        output = run(CMAKE, "-B", "b", f"-DCMAKE_PREFIX_PATH={self.prefix}", cwd=project, status=1)
        self.assertRegex(output, r"CudaPitfallsConfig.cmake, version: \d+\.\d+\.\d+")

    def test_fetch_content(self):
        repository = self.work / "repository"
        shutil.copytree(SOURCE / "cmake", repository / "cmake")
        shutil.copy(SOURCE / "CMakeLists.txt", repository)
        for variable in [name for name in os.environ if name.startswith("GIT_")]:
            del os.environ[variable]
        os.environ.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
        git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@invalid"]
        run(*git, "init", "--initial-branch=main")
        run(*git, "add", ".")
        run(*git, "commit", "--message=Test")
        url = f"-DPITFALLS_URL={repository.as_uri()}"
        self.expect_working(self.example("from-git"), "-DPITFALLS_FROM=git", url)

    def test_the_copied_file_under_the_workflow(self):
        project = self.example("from-copy")
        (project / "cmake").mkdir()
        shutil.copy(SOURCE / "cmake/CudaCompileFail.cmake", project / "cmake")
        workflow = yaml.safe_load((SOURCE / "examples/github-actions.yml").read_text())
        steps = workflow["jobs"]["compile-fail"]["steps"]
        script = "\n".join(
            step["run"] for step in steps if "apt-get" not in step.get("run", "apt-get")
        )
        environment = {**os.environ, "PATH": f"{CMAKE.parent}:{os.environ['PATH']}"}
        output = run("sh", "-ec", script, cwd=project, env=environment)
        self.assertRegex(output, r"100% tests passed.* out of 3\n")

    def test_as_a_subproject_we_add_only_the_function(self):
        project = self.project("parent", PARENT)
        build = project / "build"
        run(CMAKE, "-S", project, "-B", build, f"-DPITFALLS={SOURCE}")
        before, after = ((build / f"{when}.txt").read_text() for when in ("before", "after"))
        self.assertEqual(before.splitlines(), after.splitlines())
        self.assertEqual(json.loads(run(CTEST, "--show-only=json-v1", cwd=build))["tests"], [])
        run(CMAKE, "--install", build, "--prefix", project / "prefix")
        self.assertFalse((project / "prefix").exists())


if __name__ == "__main__":
    main("git", "ninja")
