"""Spelling the two-state rules that are not Life-like: isotropic, V, H, B0, MAP and Wolfram."""

import re

from gol.domain.errors import GolError
from gol.domain.rules.life_like import LifeLikeRule
from gol.domain.rules.rule import Rule
from gol.domain.rules.tables import (
    BITS,
    CENTRE,
    HEXAGONAL,
    MOORE,
    SQUARE_SYMMETRIES,
    VON_NEUMANN,
    TableRule,
    table_rule,
    turned,
)

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_COUNTED = {"": MOORE, "h": HEXAGONAL, "v": VON_NEUMANN}
_COMPASS = dict(zip(["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"], BITS.values(), strict=True))
# For each length of a MAP, its cells from the highest bit. Golly reads a hexagonal one from below.
_MAP_CELLS = {86: "NW N NE W C E SW S SE", 22: "S SE W C E NW N", 6: "N W C E S"}
# Alan Hensel's letters. For 5, 6 and 7 a letter is the complement of that letter at 3, 2 and 1.
_LETTERS = {
    1: "c NW; e N",
    2: "a NW N; c NW NE; e N W; i W E; k NW E; n NE SW",
    3: "a NW N W; c NW NE SW; e N W E; i NW N NE; j N NE W; k N E SW; n NW NE W; q N NE SW; "
    "r NW W E; y NW E SW",
    4: "a NW N NE W; c NW NE SW SE; e N W E S; i NW NE W E; j N W E SW; k NW N E SW; "
    "n NW N NE SW; q N NE E SW; r NW N W E; t NW W E SW; w N NE W SW; y NW NE E SW; z NE W E SW",
}

_Half = dict[int, set[str]]
"""The letters that are allowed for each count. A count that has no letters has the empty one."""


def map_rule(characters: str) -> TableRule:
    characters = characters.removesuffix("==")
    if stray := re.search(r"[^A-Za-z0-9+/]", characters):
        raise GolError(f"{stray[0]!r} is no base64 character")
    if len(characters) not in _MAP_CELLS:
        raise GolError(f"MAP takes 86, 22 or 6 characters, not {len(characters)}")
    outcomes = "".join(f"{_BASE64.index(char):06b}" for char in characters)
    cells = [_COMPASS[place] for place in reversed(_MAP_CELLS[len(characters)].split())]

    def next_state(n: int) -> bool:
        return outcomes[sum(1 << place for place, cell in enumerate(cells) if n & cell)] == "1"

    return table_rule(f"MAP{characters}", next_state)


def wolfram_rule(number: int) -> TableRule:
    """A live cell stays, and a dead one is born from the three above it."""
    if number % 2 or number > 254:
        raise GolError("the number after W must be even, from 0 to 254")
    return table_rule(f"W{number}", lambda n: n & CENTRE or number >> (n >> 6) & 1)


def lettered_rule(birth: str, survival: str, neighborhood: str) -> Rule:
    """`neighborhood` is "v", "h" or nothing. Letters that add up to a Life-like rule give that."""
    counted = _COUNTED[neighborhood]
    halves = _read_half(birth, counted), _read_half(survival, counted)
    spelling = "B{}/S{}".format(*map(_spell_half, halves))
    if not (neighborhood or 0 in halves[0] or re.search("[a-z]", spelling)):
        return LifeLikeRule(*map(frozenset, halves))
    letters = _letter_of_each_arrangement()

    def next_state(n: int) -> bool:
        allowed = halves[bool(n & CENTRE)].get((n & counted).bit_count(), set())
        return letters[n & counted] in allowed

    return table_rule(spelling + neighborhood.upper(), next_state)


def _read_half(text: str, counted: int) -> _Half:
    half: _Half = {}
    for digit, letters in re.findall(r"([0-9])([^0-9]*)", text):
        count, chosen = int(digit), set(letters.removeprefix("-"))
        if count > counted.bit_count():
            raise GolError(f"a cell has only {counted.bit_count()} neighbours, not {count}")
        if letters and counted != MOORE:
            raise GolError("letters go only with all eight neighbours, not with V or H")
        if unknown := chosen - _letters_for(count):
            known = " ".join(sorted(_letters_for(count))) or "none"
            raise GolError(f"no such letter as {min(unknown)} after {count}, which has {known}")
        if not letters or letters[0] == "-":
            chosen = _letters_for(count) - chosen
        half[count] = half.get(count, set()) | chosen
    return {count: letters for count, letters in half.items() if letters}


def _spell_half(half: _Half) -> str:
    """The shorter way, and without a minus if they tie."""
    text = ""
    for count, letters in sorted(half.items()):
        missing = "".join(sorted(_letters_for(count) - letters))
        text += str(count) + (missing and min("".join(sorted(letters)), f"-{missing}", key=len))
    return text


def _letters_for(count: int) -> set[str]:
    return {entry[:1] for entry in _LETTERS.get(min(count, 8 - count), "").split("; ")}


def _letter_of_each_arrangement() -> dict[int, str]:
    letters = {0: "", MOORE: ""}
    for count, entries in _LETTERS.items():
        for letter, *places in map(str.split, entries.split(";")):
            for symmetry in SQUARE_SYMMETRIES:
                arrangement = turned(sum(_COMPASS[place] for place in places), symmetry)
                letters[arrangement] = letter
                if count < 4:
                    letters[arrangement ^ MOORE] = letter
    return letters
