"""MCell (`.mcl`) has one named field on each line, and its `#L` fields hold the runs of an RLE.

This is a glider:

    #MCell 4.20
    #GAME Life
    #RULE 23/3
    #L .A$..A$3A
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from gol.adapters.patterns.formats.document import Document, FileCells
from gol.adapters.patterns.formats.lines import LineError, lines_of, on_line, quoted
from gol.adapters.patterns.formats.rle import read_body
from gol.domain.errors import GolError
from gol.domain.geometry import Span
from gol.domain.states.grid import StateSpans

_Row = TypeVar("_Row", int, bytes)

# This captures the name and the value of a line like `#RULE 23/3`.
_FIELD = re.compile(r"#([A-Z]+) ?(.*)")


def read(text: str, document: Document) -> FileCells:
    """Return the cells of an MCell text, and put its rule, board and notes into the document."""
    fields = _read_fields(text, document)
    if "L" not in fields:
        raise GolError("this MCell file has no #L lines of cells")
    # The other lines are emptied but not removed, so that an error names the right line.
    body = re.sub(r"#L|#.*", "", text)
    cells = read_body(body, 1, document)
    if "BOARD" not in fields:
        return cells
    if not (size := re.fullmatch(r"([0-9]+)x([0-9]+)", fields["BOARD"].strip())):
        raise GolError(f"{quoted(fields['BOARD'])} is no #BOARD; one reads like 400x400")
    # The board becomes the rule's grid suffix, in which T is a torus and P has dead edges.
    shape = "T" if fields.get("WRAP", "").strip() == "1" else "P"
    document.set_rule(f"{fields.get('RULE', 'Life')}:{shape}{size[1]},{size[2]}")
    return _centred(cells)


def _read_fields(text: str, document: Document) -> dict[str, str]:
    """Return the last value of each field, and put the rule and the notes into the document."""
    fields: dict[str, str] = {}
    for number, _, line in lines_of(text):
        if not (match := _FIELD.fullmatch(line)):
            raise LineError(number, f"{quoted(line)} is no line of an MCell file")
        name, value = match.groups()
        fields[name] = value
        with on_line(number):
            if name == "GAME" and value.strip().lower() != "life":
                raise GolError(
                    f"this MCell file is for {quoted(value)}, and gol runs only its Life"
                )
            if name == "RULE":
                document.set_rule(value)
            elif name == "D":
                document.add_labelled(value)
    return fields


def _centred(cells: Iterable[Span] | StateSpans) -> Iterable[Span] | StateSpans:
    """Move the cells so that their middle is at (0, 0), rounding as Golly does."""
    if isinstance(cells, StateSpans):
        rows = [(x, y, states.rstrip(b"\0")) for x, y, states in cells.spans]
        return StateSpans(_moved_to_middle(rows, len))
    return _moved_to_middle(list(cells), int.bit_length)


def _moved_to_middle(
    spans: list[tuple[int, int, _Row]], length_of: Callable[[_Row], int]
) -> Iterator[tuple[int, int, _Row]]:
    right = max((x + length_of(row) - 1 for x, _, row in spans if row), default=0)
    bottom = max((y for _, y, row in spans if row), default=0)
    return ((x - right // 2, y - bottom // 2, row) for x, y, row in spans)
