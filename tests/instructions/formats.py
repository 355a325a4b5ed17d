"""The layouts of PTX's types, and when two values of a type count as the same answer."""

from __future__ import annotations

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Float:
    exponent_bits: int
    fraction_bits: int

    @property
    def bias(self) -> int:
        return (1 << self.exponent_bits - 1) - 1

    @property
    def sign(self) -> int:
        return 1 << self.exponent_bits + self.fraction_bits

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction_bits)

    def power(self, exponent: int) -> int:
        """The bits of 2 ** exponent, which must be a normal number."""
        return exponent + self.bias << self.fraction_bits

    def ulp(self, bits: int) -> float:
        exponent = max(bits % self.sign >> self.fraction_bits, 1)
        return math.ldexp(1, exponent - self.bias - self.fraction_bits)

    def value(self, bits: int) -> float:
        size = bits % self.sign
        if size > self.infinity:
            return math.nan
        leading = 1 << self.fraction_bits
        digits = size if size < leading else size % leading + leading
        magnitude = math.inf if size == self.infinity else digits * self.ulp(bits)
        return -magnitude if bits & self.sign else magnitude


FLOATS = {"f16": Float(5, 10), "bf16": Float(8, 7), "f32": Float(8, 23), "f64": Float(11, 52)}


def unpack(kind: str) -> tuple[str, int]:
    """The element type and count: ("f16", 2) for f16x2, and ("u32", 1) for u32:count."""
    element, _, count = kind.partition(":")[0].partition("x")
    return element, int(count or 1)


def width(kind: str) -> int:
    element, count = unpack(kind)
    return 1 if element == "pred" else int(element.lstrip("bfsu")) * count


def elements(kind: str, bits: int) -> list[int]:
    element, count = unpack(kind)
    size = width(element)
    return [(bits >> size * index) % (1 << size) for index in range(count)]


def describe(kind: str, bits: int) -> str:
    layout = FLOATS.get(unpack(kind)[0])
    if layout is None:
        return hex(bits)
    values = ", ".join(f"{layout.value(part):.9g}" for part in elements(kind, bits))
    return f"{bits:#x} ({values})"


def floats_agree(element: str, tolerance: str, wanted: int, got: int) -> bool:
    layout = FLOATS[element]
    target, value = layout.value(wanted), layout.value(got)
    if wanted == got:
        return True
    if math.isnan(target):
        return math.isnan(value) and (element == "f64" or tolerance != "")
    if tolerance in ("", "any-nan") or math.isinf(target):
        return False
    bounds = []
    for term in tolerance.split():
        measure, amount = term.split("=")
        if measure == "ulp":
            bounds.append(float(amount) * layout.ulp(wanted))
        else:
            bounds.append(2 ** float(amount) * {"absolute": 1, "relative": abs(target)}[measure])
    # The bound is the GPU's distance from the true value, which the other side must still round.
    return abs(value - target) <= max(bounds) + layout.ulp(wanted)


def agree(kind: str, tolerance: str, wanted: int, got: int) -> bool:
    element = unpack(kind)[0]
    if wanted == got or element not in FLOATS:
        return wanted == got
    pairs = zip(elements(kind, wanted), elements(kind, got))
    return all(floats_agree(element, tolerance, *pair) for pair in pairs)
