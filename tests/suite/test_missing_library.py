"""A toolkit without the driver's library, as NVIDIA's wheels are, still configures."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
CMAKE = Path(os.environ["CMAKE"])


class MissingLibrary(unittest.TestCase):
    def test_its_program_is_skipped_with_the_reason(self):
        options = [
            "-DCUDA_cuda_driver_LIBRARY=OFF",
            "-DPITFALLS_ONLY=cuda-library-not-linked",
            "-DPITFALLS_COMMAND=OFF",
            "-DPITFALLS_CPU_MODEL=OFF",
        ]
        with tempfile.TemporaryDirectory() as build:
            subprocess.check_output([CMAKE, "-S", SOURCE, "-B", build, *options])
            ctest = [CMAKE.with_name("ctest"), "-V", "-R", r"with_driver\.gpu"]
            output = subprocess.check_output(ctest, cwd=build, text=True)
        self.assertIn("this toolkit has no CUDA::cuda_driver", output)


if __name__ == "__main__":
    unittest.main()
