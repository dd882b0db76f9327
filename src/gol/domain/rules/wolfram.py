"""A Wolfram rule, such as `W30`, runs a one-dimensional automaton down the grid, row by row.

A live cell stays alive. For a dead cell, the three cells above it are read as a number from 0 to
7, and the cell is born if that bit of the rule's number is set.
"""

import re

from gol.domain.errors import GolError
from gol.domain.rules.tables import CENTRE, TableRule, table_rule


def parse_wolfram(spelling: str) -> TableRule | None:
    """Return the rule, or None if the spelling is not a W and a number."""
    if not re.fullmatch(r"[Ww][0-9]+", spelling):
        return None
    number = int(spelling[1:])
    if number % 2 or number > 254:  # An odd rule would bring all of empty space to life.
        raise GolError("the number after W must be even, from 0 to 254")

    def next_state(neighborhood: int) -> bool:
        row_above = neighborhood >> 6
        return bool(neighborhood & CENTRE or number >> row_above & 1)

    return table_rule(f"W{number}", next_state)
