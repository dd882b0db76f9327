"""A letter after a count of neighbours says how those neighbours are arranged.

These are some of Alan Hensel's letters, for the eight neighbours of the square grid:

    O O .        O . O        . . .
    . ? . 2a     . ? . 2c     O ? O 2i
    . . .        . . .        . . .

The six neighbours of the hexagonal grid have the letters o, m and p (ortho, meta and para):

     O O          O .          . .
    . ? . 2o     . ? O 2m     O ? O 2p
     . .          . .          . .

A letter stands for every rotation and reflection of its arrangement. If more than half of the
neighbours are alive, the letter is that of the dead ones.
"""

from attrs import frozen

from gol.domain.rules.symmetry import HEXAGONAL_SYMMETRIES, SQUARE_SYMMETRIES, Symmetry
from gol.domain.rules.tables import COMPASS, HEXAGONAL, MOORE, VON_NEUMANN, turned

# For each count, these give one arrangement of each letter, in the order of canonical spelling.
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
"""This stands for all the arrangements of a count that has no letters."""


@frozen
class Lettering:
    """A `Lettering` says which cells a rule counts, and how their arrangements are named."""

    counted: int
    """This mask picks the neighbours out of a neighbourhood."""
    symmetries: tuple[Symmetry, ...]
    examples: dict[int, dict[str, str]]

    @property
    def most_neighbors(self) -> int:
        return self.counted.bit_count()

    def letters_for(self, count: int) -> list[str]:
        """Return the letter of every arrangement of this many neighbours, in canonical order."""
        return list(self.examples.get(min(count, self.most_neighbors - count), [NO_LETTER]))

    def letter_of_each_arrangement(self) -> dict[int, str]:
        """Return the letter of each arrangement of neighbours that has one."""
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
"""The key is the letter that ends a rule and chooses its neighbours."""
