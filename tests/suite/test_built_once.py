"""Which executables the tests of a fixed program need."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
FOR_GPU = "kernel-calls-kernel.fixed"
FOR_MODEL = FOR_GPU + ".cpu-model"


class BuiltOnce(unittest.TestCase):
    def targets(self, build, gpu="no GPU", require_gpu="OFF", model="ON"):
        options = [
            "-DPITFALLS_ONLY=kernel-calls-kernel",
            "-DPITFALLS_COMMAND=OFF",
            f"-DPITFALLS_CONFIGURED_GPU={gpu}",
            f"-DPITFALLS_REQUIRE_GPU={require_gpu}",
            f"-DPITFALLS_CPU_MODEL={model}",
        ]
        said = subprocess.check_output([os.environ["CMAKE"], "-S", SOURCE, "-B", build, *options])
        if b"the CPU model needs" in said or b"CUDA programs: clang" in said:
            print("SKIPPED: a program is built once only by nvcc, for the CPU model")
            self.skipTest("no model, or no nvcc")
        rows = Path(build, "test-targets.tsv").read_text().splitlines()
        return {FOR_GPU, FOR_MODEL} & {name for row in rows for name in row.split("\t")[1].split()}

    def test_the_gpus_executable_is_built_only_where_it_is_needed(self):
        with tempfile.TemporaryDirectory() as build:
            self.assertEqual(self.targets(build), {FOR_MODEL})
            self.assertEqual(self.targets(build, require_gpu="ON"), {FOR_MODEL, FOR_GPU})
            self.assertEqual(self.targets(build, gpu="80 0 1 A card"), {FOR_MODEL, FOR_GPU})
            self.assertEqual(self.targets(build, model="OFF"), {FOR_GPU})


if __name__ == "__main__":
    unittest.main()
