"""A MAP rule lists the fate of every neighbourhood in base64, so it can be any two-state rule."""

import re

from gol.domain.errors import GolError
from gol.domain.rules.tables import COMPASS, TableRule, table_rule

# The spelling may be of a wrong length or have a stray character, so that an error can say so.
# In lower case it must look more like a rule, because a name such as "maple" starts the same way.
_LOOKS_LIKE_MAP = r"MAP.{6,}|(?i:map(?:[A-Z0-9+/]{6}|.{20,})(?:==)?)"
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

# The number of characters says which cells the rule looks at. They are listed from the highest
# bit of an index to the lowest. Golly reads a hexagonal neighbourhood from its bottom row up.
_CELLS_BY_LENGTH = {86: "NW N NE W C E SW S SE", 22: "S SE W C E NW N", 6: "N W C E S"}


def parse_map(spelling: str) -> TableRule | None:
    """Return the rule, or None if the spelling does not look like a MAP rule."""
    if not re.fullmatch(_LOOKS_LIKE_MAP, spelling):
        return None
    characters = spelling[len("MAP") :].removesuffix("==")
    if stray := re.search(r"[^A-Za-z0-9+/]", characters):
        raise GolError(f"{stray[0]!r} is no base64 character")
    if len(characters) not in _CELLS_BY_LENGTH:
        raise GolError(f"MAP takes 86, 22 or 6 characters, not {len(characters)}")
    outcomes = "".join(f"{_BASE64.index(character):06b}" for character in characters)
    cells = [COMPASS[place] for place in _CELLS_BY_LENGTH[len(characters)].split()]

    def next_state(neighborhood: int) -> bool:
        index = 0
        for cell in cells:
            index = 2 * index + bool(neighborhood & cell)
        return outcomes[index] == "1"

    return table_rule(f"MAP{characters}", next_state)
