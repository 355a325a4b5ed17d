"""A copy of the scripts on a made-up machine: fake compilers and installers, but a real CMake."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
UTILITIES = (
    "awk bash cat chmod cp dirname env find flock git grep head ln mkdir mktemp mv nproc realpath "
    "rm sed sh sleep sort stat tail tee touch tr uname xargs"
).split()

# Records its compilers as a real project would, without the seconds that probing them takes.
PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(Fake NONE)
set(CMAKE_CXX_COMPILER "$ENV{CXX}" CACHE FILEPATH "")
set(CMAKE_CUDA_COMPILER "$ENV{CUDACXX}" CACHE FILEPATH "")
enable_testing()
file(WRITE "${PROJECT_BINARY_DIR}/test-targets.tsv" "")
"""


class Sandbox(unittest.TestCase):
    """Starts as a machine that lacks nothing, with no installer, and a user who is not root."""

    def setUp(self):
        self.home = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.home)
        self.root = self.home / "a project"
        self.bin = self.home / "bin"
        self.bin.mkdir()
        shutil.copytree(HERE.parents[1] / "scripts", self.root / "scripts")
        self.project("")

        cmake = Path(os.environ.get("CMAKE") or shutil.which("cmake"))
        ninja = os.environ.get("NINJA") or shutil.which("ninja")
        for tool in [cmake, cmake.with_name("ctest"), ninja, *map(shutil.which, UTILITIES)]:
            (self.bin / Path(tool).name).symlink_to(tool)
        self.fake("nvcc", "g++", "python3")
        self.set_version("nvcc", "13.0")
        self.set_version("g++", "12.2.0")
        self.tool("addr2line", "")
        self.tool("bwrap", "")
        self.tool("pkg-config", "")
        self.tool("id", "echo 1000")
        self.env = {
            "PATH": str(self.bin),
            "HOME": str(self.home),
            "FAKES": str(HERE / "fakes"),
            "REAL_PYTHON": sys.executable,
        }

    def project(self, cmake):
        (self.root / "CMakeLists.txt").write_text(PROJECT + cmake)

    def fake(self, *names):
        for name in names:
            shutil.copy(HERE / "fakes" / name, self.bin)

    def tool(self, name, body):
        (self.bin / name).write_text(f"#!/usr/bin/env bash\n{body}\n")
        (self.bin / name).chmod(0o755)

    def set_version(self, compiler, version):
        (self.bin / f"{compiler}.version").write_text(version + "\n")

    def installs(self):
        log = self.home / "installs"
        return log.read_text().splitlines() if log.exists() else []

    def script(self, name, *arguments, status=0, stdin=""):
        """Runs a script from outside the project, and checks its exit status."""
        result = subprocess.run(
            [self.root / "scripts" / name, *arguments],
            cwd=self.home,
            env=self.env,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=120,
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def start(self, name):
        """Starts a script in its own process group, with its talk in `process.log`."""
        log = Path(tempfile.mkdtemp(dir=self.home)) / "log"
        with log.open("w") as output:
            process = subprocess.Popen(
                [self.root / "scripts" / name],
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        process.log = log
        self.addCleanup(self.kill, process)
        return process

    def kill(self, process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, "timed out")
            time.sleep(0.02)

    def assert_one_line(self, result, pattern):
        self.assertEqual(result.stdout, "")
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertRegex(result.stderr, pattern)
