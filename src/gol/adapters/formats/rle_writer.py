"""Writing run-length encoding, as Golly does."""

import re
from collections.abc import Iterable, Iterator

from gol.adapters.formats.notes import notes
from gol.adapters.formats.rulestring import format_rule
from gol.domain.geometry import NOWHERE, Rect, Span
from gol.domain.grid import digits_of
from gol.domain.pattern import Pattern

_LINE_LENGTH = 70
_LIVE_RUN = re.compile("1+")


def write(pattern: Pattern) -> Iterator[str]:
    bounds = pattern.bounds or NOWHERE
    yield f"#CXRLE Pos={bounds.x},{bounds.y} Gen={pattern.generation}"
    yield from notes(pattern, "#N ", "#O ", "#C ")
    yield f"x = {bounds.width}, y = {bounds.height}, rule = {format_rule(pattern.universe)}"
    line = ""
    for count, tag in _runs(pattern.universe.spans(), bounds):
        token = f"{count}{tag}" if count > 1 else tag * count
        if line and len(line) + len(token) > _LINE_LENGTH:
            yield line
            line = ""
        line += token
    yield line


def _runs(spans: Iterable[Span], bounds: Rect) -> Iterator[tuple[int, str]]:
    """Runs, some of length 0. A live one is held back, as the next span may carry it on."""
    column, row, live = bounds.x, bounds.y, 0
    for x, y, bits in spans:
        if y != row:
            yield live, "o"
            yield y - row, "$"
            column, row, live = bounds.x, y, 0
        for run in _LIVE_RUN.finditer(digits_of(bits)):
            start, end = run.span()
            if x + start > column:
                yield live, "o"
                yield x + start - column, "b"
                live = 0
            column, live = x + end, live + end - start
    yield live, "o"
    yield 1, "!"
