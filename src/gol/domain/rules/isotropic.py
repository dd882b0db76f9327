"""Isotropic rules, which treat a neighbourhood alike however it is turned or flipped.

Letters after a count say how the neighbours must be arranged: `B2ac` allows only two of the
arrangements of two neighbours, and `B2-a` allows all but one. Some of Alan Hensel's letters:

    O O .        O . O        . . .
    . ? . 2a     . ? . 2c     O ? O 2i
    . . .        . . .        . . .

The six neighbours of the hexagonal grid have the letters o, m and p (ortho, meta and para):

     O O          O .          . .
    . ? . 2o     . ? O 2m     O ? O 2p
     . .          . .          . .

A letter stands for every rotation and reflection of its arrangement. If more than half of the
neighbours are alive, the letter is that of the dead ones.

The parser also takes the rules without letters that `life_like` leaves: those with B0, and those
that count von Neumann's four neighbours (`B1/S1V`) or six hexagonal ones (`B2/S34H`).
"""

import re

from attrs import frozen

from gol.domain.errors import GolError
from gol.domain.rules.life_like import parse_life_like, split_birth_survival
from gol.domain.rules.map_rule import spell_hexagonal_map
from gol.domain.rules.rule import BitRule
from gol.domain.rules.symmetry import HEXAGONAL_SYMMETRIES, SQUARE_SYMMETRIES, Symmetry
from gol.domain.rules.tables import (
    CENTRE,
    COMPASS,
    HEXAGONAL,
    MOORE,
    VON_NEUMANN,
    NextState,
    table_rule,
    turned,
)

# For each count, one arrangement of each letter, in the order of canonical spelling.
_MOORE_EXAMPLES = {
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
_HEXAGONAL_EXAMPLES = {
    2: {"o": "N E", "m": "N SE", "p": "N S"},
    3: {"o": "N E SE", "m": "N E S", "p": "N SE W"},
}

NO_LETTER = ""
"""The letter of every arrangement of a count that has no letters."""


@frozen
class Lettering:
    """The cells that a rule counts, and the names of their arrangements."""

    counted: int
    """The mask that picks the neighbours out of a neighbourhood."""
    symmetries: tuple[Symmetry, ...]
    examples: dict[int, dict[str, str]]

    @property
    def most_neighbors(self) -> int:
        return self.counted.bit_count()

    def letters_for(self, count: int) -> list[str]:
        """Return the letter of every arrangement of this many neighbours, in canonical order."""
        return list(self.examples.get(min(count, self.most_neighbors - count), [NO_LETTER]))

    def letter_of_each_arrangement(self) -> dict[int, str]:
        letter_of = {}
        for count, examples in self.examples.items():
            for letter, places in examples.items():
                example = sum(COMPASS[place] for place in places.split())
                for symmetry in self.symmetries:
                    arrangement = turned(example, symmetry)
                    letter_of[arrangement] = letter
                    if 2 * count < self.most_neighbors:
                        letter_of[arrangement ^ self.counted] = letter
        return letter_of


LETTERINGS = {
    "": Lettering(MOORE, SQUARE_SYMMETRIES, _MOORE_EXAMPLES),
    "h": Lettering(HEXAGONAL, HEXAGONAL_SYMMETRIES, _HEXAGONAL_EXAMPLES),
    "v": Lettering(VON_NEUMANN, SQUARE_SYMMETRIES, {}),
}
"""By the letter that ends a rule and chooses its neighbours."""


_Half = dict[int, set[str]]
"""The letters that the birth or the survival half of a rule allows for each count."""


def parse_isotropic(spelling: str) -> BitRule | None:
    """Return the rule, or None if the spelling is not in the B/S notation.

    Letters that add up to a Life-like rule, as in `B3/S2aceikn3`, give that Life-like rule.
    """
    parts = split_birth_survival(spelling)
    if not parts:
        return None
    lettering = LETTERINGS[parts.neighborhood]
    birth, survival = _read_half(parts.birth, lettering), _read_half(parts.survival, lettering)
    halves = f"B{_spell_half(birth, lettering)}/S{_spell_half(survival, lettering)}"
    canonical = halves + parts.neighborhood.upper()
    if life_like := parse_life_like(canonical):
        return life_like
    return table_rule(canonical, _next_state(birth, survival, lettering))


def hexagonal_letters_as_map(spelling: str) -> str | None:
    """Return the MAP spelling of a hexagonal rule with letters, or None for any other rule."""
    parts = split_birth_survival(spelling)
    if not parts or parts.neighborhood != "h":
        return None
    if not any(map(str.isalpha, parts.birth + parts.survival)):
        return None
    lettering = LETTERINGS["h"]
    birth, survival = _read_half(parts.birth, lettering), _read_half(parts.survival, lettering)
    return spell_hexagonal_map(_next_state(birth, survival, lettering))


def _next_state(birth: _Half, survival: _Half, lettering: Lettering) -> NextState:
    letter_of = lettering.letter_of_each_arrangement()

    def next_state(neighborhood: int) -> bool:
        half = survival if neighborhood & CENTRE else birth
        neighbors = neighborhood & lettering.counted
        return letter_of.get(neighbors, NO_LETTER) in half.get(neighbors.bit_count(), ())

    return next_state


def _read_half(text: str, lettering: Lettering) -> _Half:
    """Read a half such as `2-a3`.

    A count that is given again is read as in Golly. Its letters are added, or taken away after a
    minus, and with no letters it changes nothing. So `3-a3-c` is `3-ac`, and `3a3` is `3a`.
    """
    half: _Half = {}
    for digit, minus, letters in re.findall(r"([0-9])(-?)([^0-9]*)", text):
        count = int(digit)
        _check(count, letters, lettering)
        if count not in half:
            half[count] = set(lettering.letters_for(count)) if minus or not letters else set()
        if minus:
            half[count] -= set(letters)
        else:
            half[count] |= set(letters)
    return {count: allowed for count, allowed in half.items() if allowed}


def _check(count: int, letters: str, lettering: Lettering) -> None:
    """Refuse a count that is too large, or a letter that cannot follow it."""
    if count > lettering.most_neighbors:
        raise GolError(f"a cell has only {lettering.most_neighbors} neighbours, not {count}")
    if letters and not lettering.examples:
        raise GolError("letters go only with eight neighbours or with H, not with V")
    every = lettering.letters_for(count)
    if unknown := set(letters) - set(every):
        known = " ".join(every) or "none"
        raise GolError(f"no such letter as {min(unknown)} after {count}, which has {known}")


def _spell_half(half: _Half, lettering: Lettering) -> str:
    """Spell each count's letters the shorter way, and without a minus if the two ways tie."""
    text = ""
    for count, allowed in sorted(half.items()):
        text += str(count)
        every = lettering.letters_for(count)
        if missing := "".join(letter for letter in every if letter not in allowed):
            plain = "".join(letter for letter in every if letter in allowed)
            text += min(plain, f"-{missing}", key=len)
    return text
