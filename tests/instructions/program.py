"""Writes the CUDA program that holds every form, and puts questions to it once it is built."""

from __future__ import annotations

import re
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Union

from formats import width
from forms import Form
from operands import cases

HARNESS = Path(__file__).with_name("harness.cu")
PLACES = ("generic", "global", "shared", "local")
RESULTS = struct.Struct("<2Q")

# A form's results, case after case; or what the program said when it stopped there.
Outcome = Union[list[int], str]


def register(kind: str) -> tuple[str, str]:
    """The asm constraint and the C++ type that carry a value of this type."""
    if width(kind) == 64:
        return "l", "Bits"
    return ("h", "unsigned short") if width(kind) in (8, 16) else ("r", "unsigned")


def statement(form: Form) -> str:
    if form.code.startswith("__"):
        return f"const unsigned a = in.a, b = in.b; (void)b; return {{{form.code}, 0}};"
    results, operands = dict(zip("xy", form.results)), dict(zip("abcd", form.operands))
    places = [place for place in PLACES if f"%{place}" in form.code]
    names = {name: f"%{index}" for index, name in enumerate([*results, *operands, *places])}
    before = after = ""
    # No constraint carries a predicate, so each travels as an integer.
    for name, kind in {**results, **operands}.items():
        if kind == "pred":
            before += f".reg .pred p{name}; "
            if name in operands:
                before += f"setp.ne.u32 p{name}, {names[name]}, 0; "
            else:
                after += f"selp.u32 {names[name]}, 1, 0, p{name}; "
            names[name] = f"p{name}"
    code = re.sub(r"%(\w+)", lambda match: names.get(match[1], "%" + match[0]), form.code)
    variables = "".join(f"{register(kind)[1]} {name}; " for name, kind in results.items())
    outputs = [f'"={register(kind)[0]}"({name})' for name, kind in results.items()]
    inputs = [
        '"{}"(({})in.{})'.format(*register(kind), name) for name, kind in operands.items()
    ] + [f'"l"(places.{place})' for place in places]
    return (
        f'{variables}asm volatile("{{ {before}{code}; {after}}}" : {", ".join(outputs)} : '
        f'{", ".join(inputs)} : "memory"); return {{x, {"y" if "y" in results else 0}}};'
    )


def source(forms: list[Form]) -> str:
    # Compilers take far longer over one huge function than over many small ones.
    group = 32
    text = HARNESS.read_text(encoding="utf-8")
    signature = "(int form, Operands in, Places places) {\n"
    dispatch = f"__device__ Results evaluate{signature}  switch (form / {group}) {{\n"
    end = "  }\n  __trap();\n  return {};\n}\n"
    for first in range(0, len(forms), group):
        text += f"__device__ __noinline__ Results from_{first}{signature}  switch (form) {{\n"
        for number, form in enumerate(forms[first : first + group], first):
            text += f"    case {number}: {{ {statement(form)} }}\n"
        text += end
        dispatch += f"    case {first // group}: return from_{first}(form, in, places);\n"
    return text + dispatch + end


def request(number: int, form: Form) -> bytes:
    rows = cases(form.operands)
    unused = (0,) * (4 - len(form.operands))
    packed = (struct.pack("<4Q", *row, *unused) for row in rows)
    return struct.pack("<iI", number, len(rows)) + b"".join(packed)


def ask(program: Path, forms: dict[int, Form]) -> Iterator[tuple[Form, Outcome]]:
    """Runs the numbered forms. If one stops the program, the rest run in a fresh process."""
    pending = [(form, request(number, form)) for number, form in forms.items()]
    while pending:
        questions = b"".join(question for _, question in pending)
        run = subprocess.run([program.resolve()], input=questions, capture_output=True)
        complaint = f"exit status {run.returncode}: {run.stderr.decode(errors='replace').strip()}"
        position = 0
        while pending:
            form, _ = pending.pop(0)
            size = len(cases(form.operands)) * RESULTS.size
            answer = run.stdout[position : position + size]
            position += size
            if len(answer) < size:
                yield form, complaint
                break
            rows = RESULTS.iter_unpack(answer)
            yield form, [value for row in rows for value in row[: len(form.results)]]
        else:
            if run.returncode != 0 or run.stderr:
                yield Form("the program as a whole", (), (), ""), complaint
