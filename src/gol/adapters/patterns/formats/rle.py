"""RLE (`.rle`), or run-length encoding, is the most common format for Life patterns.

A file has comments that start with `#`, then a header with the size and the rule, and then a body
that spells out the rows from the top. The body is made of runs. A run is a count and a tag: `b` for
dead cells, `o` for live ones, or `$` for the end of a row. A count of 1 is left out, and so are the
dead cells at the end of a row. A `!` ends the body. This is a glider, with its picture beside it:

    #N Glider                          .O.    bo$
    x = 3, y = 3, rule = B3/S23        ..O    2bo$
    bo$2bo$3o!                         OOO    3o!

Reading is lenient, since many programs and people write RLE. It has three steps: `read` takes the
lines above the body, `runs_in` checks the body and reduces it to those three tags, and
`spans_of_runs` turns the runs into cells. Writing follows Golly.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NoReturn

from gol.adapters.patterns.formats.document import RULE_LINE, Document, FileCells, notes
from gol.adapters.patterns.formats.lines import (
    LineError,
    integer,
    line_number_at,
    lines_of,
    on_line,
    quoted,
)
from gol.domain.bits import ones
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size, Span
from gol.domain.grid import digits_of
from gol.domain.limits import COORDINATE_BITS, check_coordinate, check_listed
from gol.domain.pattern import Pattern
from gol.domain.rules.rulestring import format_rule, history_alive
from gol.domain.universe import Topology

# This matches the start of a header, like `x = 3` or `rule=Life`.
HEADER_START = re.compile(r"(?:x|y|rule)\s*=", re.IGNORECASE)
# This matches a line that is RLE although no header stands above it. Many letters can be cells,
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
# This captures the name of a header's field, like the `y` of `y = 3`.
_FIELD = re.compile(r"\b([a-z]+)\s*=(?!=)", re.IGNORECASE)
# This captures a name and a value from a #CXRLE line, like `Pos=-1, 5` or `Gen=1,000`. A value
# goes on after a comma, unless `Gen` comes next.
_CXRLE_FIELD = re.compile(r"\b(Pos|Gen)\s*=\s*([^\s,]*(?:,\s*[^\s,G]+)*)")
_COMMENT_LINE = re.compile(r"^[^\S\n]*#[^\n]*", re.MULTILINE)
# This matches a body, which is everything up to the first `!` that is not in a # comment.
_BODY = re.compile(r"(?:[^!#]++|#[^\n]*+)*+")
_MOST_LINES_AFTER_END = 10_000  # So many lines after the `!` are kept as comments.
_HISTORY_WALL = 6  # This state of LifeHistory, spelled F, changes how cells evolve.
_DIGITS = "0123456789"
_SPACES = " \t\n\v\f\x1c\x1d\x1e\x1f\x85\xa0"  # A body may have these anywhere, even in a count.
# This matches a count with at least as many digits as the largest coordinate.
_HUGE_COUNT = re.compile(f"[0-9]{{{len(str(2**COORDINATE_BITS))},}}")

# This matches about 100,000 characters of runs, and goes on to the end of the next live run.
_CHUNK = re.compile(r".{1,100000}+[^o]*+o?")
# This finds a live run with two or more digits in reversed text, where `120o` is `o021`. The text
# is reversed because a search is much quicker when it starts from a fixed letter.
_LONG_RUN_BACKWARDS = re.compile(r"o([0-9]{2,}+)")

# This cuts runs into pieces: `2bo12b500o3$` becomes `2bo12b`, `500o` and `3$`.
_PIECE = re.compile(
    r"""
    ((?:[0-9]{0,2}+[bo]){1,2000}+)      # group 1: up to 2,000 runs of under 100 cells each
    | ([0-9]*+)([bo$])                  # groups 2 and 3: the count and tag of any other run
    """,
    re.VERBOSE,
)
_RUN = re.compile(r"[0-9]*[bo]")
_SHORT_COUNTS = ["", *map(str, range(100)), *(f"0{n}" for n in range(10))]
# This spells out each short run in binary digits: `3o` is `111`, and both `b` and `0b` are `0`.
_DIGITS_OF_RUN = {
    count + tag: digit * max(int(count or 0), 1)
    for count in _SHORT_COUNTS
    for tag, digit in {"b": "0", "o": "1"}.items()
}

_LINE_LENGTH = 70  # The format asks for lines that are no longer than this.
_LIVE_RUN = re.compile("1+")


def read(text: str, document: Document) -> FileCells:
    """Return the cells of an RLE text, and put all else that it says into the document."""
    position: Cell | None = None
    size: Size | None = None
    number = 1
    body_start = len(text)
    for number, offset, line in lines_of(text):
        with on_line(number):
            if line.startswith("#CXRLE"):
                position = _read_cxrle(line, document) or position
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
    runs, has_end = runs_in(text[body_start:], number, document)
    if size and not has_end and (rows := _rows_in(runs)) < size[1]:
        document.warn(
            f"the file seems cut short: it has no !, and {rows:,} of its {size[1]:,} rows"
        )
    left, top = position or _default_position(size, document.own.topology)
    document.picture = Rect(left, top, *size) if size else None
    return spans_of_runs(runs, left, top)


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
        raise GolError(f"{quoted(fields['Pos'])} is no position")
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
        raise GolError(f"{quoted(line)} is a damaged header; one reads like x = 3, y = 3")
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


def runs_in(text: str, first_line: int, document: Document) -> tuple[str, bool]:
    """Check the body at the start of a text, and return its runs and whether a `!` ends it.

    The runs hold nothing but counts, `b`, `o` and `$`. Comments in the body and after it go into
    the document. `first_line` is the number that the text's first line has in its file.
    """
    end = _BODY.match(text).end()  # type: ignore[union-attr]  # It matches any text.
    has_end = end < len(text)
    body = _without_comments(text[:end], document)
    for _, _, line in islice(lines_of(text[end + 1 :]), _MOST_LINES_AFTER_END):
        document.comments.append(re.sub(r"^#[CcD] ?", "", line))
    if document.history:
        document.has_marks = bool(re.search(r"[B-X]|pA", body))
        body = body.replace("pA", "A")  # This is state 25 of the Super rules, which is alive.
    letters = _letters(body, document.history)
    without_spaces = dict.fromkeys(map(ord, _SPACES))
    runs = body.translate({**str.maketrans(letters), **without_spaces})
    _check_population(runs)
    # This finds a character that has no place in a body, or a pair like `pB`, which is one cell
    # of a many-state rule.
    if stray := re.search(rf"[^0-9${_SPACES}{''.join(letters)}]|[p-y][A-X]", body):
        with on_line(line_number_at(body, stray.start(), first_line)):
            _refuse(stray[0], document.history)
    # A count that is too large is refused now, before time is spent on the cells in front of it.
    if huge := _HUGE_COUNT.search(body):
        with on_line(line_number_at(body, huge.start(), first_line)):
            check_coordinate(integer(huge[0]))
    if not has_end and runs[-1:].isdigit():
        last_line = line_number_at(body, len(body.rstrip()), first_line)
        raise LineError(last_line, "the file ends in mid-count")
    return runs.rstrip(_DIGITS), has_end


def _check_population(runs: str) -> None:
    """Refuse too many live cells before any of them is made, so that the refusal is quick.

    Parsing every run would be slow. So each `o` is first counted as one cell, then as the digit
    just before it, and only the runs with longer counts are parsed, to add what is still missing.
    """
    population = runs.count("o")
    for digit in range(2, 10):
        check_listed(population)
        population += (digit - 1) * runs.count(f"{digit}o")
    for chunk in _CHUNK.finditer(runs):
        long_runs = Counter(_LONG_RUN_BACKWARDS.findall(chunk[0][::-1]))
        for backwards, times in long_runs.items():
            digits = backwards[::-1]
            length = max(int(digits[:99]), 1)  # Even 99 digits are far past the limit.
            counted_so_far = max(int(digits[-1]), 1)
            population += times * (length - counted_so_far)
        check_listed(population)


def _count(digits: str) -> int:
    """Return the count that stands before a tag. A missing count is 1, and so is 0, as in Golly."""
    return integer(digits or "0") or 1


def _rows_in(runs: str) -> int:
    """Return how many rows the runs have, down to the last one with a live cell."""
    up_to_last_live_cell = runs[: runs.rfind("o") + 1]
    counts_of_row_ends = re.findall(r"(?<![0-9])([0-9]*+)\$", up_to_last_live_cell)
    return 1 + sum(map(_count, counts_of_row_ends))


def _without_comments(body: str, document: Document) -> str:
    """Move a body's comments into the document, and leave empty lines in their place."""

    def take(match: re.Match[str]) -> str:
        _read_comment(match[0].strip(), document)
        return ""

    return _COMMENT_LINE.sub(take, body) if "#" in body else body


def _letters(body: str, history: bool) -> dict[str, str]:
    """Return the letters that are cells in this body, each with `b` if dead or `o` if alive."""
    letters = dict.fromkeys("b.", "b") | dict.fromkeys("oApqrstuvwxyz", "o")
    if history:
        # The letters A to X are the states 1 to 24, and the odd states are alive.
        for state, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWX", 1):
            if state != _HISTORY_WALL:
                letters[letter] = "o" if history_alive(state) else "b"
        return letters
    if not re.search(r"[A.bo]", body) and "O" in body:  # The body is typed in capitals.
        return letters | {"B": "b", "O": "o"}
    return letters


def _refuse(stray: str, history: bool) -> NoReturn:
    """Raise the error that best explains why these characters cannot stand in a body."""
    if history and stray == "F":
        history_alive(_HISTORY_WALL)  # This raises the error that explains the state.
    if re.fullmatch(r"[p-y]?[A-X]", stray):
        raise GolError(f"{stray!r} is a cell of a many-state rule, and gol runs two states")
    raise GolError(f"{stray!r} has no meaning in RLE, whose cells are b and o")


def spans_of_runs(runs: str, left: int, top: int) -> Iterator[Span]:
    """Yield the cells of the runs that `runs_in` returned, with their top left at (left, top).

    Short runs are spelled out as binary digits, many at a time, which gives most of the speed.
    A long run is taken by itself, so that a wide gap costs no memory.
    """
    x, y = left, top
    for piece in _PIECE.finditer(runs):
        short_runs, count, tag = piece.groups()
        if short_runs:
            digits = "".join(map(_DIGITS_OF_RUN.__getitem__, _RUN.findall(short_runs)))
            yield x, y, int(digits[::-1], 2)
            x += len(digits)
        elif tag == "$":
            x = left
            y += _count(count)
        else:
            length = _count(count)
            if tag == "o":
                yield x, y, ones(length)
            x += length


def write(pattern: Pattern) -> Iterator[str]:
    """Yield the lines of an RLE file, with the position and the generation on a #CXRLE line."""
    bounds = pattern.bounds or EMPTY_RECT
    yield f"#CXRLE Pos={bounds.x},{bounds.y} Gen={pattern.generation}"
    yield from notes(pattern, "#N ", "#O ", "#C ")
    yield f"x = {bounds.width}, y = {bounds.height}, rule = {format_rule(pattern.universe)}"
    line = ""
    for count, tag in _cell_runs(pattern.universe.spans(), bounds):
        if count == 0:
            continue
        token = f"{count}{tag}" if count > 1 else tag
        if line and len(line) + len(token) > _LINE_LENGTH:
            yield line
            line = ""
        line += token
    yield line


def _cell_runs(spans: Iterable[Span], bounds: Rect) -> Iterator[tuple[int, str]]:
    """Yield the count and the tag of each run of a body. Some of the counts are 0.

    A live run is held back until a gap or a new row follows it, because the next span may continue
    it.
    """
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
            column = x + end
            live += end - start
    yield live, "o"
    yield 1, "!"
