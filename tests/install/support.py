"""What the install tests share. CMakeLists.txt sets the variables that this reads."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"]).resolve()
CMAKE = Path(os.environ["CMAKE"])
CONFIG = os.environ["CONFIG"]

os.environ.pop("PITFALLS_DATA_DIR", None)
os.environ.pop("DESTDIR", None)


def run(*command, status=0, **options):
    """Returns standard output and error together, and fails on any other exit status."""
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    if result.returncode != status:
        raise AssertionError(f"{command} exited with {result.returncode}:\n{result.stdout}")
    return result.stdout


class InstalledTest(unittest.TestCase):
    """Installs once for the class, and moves the prefix to a path with a space."""

    install_options = ()

    @classmethod
    def setUpClass(cls):
        cls.work = Path(tempfile.mkdtemp(prefix="pitfalls-install-")).resolve()
        cls.addClassCleanup(shutil.rmtree, cls.work)
        first = cls.work / "first"
        run(CMAKE, "--install", BUILD, "--config", CONFIG, "--prefix", first, *cls.install_options)
        cls.prefix = first.rename(cls.work / "moved prefix")
        cls.pitfalls = cls.prefix / "bin/pitfalls"


def skip_all(reason):
    print(f"SKIPPED: {reason}")
    sys.exit()


def main(*needed_programs):
    for program in needed_programs:
        if not shutil.which(program):
            skip_all(f"{program} was not found")
    result = unittest.main(exit=False).result
    if not result.wasSuccessful():
        sys.exit(1)
    if result.skipped:
        skip_all(result.skipped[0][1])
