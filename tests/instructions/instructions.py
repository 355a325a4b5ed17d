"""Tests PTX instructions against the answers of a real GPU. See README.md."""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
from pathlib import Path

from answers import key, read_answers, write_answers
from formats import agree, describe
from forms import Form, read_forms
from operands import cases
from program import Outcome, ask, source

ARCHITECTURE = 90


def faults(form: Form, wanted: list[int] | None, got: Outcome) -> list[str]:
    if isinstance(got, str):
        return [got]
    if wanted is None:
        return ["no answers are recorded for this form and these operands"]
    found = []
    for index, (expected, actual) in enumerate(zip(wanted, got)):
        case, result = divmod(index, len(form.results))
        kind = form.results[result]
        if expected != actual and not agree(kind, form.tolerance, expected, actual):
            values = map(describe, form.operands, cases(form.operands)[case])
            operands = " ".join(f"{name}={value}" for name, value in zip("abcd", values))
            found.append(
                f"case {case}: {operands}: wanted {'xy'[result]}={describe(kind, expected)}, "
                f"got {describe(kind, actual)}"
            )
    return found


def check(program: Path, only: str, shown: int) -> int:
    forms = {n: form for n, form in enumerate(read_forms()) if re.search(only, form.code)}
    if not forms:
        sys.exit(f"no form matches {only}")
    answers = read_answers()
    failures = 0
    for form, got in ask(program, forms):
        wanted = None if isinstance(got, str) else answers.get(key(form))
        if found := faults(form, wanted, got):
            failures += 1
            print(f"{form.name}: {len(found)} wrong", *found[:shown], sep="\n    ")
    total = sum(len(cases(form.operands)) for form in forms.values())
    print(f"{len(forms)} forms, {total} cases: {failures} forms failed")
    return 1 if failures else 0


def record(program: Path, device: str) -> int:
    answers = {}
    for form, got in ask(program, dict(enumerate(read_forms()))):
        if isinstance(got, str):
            sys.exit(f"{form.name}: {got}")
        answers[form] = got
    write_answers(device, answers)
    return 0


def unfit_gpu(probe: Path) -> str:
    """Why this machine's GPU cannot run the program, if it cannot."""
    gpu = subprocess.run([probe], capture_output=True, text=True)
    if gpu.returncode != 0:
        return gpu.stdout.strip() or f"{probe} failed"
    architecture = int(gpu.stdout.split()[0])
    if architecture < ARCHITECTURE:
        return f"needs sm_{ARCHITECTURE} or later, and this GPU is sm_{architecture}"
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    generating = commands.add_parser("generate", help="write the CUDA source")
    checking = commands.add_parser("check", help="compare a built program with answers.txt")
    recording = commands.add_parser("record", help="write answers.txt from a run on a GPU")
    for command in (generating, checking, recording):
        command.add_argument("file", type=Path)
    checking.add_argument("--only", default="", metavar="REGEX", help="the forms to run")
    checking.add_argument("--show", type=int, default=3, help="wrong cases to print for a form")
    checking.add_argument("--probe", type=Path, help="skip unless this finds a fit GPU")
    checking.add_argument("--require-gpu", action="store_true", help="fail if it finds no GPU")
    recording.add_argument("--device", required=True, help="the GPU and nvcc, for the heading")
    arguments = parser.parse_args()

    if arguments.command == "generate":
        arguments.file.write_text(source(read_forms()), encoding="utf-8")
        return 0
    if arguments.command == "record":
        return record(arguments.file, arguments.device)
    if arguments.probe and (reason := unfit_gpu(arguments.probe)):
        if arguments.require_gpu and not reason.startswith("needs"):
            sys.exit(f"This test needs a GPU: {reason}")
        print(f"SKIPPED: {reason}")
        return 0
    return check(arguments.file, arguments.only, arguments.show)


if __name__ == "__main__":
    sys.exit(main())
