"""Rules whose spelling lists each neighbourhood's outcome: MAP in base64, and Wolfram's `W30`."""

import base64
import re
from functools import partial
from itertools import product

from gol.domain.errors import GolError
from gol.domain.rules.tables import CENTRE, COMPASS, NextState, TableRule, lives, table_rule

# The spelling may be of a wrong length or have a stray character, so that an error can say so.
# In lower case it must look more like a rule, because a name such as "maple" starts the same way.
_LOOKS_LIKE_MAP = r"MAP.{6,}|(?i:map(?:[A-Z0-9+/]{6}|.{20,})(?:==)?)"

# The number of characters says which cells the rule looks at. They are listed from the highest
# bit of an index to the lowest. Golly's QuickLife reads a hexagonal neighbourhood from its bottom
# row up, but its Super algorithm, which runs the History and Super rules, reads from the top down.
_HEXAGONAL_LENGTH = 22
_CELLS_BY_LENGTH = {86: "NW N NE W C E SW S SE", 22: "S SE W C E NW N", 6: "N W C E S"}
_CELLS_BY_LENGTH_IN_SUPER = _CELLS_BY_LENGTH | {_HEXAGONAL_LENGTH: "NW N W C E S SE"}


def parse_map(spelling: str, *, history: bool) -> TableRule | None:
    """Return the rule, or None if the spelling does not look like a MAP rule.

    `history` says that the spelling was followed by History or Super. The rule is spelled anew,
    so that it means the same without that suffix, and its last character has no unused bit set.
    """
    if not re.fullmatch(_LOOKS_LIKE_MAP, spelling):
        return None
    characters = spelling[len("MAP") :].removesuffix("==")
    length = len(characters)
    if stray := re.search(r"[^A-Za-z0-9+/]", characters):
        raise GolError(f"{stray[0]!r} is no base64 character")
    if length not in _CELLS_BY_LENGTH:
        raise GolError(f"MAP takes 86, 22 or 6 characters, not {length}")
    outcomes = "".join(f"{byte:08b}" for byte in base64.b64decode(characters + "=="))
    places = (_CELLS_BY_LENGTH_IN_SUPER if history else _CELLS_BY_LENGTH)[length]
    cells = [COMPASS[place] for place in places.split()]

    def next_state(neighborhood: int) -> bool:
        index = 0
        for cell in cells:
            index = 2 * index + bool(neighborhood & cell)
        return outcomes[index] == "1"

    return table_rule(_spell(next_state, length), next_state)


def migrated_from_b0(spelling: str) -> str | None:
    """Respell a Generations MAP rule that has B0 as the rule that gol 1 ran in its place.

    gol 1 saved files under such spellings, which are now refused. It ran the table for even
    generations (see `table_rule`), which has no B0. Return None for any other spelling.
    """
    match = re.fullmatch(r"(MAP(.{6}|.{22}|.{86}))(/[0-9]{1,3})", spelling)
    base = parse_map(match[1], history=False) if match else None
    if not (match and base and base.has_b0):
        return None
    return _spell(partial(lives, base.tables[0]), len(match[2])) + match[3]


def spell_map(table: int) -> str:
    """Return the MAP spelling of any table."""
    return _spell(lambda neighborhood: lives(table, neighborhood), max(_CELLS_BY_LENGTH))


def spell_hexagonal_map(next_state: NextState, *, history: bool = False) -> str:
    """Return the MAP spelling of a rule that looks only at the six hexagonal neighbours."""
    return _spell(next_state, _HEXAGONAL_LENGTH, history)


def _spell(next_state: NextState, length: int, history: bool = False) -> str:
    places = (_CELLS_BY_LENGTH_IN_SUPER if history else _CELLS_BY_LENGTH)[length]
    choices = [(0, COMPASS[place]) for place in places.split()]
    outcomes = "".join("1" if next_state(sum(cells)) else "0" for cells in product(*choices))
    packed = int(outcomes, 2).to_bytes(len(outcomes) // 8, "big")
    return "MAP" + base64.b64encode(packed).decode().removesuffix("==")


def parse_wolfram(spelling: str) -> TableRule | None:
    """Return the rule, or None if the spelling is not a W and a number.

    Such a rule runs a one-dimensional automaton down the grid. A live cell stays alive. A dead one
    reads the three cells above it as a number, and is born if that bit of the rule's number is set.
    """
    if not re.fullmatch(r"[Ww][0-9]+", spelling):
        return None
    number = int(spelling[1:])
    if number % 2 or number > 254:  # An odd rule would bring all of empty space to life.
        raise GolError("the number after W must be even, from 0 to 254")

    def next_state(neighborhood: int) -> bool:
        row_above = neighborhood >> 6
        return bool(neighborhood & CENTRE or number >> row_above & 1)

    return table_rule(f"W{number}", next_state)
