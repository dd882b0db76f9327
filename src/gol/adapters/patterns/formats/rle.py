"""Run-length encoding, read leniently and written as Golly does."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NoReturn

from gol.adapters.patterns.formats.document import RULE_LINE, Document, FileCells, notes
from gol.adapters.patterns.formats.lines import LineError, integer, lines_of, on_line, quoted
from gol.domain.bits import ones
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size, Span
from gol.domain.grid import digits_of
from gol.domain.limits import COORDINATE_BITS, check_coordinate, check_listed
from gol.domain.pattern import Pattern
from gol.domain.rules.rulestring import format_rule, history_alive
from gol.domain.universe import Topology

HEADER_START = re.compile(r"(?:x|y|rule)\s*=", re.IGNORECASE)
# Without a header, RLE needs a row's end or the usual letters: `stop!` is only a word.
BARE_RLE = re.compile(
    r"(?=[^!]*\$)[0-9$\s.bo-zA-X]++(!.*)?|(?=[^!]*[oA])(?=.*[b!0-9])[0-9\s.boA]++(!.*)?"
)
_FIELD = re.compile(r"\b([a-z]+)\s*=(?!=)", re.IGNORECASE)
_COMMENT_LINE = re.compile(r"^[^\S\n]*#[^\n]*", re.MULTILINE)
# Short runs are turned into cells in bulk, which is most of the speed. A long one stands alone,
# so that a gap costs nothing.
_PIECE = re.compile(r"((?:[0-9]{0,2}+[bo]){1,2000}+)|([0-9]*+)([bo$])")
_BODY = re.compile(r"(?:[^!#]++|#[^\n]*+)*+")
_CHUNK = re.compile(r".{1,100000}+[^o]*+o?")
_LONG_RUN_BACKWARDS = re.compile(r"o([0-9]{2,}+)")  # A regex is quickest from a fixed first letter.
_DIGITS = "0123456789"
_SPACES = " \t\n\v\f\x1c\x1d\x1e\x1f\x85\xa0"
_LONGEST_TRAILER = 10_000
_HUGE_COUNT = re.compile(f"[0-9]{{{len(str(2**COORDINATE_BITS))},}}")
_RUN = re.compile(r"[0-9]*[bo]")
_DIGITS_OF_RUN = {
    count + tag: digit * (int(count or 0) or 1)
    for count in ["", *map(str, range(100)), *(f"0{n}" for n in range(10))]
    for tag, digit in ("b0", "o1")
}
_LINE_LENGTH = 70
_LIVE_RUN = re.compile("1+")


def read(text: str, document: Document) -> FileCells:
    position: Cell | None = None
    size: Size | None = None
    number, start = 1, len(text)
    for number, offset, line in lines_of(text):
        with on_line(number):
            if line.startswith("#CXRLE"):
                position = _read_extension(line, document) or position
            elif line.startswith("#"):
                _read_comment(line, document)
            elif line.startswith("!") and size is None:
                document.add_labelled(line[1:])
            elif size is None and HEADER_START.match(line):
                size = _read_header(line, document)
            elif re.match(r"rule\s*=", line, re.IGNORECASE):  # A header that was wrapped.
                _read_header(line, document)
            else:
                start = offset
                break
    if start == len(text) and size and all(size):
        raise LineError(number, "the file ends before its cells begin")
    runs, has_end = runs_in(text[start:], number, document)
    if size and not has_end and (rows := _rows_in(runs)) < size[1]:
        document.warn(
            f"the file seems cut short: it has no !, and {rows:,} of its {size[1]:,} rows"
        )
    return spans_of_runs(runs, *position or _corner(size, document.own.topology))


def _read_comment(line: str, document: Document) -> None:
    if line.startswith("#r") and RULE_LINE.match(line):
        document.set_rule(line[2:])
    else:
        document.add_tagged(line)


def _read_extension(line: str, document: Document) -> Cell | None:
    fields = dict(re.findall(r"\b(Pos|Gen)\s*=\s*([^\s,]*(?:,\s*[^\s,G]+)*)", line))
    if "Gen" in fields:
        document.set_generation(fields["Gen"])
    if "Pos" not in fields:
        return None
    if not (match := re.fullmatch(r"([+-]?[0-9]+),\s*([+-]?[0-9]+)", fields["Pos"])):
        raise GolError(f"{quoted(fields['Pos'])} is no position")
    return integer(match[1]), integer(match[2])


def _read_header(line: str, document: Document) -> Size:
    _, *parts = _FIELD.split(line)
    values = (value.strip(", \t") for value in parts[1::2])
    fields = dict(zip(map(str.lower, parts[::2]), values, strict=True))
    golly_sees_it = line.startswith("x") and "rule" in line
    (document.set_rule if golly_sees_it else document.suggest_rule)(fields.pop("rule", ""))
    sides = [fields.pop(key, "0") for key in "xy"]
    whole = all(re.fullmatch(r"-?[0-9]+", side) for side in sides)
    if not whole or any(re.search(r"[$!]", value) for value in fields.values()):
        raise GolError(f"{quoted(line)} is a damaged header; one reads like x = 3, y = 3")
    return integer(sides[0]), integer(sides[1])


def _corner(size: Size | None, grid: Topology | None) -> Cell:
    """Where Golly puts a pattern that does not say."""
    if not (grid and (extent := grid.extent)):
        return 0, 0
    fits = size and 0 < size[0] <= extent.width and 0 < size[1] <= extent.height
    area = Rect.around_origin(*(size if size and fits else (grid.width, grid.height)))
    return area.x, area.y


def runs_in(text: str, first_line: int, document: Document) -> tuple[str, bool]:
    """The body, checked, and reduced to counts, `b`, `o` and `$`; and whether a `!` ends it."""
    end = _BODY.match(text).end()  # type: ignore[union-attr]  # It matches any text.
    body, has_end = _without_comments(text[:end], document), end < len(text)
    trailer = islice(lines_of(text[end + 1 :]), _LONGEST_TRAILER)
    document.comments += (re.sub(r"^#[CcD] ?", "", line) for _, _, line in trailer)
    if document.history:
        body = body.replace("pA", "A")  # State 25, the last of the Super rules.
    letters = _letters(body, document.history)
    runs = body.translate({**str.maketrans(letters), **dict.fromkeys(map(ord, _SPACES))})
    _check_population(runs)
    # A letter from p to y before a capital is one cell of a many-state rule.
    if stray := re.search(rf"[^0-9${_SPACES}{''.join(letters)}]|[p-y][A-X]", body):
        with on_line(first_line + body.count("\n", 0, stray.start())):
            _refuse(stray[0], document.history)
    if huge := _HUGE_COUNT.search(body):  # Found now, and not after all the cells before it.
        with on_line(first_line + body.count("\n", 0, huge.start())):
            check_coordinate(integer(huge[0]))
    if not has_end and runs[-1:].isdigit():
        raise LineError(first_line + body.rstrip().count("\n"), "the file ends in mid-count")
    return runs.rstrip(_DIGITS), has_end


def _check_population(runs: str) -> None:
    """Before any cell is made, so that a refusal is quick."""
    population = runs.count("o")
    for digit in range(2, 10):  # As if each count were only its last digit.
        check_listed(population)
        population += (digit - 1) * runs.count(f"{digit}o")
    for chunk in _CHUNK.finditer(runs):
        for digits, times in Counter(_LONG_RUN_BACKWARDS.findall(chunk[0][::-1])).items():
            population += times * ((int(digits[::-1][:99]) or 1) - (int(digits[0]) or 1))
        check_listed(population)


def _rows_in(runs: str) -> int:
    counts = re.findall(r"(?<![0-9])([0-9]*+)\$", runs[: runs.rfind("o") + 1])
    return 1 + sum(integer(count or "0") or 1 for count in counts)


def _without_comments(body: str, document: Document) -> str:
    def take(match: re.Match[str]) -> str:
        _read_comment(match[0].strip(), document)
        return ""

    return _COMMENT_LINE.sub(take, body) if "#" in body else body


def _letters(body: str, history: bool) -> dict[str, str]:
    letters = dict.fromkeys("b.", "b") | dict.fromkeys("oApqrstuvwxyz", "o")
    if history:
        return letters | {chr(ord("@") + n): "bo"[n % 2] for n in range(1, 25) if n != 6}
    if not re.search(r"[A.bo]", body) and "O" in body:
        return letters | {"B": "b", "O": "o"}
    return letters


def _refuse(stray: str, history: bool) -> NoReturn:
    if history and stray == "F":
        history_alive(6)
    if re.fullmatch(r"[p-y]?[A-X]", stray):
        raise GolError(f"{stray!r} is a cell of a many-state rule, and gol runs two states")
    raise GolError(f"{stray!r} has no meaning in RLE, whose cells are b and o")


def spans_of_runs(runs: str, left: int, y: int) -> Iterator[Span]:
    x = left
    for piece in _PIECE.finditer(runs):
        if piece[1]:
            digits = "".join(map(_DIGITS_OF_RUN.__getitem__, _RUN.findall(piece[1])))
            yield x, y, int(digits[::-1], 2)
            x += len(digits)
            continue
        count = integer(piece[2] or "0") or 1  # Golly reads a count of 0 as 1.
        if piece[3] == "o":
            yield x, y, ones(count)
        x, y = (left, y + count) if piece[3] == "$" else (x + count, y)


def write(pattern: Pattern) -> Iterator[str]:
    bounds = pattern.bounds or EMPTY_RECT
    yield f"#CXRLE Pos={bounds.x},{bounds.y} Gen={pattern.generation}"
    yield from notes(pattern, "#N ", "#O ", "#C ")
    yield f"x = {bounds.width}, y = {bounds.height}, rule = {format_rule(pattern.universe)}"
    line = ""
    for count, tag in _cell_runs(pattern.universe.spans(), bounds):
        token = f"{count}{tag}" if count > 1 else tag * count
        if line and len(line) + len(token) > _LINE_LENGTH:
            yield line
            line = ""
        line += token
    yield line


def _cell_runs(spans: Iterable[Span], bounds: Rect) -> Iterator[tuple[int, str]]:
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
