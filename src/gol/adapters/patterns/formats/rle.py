"""RLE (`.rle`), or run-length encoding: the most common format for Life patterns.

A file has comments that start with `#`, then a header with the size and the rule, and then a body
that spells out the rows from the top. The body is made of runs. A run is a count and a tag: `b` for
dead cells, `o` for live ones, or `$` for the end of a row. A count of 1 is left out, and so are the
dead cells at the end of a row. A `!` ends the body. A glider, with its picture beside it:

    #N Glider                          .O.    bo$
    x = 3, y = 3, rule = B3/S23        ..O    2bo$
    bo$2bo$3o!                         OOO    3o!

Reading is lenient, since many programs and people write RLE, and writing follows Golly. The runs
themselves are left to `runs`, unless the compiled engine takes them.
"""

import re
from collections.abc import Iterator
from itertools import islice

from gol.adapters.patterns.formats import runs
from gol.adapters.patterns.formats.document import RULE_LINE, Document, notes
from gol.adapters.patterns.formats.embedded_rule import embedded_lines
from gol.adapters.patterns.formats.scanning import LineError, integer, lines_of, on_line
from gol.application.universes.build import Cells
from gol.application.universes.compiled import PooledTree
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size
from gol.domain.state_grid import StateSpans
from gol.domain.text import excerpt
from gol.domain.topology import Topology
from gol.domain.universes.pattern import Pattern

# The start of a header, like `x = 3` or `rule=Life`.
HEADER_START = re.compile(r"(?:x|y|rule)\s*=", re.IGNORECASE)
# A line that is RLE although no header stands above it. Many letters can be cells,
# so it asks for more evidence than that: `stop!` is only a word.
BARE_RLE = re.compile(
    r"""
    # Either the line ends a row, and then it may use any letter of a cell, as in "bx$2by!".
    (?=[^!]*\$) [0-9$\s.bo-zA-X]++ (!.*)?
    # Or it has only the usual letters, with a live cell and also a b, a count or a !, as in "3o".
    | (?=[^!]*[oA]) (?=.*[b!0-9]) [0-9\s.boA]++ (!.*)?
    """,
    re.VERBOSE,
)
# The name of a header's field, like the `y` of `y = 3`.
_FIELD = re.compile(r"\b([a-z]+)\s*=(?!=)", re.IGNORECASE)
# A name and a value from a #CXRLE line, like `Pos=-1, 5` or `Gen=1,000`. A value
# goes on after a comma, unless `Gen` comes next.
_CXRLE_FIELD = re.compile(r"\b(Pos|Gen)\s*=\s*([^\s,]*(?:,\s*[^\s,G]+)*)")
_COMMENT_LINE = re.compile(r"^[^\S\n]*#[^\n]*", re.MULTILINE)
# A body, which is everything up to the first `!` that is not in a # comment.
_BODY = re.compile(r"(?:[^!#]++|#[^\n]*+)*+")
_MOST_LINES_AFTER_END = 10_000  # Kept as comments.


def read(text: str, document: Document) -> Cells:
    size: Size | None = None
    number = 1
    body_start = len(text)
    for number, offset, line in lines_of(text):
        with on_line(number):
            if line.startswith("#CXRLE"):
                document.position = _read_cxrle(line, document) or document.position
            elif line.startswith("#"):
                _read_comment(line, document)
            elif line.startswith("!") and size is None:
                document.add_labelled(line[1:])
            elif size is None and HEADER_START.match(line):
                size = _read_header(line, document)
            elif re.match(r"rule\s*=", line, re.IGNORECASE):  # The header goes on here.
                _read_header(line, document)
            else:
                body_start = offset
                break
    if body_start == len(text) and size and all(size):
        raise LineError(number, "the file ends before its cells begin")
    corner = document.position or _default_position(size, document.own.topology)
    document.picture = Rect(*corner, *size) if size else None
    height = size[1] if size else 0
    # The body is sliced twice, so that no more than one copy of it is in memory at a time.
    tree = _read_compiled(text, body_start, document, corner, height)
    return tree or read_body(text[body_start:], number, document, corner, height)


def _read_compiled(
    text: str, start: int, document: Document, corner: Cell, height: int
) -> PooledTree | None:
    """Return the body that begins at `start`, or None if the compiled engine does not take it."""
    end = text.find("!", start)
    # Only `read_body` warns of a file cut short, and puts cells straight onto their own grid.
    if (end < 0 and height) or document.own.topology or not (engine := document.compiled()):
        return None
    end = len(text) if end < 0 else end
    if tree := engine.read_rle(document.rule, text[start:end], corner):
        _read_after_end(text[end + 1 :], document)
    return tree


def read_body(
    text: str, first_line: int, document: Document, corner: Cell = (0, 0), height: int = 0
) -> StateSpans:
    """Return the cells of the body at the start of a text, with their top left at the corner.

    Comments in the body and after it go into the document. `first_line` is the number that the
    text's first line has in its file, and `height` is the number of rows that the header promised.
    """
    end = _BODY.match(text).end()  # type: ignore[union-attr]  # It matches any text.
    has_end = end < len(text)
    body = _without_comments(text[:end], document)
    _read_after_end(text[end + 1 :], document)
    plain = runs.checked_runs(body, has_end, first_line, document)
    if height and not has_end and (rows := runs.rows_in(plain)) < height:
        document.warn(f"the file seems cut short: it has no !, and {rows:,} of its {height:,} rows")
    return StateSpans(runs.spans_of_runs(plain, *corner))


def _read_after_end(text: str, document: Document) -> None:
    lines = lines_of(text)
    for _, _, line in islice(lines, _MOST_LINES_AFTER_END):
        document.comments.append(re.sub(r"^#[CcD] ?", "", line))
    if next(lines, None):
        document.losses.append(f"the text past {_MOST_LINES_AFTER_END:,} lines after the !")


def _read_comment(line: str, document: Document) -> None:
    """Take a `#` line. Golly obeys a rule after `#r` in an RLE, but not one after `#R`."""
    if line.startswith("#r") and RULE_LINE.match(line):
        document.set_rule(line[2:])
    else:
        document.add_tagged(line)


def _read_cxrle(line: str, document: Document) -> Cell | None:
    """Take the generation from a line like `#CXRLE Pos=-1,5 Gen=7`, and return any position."""
    fields = dict(_CXRLE_FIELD.findall(line))
    if "Gen" in fields:
        document.set_generation(fields["Gen"])
    if "Pos" not in fields:
        return None
    if not (match := re.fullmatch(r"([+-]?[0-9]+),\s*([+-]?[0-9]+)", fields["Pos"])):
        raise GolError(f"{excerpt(fields['Pos'])} is no position")
    return integer(match[1]), integer(match[2])


def _read_header(line: str, document: Document) -> Size:
    """Take the rule from a line like `x = 3, y = 3, rule = B3/S23`, and return the size."""
    _, *parts = _FIELD.split(line)  # Names and values alternate in the parts.
    names = (name.lower() for name in parts[::2])
    values = (value.strip(", \t") for value in parts[1::2])
    fields = dict(zip(names, values, strict=True))
    rule = fields.pop("rule", "")
    if line.startswith("x") and "rule" in line:  # Golly sees the rule only in this spelling.
        document.set_rule(rule)
    else:
        document.suggest_rule(rule)
    sides = [fields.pop("x", "0"), fields.pop("y", "0")]
    sides_are_numbers = all(re.fullmatch(r"-?[0-9]+", side) for side in sides)
    holds_cells = any(re.search(r"[$!]", value) for value in fields.values())
    if holds_cells or not sides_are_numbers:
        raise GolError(f"{excerpt(line)} is a damaged header; one reads like x = 3, y = 3")
    return integer(sides[0]), integer(sides[1])


def _default_position(size: Size | None, grid: Topology | None) -> Cell:
    """Return where Golly puts the top left of a pattern whose file gives no position.

    That is (0, 0) on the infinite plane. On a bounded grid the pattern is centred by the size in
    its header, or put in the grid's corner if that size is missing or too large.
    """
    if not (grid and (extent := grid.extent)):
        return 0, 0
    if size and 0 < size[0] <= extent.width and 0 < size[1] <= extent.height:
        area = Rect.around_origin(*size)
    else:
        area = Rect.around_origin(grid.width, grid.height)
    return area.x, area.y


def _without_comments(body: str, document: Document) -> str:
    """Move a body's comments into the document, and leave empty lines in their place."""

    def take(match: re.Match[str]) -> str:
        _read_comment(match[0].strip(), document)
        return ""

    return _COMMENT_LINE.sub(take, body) if "#" in body else body


def write(pattern: Pattern) -> Iterator[str]:
    """Yield the lines of an RLE file, with the position and the generation on a #CXRLE line."""
    bounds = pattern.bounds or EMPTY_RECT
    yield f"#CXRLE Pos={bounds.x},{bounds.y} Gen={pattern.generation}"
    yield from notes(pattern, "#N ", "#O ", "#C ")
    yield f"x = {bounds.width}, y = {bounds.height}, rule = {pattern.universe.rulestring}"
    yield from runs.lines_of_runs(pattern.universe.state_spans(), bounds, pattern.states)
    yield from embedded_lines(pattern)
