"""Isotropic rules treat a neighbourhood alike however it is turned or flipped.

In Alan Hensel's notation, letters after a count say how the neighbours must be arranged:

    O O .        O . O        . . .
    . ? . 2a     . ? . 2c     O ? O 2i
    . . .        . . .        . . .

`B2ac` allows only the first two, and `B2-a` allows every arrangement of two but the first. This
module also reads the rules with no letters that `life_like` leaves: those with B0, and those that
count only von Neumann's four neighbours (`B1/S1V`) or six hexagonal ones (`B2/S34H`).
"""

import re

from gol.domain.errors import GolError
from gol.domain.rules.birth_survival import split_birth_survival
from gol.domain.rules.life_like import parse_life_like
from gol.domain.rules.rule import Rule
from gol.domain.rules.symmetry import SQUARE_SYMMETRIES
from gol.domain.rules.tables import (
    CENTRE,
    COMPASS,
    HEXAGONAL,
    MOORE,
    VON_NEUMANN,
    table_rule,
    turned,
)

_COUNTED_CELLS = {"": MOORE, "h": HEXAGONAL, "v": VON_NEUMANN}

# For each count, this gives one arrangement of each letter. With 5, 6 or 7 neighbours, a letter
# names the arrangement of the 3, 2 or 1 dead ones. The counts 0 and 8 have no letters.
_ARRANGEMENTS = {
    1: {"c": "NW", "e": "N"},
    2: {"a": "NW N", "c": "NW NE", "e": "N W", "i": "W E", "k": "NW E", "n": "NE SW"},
    3: {
        "a": "NW N W",
        "c": "NW NE SW",
        "e": "N W E",
        "i": "NW N NE",
        "j": "N NE W",
        "k": "N E SW",
        "n": "NW NE W",
        "q": "N NE SW",
        "r": "NW W E",
        "y": "NW E SW",
    },
    4: {
        "a": "NW N NE W",
        "c": "NW NE SW SE",
        "e": "N W E S",
        "i": "NW NE W E",
        "j": "N W E SW",
        "k": "NW N E SW",
        "n": "NW N NE SW",
        "q": "N NE E SW",
        "r": "NW N W E",
        "t": "NW W E SW",
        "w": "N NE W SW",
        "y": "NW NE E SW",
        "z": "NE W E SW",
    },
}
_NO_LETTER = ""  # This stands for the only arrangement of 0 neighbours, and of 8.

_Half = dict[int, set[str]]
"""The birth or the survival half of a rule holds, for each count, the letters that it allows."""


def parse_isotropic(spelling: str) -> Rule | None:
    """Return the rule, or None if the spelling is not in the B/S notation.

    Letters that add up to a Life-like rule, as in `B3/S2aceikn3`, give that Life-like rule.
    """
    parts = split_birth_survival(spelling)
    if not parts:
        return None
    counted = _COUNTED_CELLS[parts.neighborhood]
    birth, survival = _read_half(parts.birth, counted), _read_half(parts.survival, counted)
    canonical = f"B{_spell_half(birth)}/S{_spell_half(survival)}{parts.neighborhood.upper()}"
    if life_like := parse_life_like(canonical):
        return life_like
    letter_of = _letter_of_each_arrangement()

    def next_state(neighborhood: int) -> bool:
        half = survival if neighborhood & CENTRE else birth
        neighbors = neighborhood & counted
        return letter_of[neighbors] in half.get(neighbors.bit_count(), ())

    return table_rule(canonical, next_state)


def _read_half(text: str, counted: int) -> _Half:
    """Read a half such as `2-a3`, for a rule that counts the cells in the mask `counted`."""
    half: _Half = {}
    for digit, letters in re.findall(r"([0-9])([^0-9]*)", text):
        count = int(digit)
        if count > counted.bit_count():
            raise GolError(f"a cell has only {counted.bit_count()} neighbours, not {count}")
        if letters and counted != MOORE:
            raise GolError("letters go only with all eight neighbours, not with V or H")
        if allowed := _allowed_letters(count, letters):
            half.setdefault(count, set()).update(allowed)
    return half


def _allowed_letters(count: int, letters: str) -> set[str]:
    """Return the letters that a count allows, as in `2ac`, `2-a` or a bare `2`."""
    every, named = _letters_for(count), set(letters.removeprefix("-"))
    if unknown := named - every:
        known = " ".join(sorted(every)) or "none"
        raise GolError(f"no such letter as {min(unknown)} after {count}, which has {known}")
    if not letters or letters.startswith("-"):
        return every - named
    return named


def _spell_half(half: _Half) -> str:
    """Spell each count's letters the shorter way, and without a minus if the two ways tie."""
    text = ""
    for count, letters in sorted(half.items()):
        text += str(count)
        if missing := _letters_for(count) - letters:
            plain, negated = "".join(sorted(letters)), "-" + "".join(sorted(missing))
            text += plain if len(plain) <= len(negated) else negated
    return text


def _letters_for(count: int) -> set[str]:
    """Return the letter of every arrangement of this many neighbours."""
    return set(_ARRANGEMENTS.get(min(count, 8 - count), [_NO_LETTER]))


def _letter_of_each_arrangement() -> dict[int, str]:
    """Return the letter of each of the 256 arrangements of the eight neighbours."""
    letter_of = {0: _NO_LETTER, MOORE: _NO_LETTER}
    for count, examples in _ARRANGEMENTS.items():
        for letter, places in examples.items():
            example = sum(COMPASS[place] for place in places.split())
            for symmetry in SQUARE_SYMMETRIES:
                arrangement = turned(example, symmetry)
                letter_of[arrangement] = letter
                if count < 4:
                    letter_of[arrangement ^ MOORE] = letter
    return letter_of
