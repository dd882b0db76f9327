"""Rewriting only the changed parts of a line of text."""

import re
from operator import ne

from gol.adapters.terminal import ansi

_CHANGED = re.compile(b"\x01+")


def render_line(row: int, before: str, after: str) -> str:
    """Both lines must be made of characters one column wide."""
    if before == after:
        return ""
    width = max(len(before), len(after))
    before, after = before.ljust(width), after.ljust(width)
    return "".join(
        ansi.move_to(run.start(), row) + after[run.start() : run.end()]
        for run in _CHANGED.finditer(bytes(map(ne, before, after)))
    )
