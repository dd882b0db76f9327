"""Random rules of every family, and random grids of every kind, as they are spelled."""

import base64
import random

_LETTERS = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""]
FAMILIES = [
    "life-like",
    "isotropic",
    "V",
    "H",
    "MAP",
    "MAP H",
    "MAP V",
    "W",
    "B0",
    "B0 isotropic",
    "B0 V",
    "B0 H",
    "B0 MAP",
]
_SLOW_TO_SYNTHESISE = {"isotropic", "MAP", "B0 isotropic", "B0 MAP"}
GRIDS = [
    "",
    "P{w},{h}",
    "T{w},{h}",
    "T0,{h}",
    "T{w},0",
    "P0,{h}",
    "P{w},0",
    "T{w}{s:+},{h}",
    "T{w},{h}{s:+}",
    "K{w}*,{h}",
    "K{w},{h}*",
    "K{w}*+1,{h}",
    "K{w},{h}*+1",
    "C{w},{h}",
    "S{w}",
]


def random_rule(dice, family):
    b0, kind = family.startswith("B0"), family.split()[-1]
    if family == "W":
        return f"W{2 * dice.randrange(128)}"
    if "MAP" in family:
        data = bytearray(dice.randbytes({"H": 16, "V": 4}.get(kind, 64)))
        data[0] = data[0] & 0x7F | b0 << 7
        return "MAP" + base64.b64encode(data).decode()
    most = {"H": 6, "V": 4}.get(kind, 8)

    def half(first):
        counts = [n for n in range(first, most + 1) if dice.random() < 0.4]
        return "".join(f"{n}{letters(n) if kind == 'isotropic' else ''}" for n in counts)

    def letters(count):
        chosen = "".join(letter for letter in _LETTERS[count] if dice.random() < 0.5)
        return chosen and dice.choice(["", "-"]) + chosen

    return f"B{'0' * b0}{half(1)}/S{half(0)}{kind if most < 8 else ''}"


def rule_for_grid(family, grid):
    """Return the random rule of this family that the tests try on this kind of grid.

    Where a circuit is slow to make, the grids take turns with three rules, and so share circuits.
    """
    number = GRIDS.index(grid)
    if family in _SLOW_TO_SYNTHESISE:
        number %= 3
    return random_rule(random.Random(f"{family}{number}"), family)


def random_suffix(dice, grid, sides=(12, 40)):
    sizes = {"w": dice.randint(*sides), "h": dice.randint(*sides), "s": dice.randint(-9, 9)}
    return grid and ":" + grid.format(**sizes)
