"""Isotropic rules treat a neighbourhood alike however it is turned or flipped.

Letters after a count say how the neighbours must be arranged, and `letters.py` defines them.
`B2ac` allows only two of the arrangements of two neighbours, and `B2-a` allows all but one. This
module also reads the rules with no letters that `life_like` leaves: those with B0, and those that
count only von Neumann's four neighbours (`B1/S1V`) or six hexagonal ones (`B2/S34H`).
"""

import re

from gol.domain.errors import GolError
from gol.domain.rules.birth_survival import split_birth_survival
from gol.domain.rules.letters import LETTERINGS, NO_LETTER, Lettering
from gol.domain.rules.life_like import parse_life_like
from gol.domain.rules.map_rule import spell_hexagonal_map
from gol.domain.rules.rule import BitRule
from gol.domain.rules.tables import CENTRE, NextState, table_rule

_Half = dict[int, set[str]]
"""The birth or the survival half of a rule holds, for each count, the letters that it allows."""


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
    lettering = LETTERINGS[parts.neighborhood]
    birth, survival = _read_half(parts.birth, lettering), _read_half(parts.survival, lettering)
    return spell_hexagonal_map(_next_state(birth, survival, lettering))


def _next_state(birth: _Half, survival: _Half, lettering: Lettering) -> NextState:
    """Return the function that says what a neighbourhood's centre becomes under this rule."""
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
