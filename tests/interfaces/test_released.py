"""What a release has promised is still there. fixtures/released.yaml may only grow."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import yaml

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent.parent
RELEASED = yaml.safe_load((HERE / "fixtures/released.yaml").read_text())


def output_of(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options).stdout


def pitfalls(*arguments, **options):
    return output_of(os.environ["PITFALLS"], *arguments, **options)


def configured_tests():
    listing = output_of(os.environ["CTEST"], "--show-only=json-v1", cwd=os.environ["BUILD"])
    return json.loads(listing)["tests"]


class Released(unittest.TestCase):
    def assert_keeps(self, released, present):
        self.assertEqual(set(released.split()) - set(present), set())

    def test_commands_and_flags(self):
        for command, flags in RELEASED["commands"].items():
            with self.subTest(command):
                words = command.split()[1:]
                usage = pitfalls(*words, "--help")
                self.assertIn(" ".join(["pitfalls", *words, "[OPTIONS]"]), usage)
                self.assert_keeps(flags, re.findall(r"(?m)^ +(?:-\w, *)?(-[\w-]+)", usage))

    def test_ids_and_the_json_of_list(self):
        entries = json.loads(pitfalls("list", "--json"))
        self.assert_keeps(RELEASED["ids"], [entry["id"] for entry in entries])
        self.assert_keeps(RELEASED["json"]["list"], entries[0])

    def test_json_of_explain(self):
        log = "a.cu(3): error: a __global__ function call must be configured\n"
        [finding] = json.loads(pitfalls("explain", "--json", input=log))["findings"]
        self.assert_keeps(RELEASED["json"]["finding"], finding)

    def test_headers_and_the_json_of_run(self):
        program = ["-I", SOURCE / "samples/common", HERE / "fixtures/headers.cu"]
        result = json.loads(pitfalls("run", "--json", "--backend", "cpu", *program))
        self.assertEqual(result["verdict"], "ok", result)
        self.assert_keeps(RELEASED["json"]["run"], result)

    def test_json_of_lab(self):
        with tempfile.TemporaryDirectory() as folder:
            pitfalls("lab", "init", folder, "--only", "wind-chill")
            for command in ("check", "status"):
                [entry] = json.loads(pitfalls("lab", command, "--json", cwd=folder))
                self.assert_keeps(RELEASED["json"][f"lab {command}"], entry)

    def test_cmake_options_and_labels(self):
        cache = Path(os.environ["BUILD"], "CMakeCache.txt").read_text()
        self.assert_keeps(RELEASED["options"], re.findall(r"(?m)^(\w+):(?:BOOL|STRING)=", cache))
        labels = output_of(os.environ["CTEST"], "--print-labels", cwd=os.environ["BUILD"])
        self.assert_keeps(RELEASED["labels"], labels.split())

    def test_the_page_names_tests_that_exist(self):
        rows = re.findall(r"(?m)^\|.*\|(.*)\|$", (SOURCE / "docs/interfaces.md").read_text())
        names = [test["name"] for test in configured_tests()]
        cells = [cell for cell in rows if cell.strip() not in ("Held by", "---")]
        self.assertTrue(cells)
        for cell in cells:
            holders = re.findall(r"`([^`]+)`", cell)
            self.assertTrue(holders, cell)
            for holder in holders:
                self.assertTrue(any(Path(name).match(holder) for name in names), holder)


if __name__ == "__main__":
    unittest.main()
