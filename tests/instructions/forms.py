"""Reads forms.txt, and expands each line into the forms that it stands for."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TABLE = Path(__file__).with_name("forms.txt")
CHOICE = re.compile(r"<(?:([A-Z]):)?([\w.,!-]*)>")


@dataclass(frozen=True)
class Form:
    code: str
    results: tuple[str, ...]
    operands: tuple[str, ...]
    tolerance: str

    @property
    def name(self) -> str:
        return f"{self.code} | {' '.join(self.results)} <- {' '.join(self.operands)}"


def expand(line: str, lists: dict[str, list[str]]) -> Iterator[str]:
    choices = CHOICE.findall(line)
    options = [
        [option for word in words.split(",") for option in lists.get(word, [word])]
        for _, words in choices
    ]
    for picks in itertools.product(*options):
        text = line
        for (variable, _), pick in zip(choices, picks):
            text = CHOICE.sub(pick, text, count=1)
            if variable:
                text = text.replace(f"${variable}", pick)
        yield text


def read_forms() -> list[Form]:
    lists: dict[str, list[str]] = {}
    forms = []
    for line in TABLE.read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        if " = " in line:
            name, words = line.split(" = ")
            lists[name] = words.split(",")
            continue
        for text in expand(line, lists):
            code, types, *tolerance = text.split(" | ")
            results, operands = (tuple(side.split()) for side in types.split(" <- "))
            forms.append(Form(code, results, operands, "".join(tolerance)))
    return forms
