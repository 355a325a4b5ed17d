"""The archive and the Debian package that cpack makes."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from support import BUILD, CMAKE, CONFIG, main, run


class Packages(unittest.TestCase):
    def setUp(self):
        self.work = Path(tempfile.mkdtemp(prefix="pitfalls-packages-"))
        self.addCleanup(shutil.rmtree, self.work)

    def pack(self, generator, pattern):
        cpack = CMAKE.with_name("cpack")
        run(cpack, "-G", generator, "-C", CONFIG, "-B", self.work, cwd=BUILD)
        (package,) = self.work.glob(pattern)
        return package

    def expect_whole(self, prefix):
        self.assertIn("kernel-calls-kernel", run(prefix / "bin/pitfalls", "list"))
        self.assertIn(
            str(prefix / "lib"), run(prefix / "bin/pitfalls-cpu-build", "--print-folders")
        )
        for file in "bash-completion/completions/pitfalls", "doc/cuda-pitfalls/copyright":
            self.assertTrue((prefix / "share" / file).is_file(), file)

    def test_the_archive_works_where_it_is_unpacked(self):
        archive = self.pack("TGZ", "cuda-pitfalls-*-cuda1?-linux-*.tar.gz")
        run("tar", "-xf", archive, cwd=self.work)
        self.expect_whole(self.work / archive.name.removesuffix(".tar.gz"))

    @unittest.skipUnless(
        shutil.which("dpkg-shlibdeps") and shutil.which("file"), "a .deb needs dpkg-dev and file"
    )
    def test_the_debian_package_declares_what_it_needs(self):
        package = self.pack("DEB", "cuda-pitfalls_*+cuda1?_*.deb")
        run("dpkg-deb", "--extract", package, self.work / "root")
        self.expect_whole(self.work / "root/usr")

        depends = run("dpkg-deb", "--field", package, "Depends")
        names = set(re.findall(r"(?:^|, )([^ ,\n]+)", depends))
        self.assertLessEqual({"g++", "binutils", "util-linux", "bubblewrap", "libc6"}, names)
        carried = [file.name for file in (self.work / "root/usr/lib").rglob("*.so*")]
        for library in "libre2", "libyaml-cpp", "libfmt":
            self.assertTrue(any(name.startswith(library) for name in [*names, *carried]), library)
        self.assertNotIn("cuda", depends)
        self.assertIn("cuda-toolkit", run("dpkg-deb", "--field", package, "Suggests"))


if __name__ == "__main__":
    main()
