"""Reads and writes answers.txt, which holds what a GPU computed for each form."""

from __future__ import annotations

import base64
import struct
import zlib
from pathlib import Path

from forms import Form
from operands import cases

FIXTURE = Path(__file__).with_name("answers.txt")
HEADING = "# format 1, recorded on "


def key(form: Form) -> str:
    """Changes with the form and with its operands, so that stale answers are never used."""
    return f"{form.name}\t{zlib.crc32(repr(cases(form.operands)).encode()):08x}"


def write_answers(device: str, answers: dict[Form, list[int]]) -> None:
    lines = [HEADING + device]
    for form, values in answers.items():
        packed = zlib.compress(struct.pack(f"<{len(values)}Q", *values), 9)
        lines.append(f"{key(form)}\t{base64.b85encode(packed).decode()}")
    FIXTURE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def read_answers() -> dict[str, list[int]]:
    heading, *lines = FIXTURE.read_text(encoding="utf-8").splitlines()
    if not heading.startswith(HEADING):
        raise SystemExit(f"{FIXTURE} is not in format 1")
    answers = {}
    for line in lines:
        name, _, text = line.rpartition("\t")
        packed = zlib.decompress(base64.b85decode(text))
        answers[name] = list(struct.unpack(f"<{len(packed) // 8}Q", packed))
    return answers
