"""Chooses the operands of each case: edge values first, then seeded random ones.

They depend on the operand types alone. After a change here, answers.txt must be recorded again.
"""

from __future__ import annotations

import itertools
from functools import cache
from random import Random

from formats import FLOATS, Float, unpack, width

WARP = 32
CORE = 10


def below(random: Random, limit: int) -> int:
    # Python promises the same sequence in every version only for random().
    return (int(random.random() * 2**32) << 32 | int(random.random() * 2**32)) % limit


def pick(random: Random, values: list[int]) -> int:
    return values[below(random, len(values))]


def integer_edges(bits: int) -> list[int]:
    top = 1 << bits - 1
    values = [0, 1, -1, top, top - 1, 2, -2, top + 1, 7, 1 << bits // 2]
    for power in (7, 8, 15, 16, 23, 24, 31, 32):
        values += [2**power - 1, 2**power, -(2**power), -(2**power) - 1]
    # Halfway between two numbers of each floating-point type, and just past halfway.
    for digits in (8, 11, 24, 53):
        values += [2**digits + 1, 2**digits + 3, -(2**digits) - 3]
        values.append(2 ** (bits - 2) + (2 ** (bits - 2) >> digits) + 1)
    return [value % (1 << bits) for value in [*values, 65519, 65520]]


def float_edges(layout: Float) -> list[int]:
    one, sign, infinity = layout.power(0), layout.sign, layout.infinity
    normal = 1 << layout.fraction_bits
    core = [0, sign, one, sign | one + 1, infinity, sign | infinity, infinity | normal >> 1]
    core += [infinity - 1, normal, sign | normal - 1]
    sizes = [1, 3, normal - 1, normal + 1, one - 1, one + 1, infinity - 1, infinity + 1, sign - 1]
    sizes += [layout.power(-1), one + normal // 2, layout.power(1) + normal // 4]
    sizes.append(layout.power(-layout.fraction_bits - 1))
    # Where the integer types end.
    for power in (7, 8, 15, 16, 31, 32, 63, 64):
        if power <= layout.bias:
            sizes += [layout.power(power), layout.power(power) - 1]
    # Ties in each narrower type (10 bits is also tf32), and where it overflows and underflows.
    for narrow in FLOATS.values():
        if narrow.fraction_bits < layout.fraction_bits and narrow.bias <= layout.bias:
            half = normal >> narrow.fraction_bits + 1
            sizes += [one + half, one + half + 1, one + 3 * half]
            sizes.append(layout.power(narrow.bias + 1) - half)
            if narrow.bias < layout.bias:
                vanishes = layout.power(-narrow.bias - narrow.fraction_bits)
                sizes += [vanishes, vanishes + 1, layout.power(1 - narrow.bias) - half]
    return core + [size | negative for size in sizes for negative in (0, sign)]


def in_domain(kind: str, bits: int) -> bool:
    element, _, domain = kind.partition(":")
    if ".." not in domain:
        return domain != "nonzero" or bits != 0
    low, high = map(float, domain.split(".."))
    if element in FLOATS:
        return low <= FLOATS[element].value(bits) <= high
    size = width(element)
    return low <= bits - (bits >> size - 1 << size if element[0] == "s" else 0) <= high


@cache
def edges(kind: str) -> list[int]:
    """The values most likely to go wrong. The first CORE of them are tried in all pairs."""
    element, count = unpack(kind)
    size = width(element)
    if kind.endswith(":count"):
        values = [0, 1, 15, 16, 31, 32, 33, 63, 64, 2**32 - 1, 7, 17, 65, 255, 256, 257, 2**16]
    elif element == "pred":
        values = [0, 1]
    else:
        values = float_edges(FLOATS[element]) if element in FLOATS else integer_edges(size)
    values = [value for value in dict.fromkeys(values) if in_domain(kind, value)]
    return [
        sum(values[(index + 3 * part) % len(values)] << size * part for part in range(count))
        for index in range(len(values))
    ]


def random_float(random: Random, layout: Float) -> int:
    spread = min(pick(random, [2, 2, 9, 40, layout.bias]), layout.bias)
    exponent = below(random, 2 * spread + 1) - spread
    # Short fractions make exact results and ties common.
    zeros = pick(random, [0, below(random, layout.fraction_bits)])
    fraction = below(random, 1 << layout.fraction_bits) >> zeros << zeros
    return layout.power(exponent) | fraction | pick(random, [0, layout.sign])


def random_value(random: Random, kind: str) -> int:
    element, count = unpack(kind)
    size = width(element)
    domain = kind.partition(":")[2]
    if count > 1:
        return sum(mixed_value(random, element) << size * part for part in range(count))
    if domain == "count":
        return below(random, 70)
    if ".." in domain and element not in FLOATS:
        low, high = map(int, domain.split(".."))
        return (low + below(random, high - low + 1)) % (1 << size)
    while True:
        if element in FLOATS:
            value = random_float(random, FLOATS[element])
        else:
            value = below(random, 1 << size) >> pick(random, [0, below(random, size)])
            value ^= pick(random, [0, (1 << size) - 1])
        if in_domain(kind, value):
            return value


def mixed_value(random: Random, kind: str) -> int:
    if below(random, 4) == 0 and edges(kind):
        return pick(random, edges(kind))
    return random_value(random, kind)


def in_runs(random: Random, kind: str, count: int) -> list[int]:
    """Values on which whole warps agree, or all but one lane, or only some lanes."""
    column = []
    for warp in range(count // WARP):
        common, other = (1, 0) if kind == "pred" else (random_value(random, kind) for _ in "ab")
        lanes = [other if warp == 1 else common] * WARP
        for _ in range((0, 0, 1, WARP, WARP, WARP)[warp]):
            lanes[below(random, WARP)] = other
        column += lanes
    return column


@cache
def cases(kinds: tuple[str, ...]) -> list[tuple[int, ...]]:
    """A whole number of warps' worth of operands."""
    random = Random(" ".join(kinds))
    count = WARP * (4 if len(kinds) == 1 else 6)
    if len(kinds) == 1:
        rows = [[value] for value in edges(kinds[0])]
    else:
        pairs = itertools.product(*(edges(kind)[:CORE] for kind in kinds[:2]))
        rows = [[*pair, *(mixed_value(random, kind) for kind in kinds[2:])] for pair in pairs]
    count = max(count, (len(rows) // WARP + 2) * WARP)
    while len(rows) < count:
        choose = random_value if len(kinds) == 1 else mixed_value
        rows.append([choose(random, kind) for kind in kinds])
    columns = [
        in_runs(random, kind, count) if kind == "pred" or kind.endswith(":runs") else column
        for kind, column in zip(kinds, map(list, zip(*rows)))
    ]
    return list(zip(*columns))
