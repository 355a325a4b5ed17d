#!/usr/bin/env python3
"""Times `pitfalls grade` on made-up classes that hand in one lab.

Each answer is drawn with a fixed seed: 60% from the exercise's solution and also-right folders,
25% from its also-wrong and steps folders, and 15% from its starter. Every file then gets a comment
of its own, so that no result can serve twice. The class is graded as a Canvas zip, in the sandbox,
and each verdict is compared with the one that its folder promises.
"""

import argparse
import csv
import os
import random
import subprocess
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SEED = 1
WEIGHTS = {"right": 60, "wrong": 25, "starter": 15}
SECONDS_BETWEEN_SAMPLES = 0.1

Files = dict[str, bytes]


@dataclass
class Cost:
    wall_seconds: float = 0
    cpu_seconds: float = 0
    own_kib: int = 0
    tree_kib: int = 0


def files_in(folder: Path) -> Files:
    return {file.name: file.read_bytes() for file in sorted(folder.iterdir())}


def answers_to(exercise: Path) -> dict[str, list[Files]]:
    starter = files_in(exercise / "starter")
    solution = starter | files_in(exercise / "solution")
    steps = [starter]
    for folder in sorted(exercise.glob("steps/*")):
        steps.append(steps[-1] | files_in(folder))
    right, wrong = (
        [solution | files_in(folder) for folder in sorted(exercise.glob(f"also-{kind}/*"))]
        for kind in ("right", "wrong")
    )
    return {"right": [solution, *right], "wrong": wrong + steps[1:] or steps, "starter": [starter]}


def write_class(lab: Path, size: int, download: Path) -> dict[tuple[str, str], str]:
    """Returns the status that is due, by student and exercise."""
    pools = {page.parent.name: answers_to(page.parent) for page in lab.glob("*/exercise.md")}
    draw = random.Random(SEED)
    due = {}
    with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(1, size + 1):
            student = f"student{number}"
            for exercise, pool in sorted(pools.items()):
                [kind] = draw.choices(list(WEIGHTS), list(WEIGHTS.values()))
                due[student, exercise] = "passed" if kind == "right" else "failed"
                for name, content in draw.choice(pool[kind]).items():
                    comment = f"\n{'#' if name.endswith('.flags') else '//'} {student}\n"
                    archive.writestr(f"{student}_{number}_1_{name}", content + comment.encode())
    return due


def status_kib(pid: int, field: str) -> int:
    for line in Path(f"/proc/{pid}/status").read_bytes().splitlines():
        if line.startswith(field.encode()):
            return int(line.split()[1])
    return 0


def tree_kib(root: int) -> int:
    """The resident memory of a process and its descendants. Shared pages count for each."""
    children: dict[int, list[int]] = {}
    pages = {}
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        try:
            fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        except OSError:  # It has just ended.
            continue
        children.setdefault(int(fields[1]), []).append(pid)
        pages[pid] = int(fields[21])
    tree = [root]
    for pid in tree:
        tree.extend(children.get(pid, []))
    return sum(pages.get(pid, 0) for pid in tree) * os.sysconf("SC_PAGE_SIZE") // 1024


def measure(command: list[str], log: Path) -> Cost:
    cost = Cost()
    start = time.monotonic()
    with log.open("wb") as output:
        grader = subprocess.Popen(command, stdout=output, stderr=output)
    while True:
        ended, status, usage = os.wait4(grader.pid, os.WNOHANG)
        if ended:
            break
        cost.own_kib = max(cost.own_kib, status_kib(grader.pid, "VmHWM:"))
        cost.tree_kib = max(cost.tree_kib, tree_kib(grader.pid))
        time.sleep(SECONDS_BETWEEN_SAMPLES)
    grader.returncode = os.waitstatus_to_exitcode(status)
    if grader.returncode != 0:
        raise SystemExit(log.read_text("utf-8"))
    cost.wall_seconds = time.monotonic() - start
    cost.cpu_seconds = usage.ru_utime + usage.ru_stime
    return cost


def require_verdicts(grades: Path, due: dict[tuple[str, str], str]) -> None:
    with grades.open(encoding="utf-8-sig", newline="") as table:
        rows = {row["student"]: row for row in csv.DictReader(table)}
    for (student, exercise), status in due.items():
        found = rows[student][f"{exercise} status"]
        if found != status:
            raise SystemExit(f"{student}'s {exercise} should have {status}, but is {found}")


def main() -> None:
    labs = sorted(page.parent.name for page in ROOT.glob("labs/*/lab.md"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="+", metavar="N", help="students in a class")
    parser.add_argument("--lab", default="launches-and-errors", choices=labs)
    parser.add_argument("--pitfalls", default=str(ROOT / "scripts/pitfalls"), help="the command")
    parser.add_argument("--jobs", help="as for `pitfalls grade`")
    arguments = parser.parse_args()
    if min(arguments.sizes) < 1:
        parser.error("a class needs at least one student")

    # The first call may have to build the command.
    subprocess.run([arguments.pitfalls, "--version"], check=True, stdout=subprocess.DEVNULL)
    print("| Students | Answers | Wall, s | CPU, s | Grader's peak, MiB | All processes, MiB |")
    print("| ---: | ---: | ---: | ---: | ---: | ---: |", flush=True)
    for size in arguments.sizes:
        with tempfile.TemporaryDirectory() as name:
            download, out = Path(name, "class.zip"), Path(name, "grades")
            due = write_class(ROOT / "labs" / arguments.lab, size, download)
            command = [arguments.pitfalls, "grade", str(download), "--out", str(out)]
            command += ["--only", arguments.lab, "--seed", str(SEED)]
            command += ["--jobs", arguments.jobs] if arguments.jobs else []
            cost = measure(command, Path(name, "log"))
            require_verdicts(out / "grades.csv", due)
        print(
            f"| {size} | {len(due)} | {cost.wall_seconds:.0f} | {cost.cpu_seconds:.0f} "
            f"| {cost.own_kib / 1024:.1f} | {cost.tree_kib / 1024:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
