"""Prints the skip reasons and the counts of a CTest JUnit report; fails unless tests passed."""

from __future__ import annotations

import re
import sys
from collections import Counter
from xml.etree import ElementTree


def skip_reason(case: ElementTree.Element) -> str | None:
    """Why the test chose not to run, or None if it did not choose that."""
    if case.get("status") == "disabled":
        return "disabled"
    # CTest also files a test under <skipped> when it could not start it.
    skipped = case.find("skipped")
    if skipped is None or not skipped.get("message", "").startswith("SKIP_"):
        return None
    stated = re.search(r"(?:SKIPPED|pitfalls): *(\S.*)", case.findtext("system-out", ""))
    return stated[1].strip() if stated else "no reason given"


def main(report: str, left_out: int) -> int:
    passed = failed = 0
    skips: Counter[str] = Counter()
    for case in ElementTree.parse(report).iter("testcase"):
        if reason := skip_reason(case):
            skips[reason] += 1
        elif case.get("status") == "run":
            passed += 1
        else:
            failed += 1

    print()
    if skips:
        print("Skipped:")
        for reason, count in skips.most_common():
            print(f"{count:6}  {reason}")
    if left_out:
        print(f"Left out: {left_out} more, which `scripts/test --all` runs.")
    if passed + failed == 0:
        print("No test ran, so nothing was checked.")
    print(f"{passed} passed, {failed} failed, {sum(skips.values())} skipped")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
