"""Life 1.05 and Life 1.06, two formats that share the extension `.lif`.

Life 1.05 has blocks of pictures, each placed by a `#P x y` line. Life 1.06 has the coordinates of
one live cell on each line. A blinker in both:

    #Life 1.05        #Life 1.06
    #P -1 0           -1 0
    ***               0 0
                      1 0
"""

import re
from collections.abc import Iterator
from itertools import repeat

from gol.adapters.patterns.formats import plaintext
from gol.adapters.patterns.formats.document import Document, labelled_notes
from gol.adapters.patterns.formats.embedded_rule import embedded_lines
from gol.adapters.patterns.formats.scanning import LineError, integer, lines_of, on_line
from gol.domain.geometry import Cell
from gol.domain.state_grid import StateSpan, StateSpans
from gol.domain.text import excerpt
from gol.domain.universes.pattern import Pattern

# A pair of coordinates, like `-1 2`.
COORDINATES = re.compile(r"([+-]?[0-9]+)\s+([+-]?[0-9]+)")
# A comment, like `#D text` or `# text`, but not the `#P` that places a block.
_COMMENT = re.compile(r"#[^P\s][^\n]*|#[^\S\n]+\S[^\n]*")
_CHUNK_LENGTH = 50_000
# Up to that many characters, and then the rest of the line that they end in.
_CHUNK = re.compile(rf"(?s:.{{1,{_CHUNK_LENGTH}}}+).*\n?")
# Lines that are all exactly like `-1 2`, with no comment and no extra space.
_ONLY_COORDINATES = re.compile(r"(?:-?[0-9]{1,30}+ -?[0-9]{1,30}+\n)*+")


def read_105(text: str, document: Document) -> StateSpans:
    _read_comments(text, document)
    plaintext.check_indentation(text)
    if "#P" in text:
        return StateSpans(plaintext.spans_in(_blocks(text), text))
    # With no block to place, the text is one picture, which may show a whole board.
    return plaintext.placed(list(_blocks(text)), text, document)


def read_106(text: str, document: Document) -> StateSpans:
    _read_comments(text, document)
    return StateSpans(_coordinates(text))


def write_106(pattern: Pattern) -> Iterator[str]:
    yield "#Life 1.06"
    yield from labelled_notes(pattern, "#D ")
    yield from (f"{x} {y}" for x, y in pattern.cells())
    yield from embedded_lines(pattern, "#C ")


def _read_comments(text: str, document: Document) -> None:
    # Golly obeys a #R line only in a file that announces its format with #Life.
    announced = "#Life" in text[:_CHUNK_LENGTH]
    for number, _, line in lines_of(text, _COMMENT):
        with on_line(number):
            gives_rule = re.match(r"#R\s", line)
            if gives_rule and announced:
                document.set_rule(line[2:])
            elif gives_rule:
                document.suggest_rule(line[2:])
            elif line[1:2] in ("D", "C"):
                document.add_labelled(line[2:])
            elif not re.match(r"#N|#Life", line):  # Here #N means Life's rule, not a name.
                document.add_tagged(line)


def _coordinates(text: str) -> Iterator[StateSpan]:
    """Yield the cells that a Life 1.06 text lists.

    For speed, a chunk of lines that holds nothing but plain coordinates is converted all at once.
    """
    lines_before = 0
    for chunk in _CHUNK.finditer(text):
        if _ONLY_COORDINATES.fullmatch(chunk[0]):
            numbers = map(int, chunk[0].split())
            yield from zip(numbers, numbers, repeat(b"\1"))  # Two numbers at a time.
        else:
            for number, _, line in lines_of(chunk[0]):
                if line[0] != "#":
                    yield *_point(line, lines_before + number), b"\1"
        lines_before += chunk[0].count("\n")


def _blocks(text: str) -> Iterator[plaintext.PlacedRow]:
    """Yield the rows of a Life 1.05 text, each placed by the last `#P` line above it."""
    x, y = 0, 0
    for number, offset, line in lines_of(text):
        if line.startswith("#P"):
            x, y = _point(line[2:].strip() or "0 0", number)
        elif line[0] != "#":
            yield plaintext.PlacedRow(x, y, offset, plaintext.checked_width(line, number))
            y += 1


def _point(text: str, number: int) -> Cell:
    """Return the cell that a text like `-1 2` stands for. An error names the line `number`."""
    if not (match := COORDINATES.fullmatch(text)):
        raise LineError(number, f"{excerpt(text)} is no pair of coordinates, like -1 2")
    return integer(match[1]), integer(match[2])
