"""Pictures in other symbols than `.` and `O`."""

import re
import unicodedata
from itertools import groupby

from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.formats.life import COORDINATES
from gol.adapters.patterns.formats.lines import LineError, lines_of
from gol.adapters.patterns.tidy.markup import BOUNDARY
from gol.adapters.support.dot_lines import is_braille, rows_of_dots
from gol.domain.errors import GolError
from gol.domain.limits import check_text_size

_PLAIN = set(".Oo*")
_NEVER_ALIVE = ".·-_"
_DEAD = _NEVER_ALIVE + "0b⬜◻□░○⚪"  # Of two of these in one picture, the earlier is the dead one.
_DARK = "⬛⚫"
_ALIVE = "Oo*#Xx1@+A"
_BRACKETS = str.maketrans("", "", "[](){}'\"\ufe0f")
_EMOJI_PARTS = re.compile(r"\u200d.|[\U0001f3fb-\U0001f3ff]")
_HASH_ROW = re.compile(r"#[-#._0·,;\s]*")
_DIGIT_ROW = re.compile(r"[01,;\s]+")
_COUNTED = re.compile(r"([0-9]{1,9})([.Oo*])")
_OTHER_FORMAT = re.compile(
    r"^[^\S\n]*+(?:#(?:Life|P\s|MCell)|\[M2\]|[^#!\n]*[$=]|[^#!\n]+!|!\s*\Z)", re.MULTILINE
)


def is_comment(line: str) -> bool:
    line = line.strip()
    return line[:1] == "!" or (line[:1] == "#" and (line == "#" or not _HASH_ROW.fullmatch(line)))


def is_row(line: str) -> bool:
    """Whether a line has nothing but the symbols that pictures are drawn in."""
    symbols = _symbols(_bare(line))
    if symbols & set("Oo*"):
        symbols -= set("0123456789")
    return bool(line.strip()) and all(s in _DEAD or _may_be_alive(s) for s in symbols)


def find_picture(text: str) -> int | None:
    """Where the first lines start that can hardly be anything but a picture."""
    at, above = 0, ""
    for are_rows, group in groupby(text.split("\n"), is_row):
        lines = list(group)
        symbols = _symbols(_bare("".join(lines))) if are_rows and len(lines) > 1 else set()
        is_table = symbols <= set("01") and above.rstrip(" ")[-1:] not in f":=[{BOUNDARY}"
        if symbols - set(_DEAD) and not (is_table or symbols <= set("*-_+") or symbols == {"#"}):
            return at + len(lines[0]) - len(lines[0].lstrip(BOUNDARY))
        at, above = at + sum(map(len, lines)) + len(lines), lines[-1]
    return None


def with_plain_symbols(text: str, warn: Warn) -> str:
    """A picture, redrawn for the plaintext reader. Any other text is left as it is."""
    head = text[:100_000]
    if _OTHER_FORMAT.search(head) or not _is_worth_redrawing(head):
        return text
    lines = re.sub(r"(?<=\]),? *(?=\[)", "\n", text).split("\n")
    rows = {n: _bare(line) for n, line in enumerate(lines) if not is_comment(line)}
    rows |= {n: "#" for n, line in enumerate(lines) if line.strip() == "#"}
    rows = _without_hash_comments(dict(sorted(rows.items())), warn)
    drawn = "\n".join(rows.values())
    if (picture := _redrawn(drawn, warn)) is None:
        return text
    if picture.count("\n") != drawn.count("\n"):
        return "\n".join([*(line for n, line in enumerate(lines) if n not in rows), picture])
    redrawn = dict(zip(rows, picture.split("\n"), strict=True))
    return "\n".join(redrawn.get(n, line) for n, line in enumerate(lines))


def _is_worth_redrawing(head: str) -> bool:
    """Not a plain picture, and not a list of coordinates."""
    lines = [line for _, _, line in lines_of(head) if line == "#" or not is_comment(line)]
    if all(COORDINATES.fullmatch(line) for line in lines if line != "#") and set(lines) != {"#"}:
        return all(map(_DIGIT_ROW.fullmatch, lines)) and len(set(lines)) < len(lines)
    return not set("".join(lines)) <= _PLAIN


def _without_hash_comments(rows: dict[int, str], warn: Warn) -> dict[int, str]:
    """Among rows that have a live symbol of their own, a line of # can only be a comment."""
    others = {n: row for n, row in rows.items() if not row.lstrip().startswith("#")}
    symbols = _symbols("".join(others.values()))
    if "#" in symbols or not symbols - set(_DEAD):
        return rows
    for number in rows.keys() - others.keys():
        if "." in rows[number]:
            raise LineError(number + 1, "cannot tell which symbol is alive; use . and O")
    if any(len(rows[number].strip()) > 1 for number in rows.keys() - others.keys()):
        warn("took the lines of # for comments, since the picture has another live symbol")
    return others


def _redrawn(drawn: str, warn: Warn) -> str | None:
    symbols = _symbols(drawn)
    if symbols and (symbols <= set("▀▄█") or all(map(is_braille, symbols))):
        return _from_dots(_first_generation(drawn, warn), warn)
    if symbols <= _PLAIN | set("0123456789") and symbols & set("Oo*") and _COUNTED.search(drawn):
        return _with_counts_expanded(drawn)
    cells = _without_separators(drawn, symbols)
    rows = cells.split()
    if symbols <= set("01") and (
        len(set(map(len, rows))) != 1 or len(rows[0]) < (2 if rows[1:] else 3)
    ):
        return None  # Some numbers, and no rectangle of them.
    if not symbols <= _PLAIN:
        if (dead := _dead_symbols(symbols, len(rows), warn)) is None:
            return None
        cells = cells.translate({ord(s): "." if s in dead else "O" for s in symbols})
    is_printed = cells.count("\n") > 2 and ("  " in drawn.strip() or not drawn.isascii())
    return _first_generation(cells, warn) if is_printed else cells


def _dead_symbols(symbols: set[str], rows: int, warn: Warn) -> set[str] | None:
    """None if these make no picture."""
    dead = next(({s} for s in _DEAD if s in symbols), None) or symbols & set(_DARK)
    alive = symbols - dead
    if "b" in dead and rows < 2:
        return None
    if alive & set(_DARK):
        warn(f"took {alive.copy().pop()} for alive; if it is the other way round, use . and O")
    if len(alive) <= 1 and all(map(_may_be_alive, alive)):
        return dead if alive or dead <= set(".0⬜") else None
    if (
        len(alive) == 1
        and dead == {"."}
        and rows > 1
        and not alive & set("23456789" + _NEVER_ALIVE)
    ):
        return dead
    if "#" in alive or (
        len(symbols) == 2 and all(s in _NEVER_ALIVE or _may_be_alive(s) for s in symbols)
    ):
        shown = ", ".join(map(repr, sorted(symbols)[:5]))
        raise GolError(f"cannot tell which of {shown} is alive; use . for dead and O for alive")
    return None


def _without_separators(drawn: str, symbols: set[str]) -> str:
    """Spaces that are not plainly separators stay, and the reader refuses them."""
    if mark := re.search(r"[,;]|(?<=\S)\t(?=\t*\S)", drawn):
        rows = [
            [field.strip() or "." for field in line.split(mark[0])] for line in drawn.split("\n")
        ]
        if any(len(field) > 1 for row in rows for field in row):
            return drawn
        width = len(drawn.strip("\n").split("\n")[-1].rstrip(" " + mark[0]).split(mark[0]))
        rows = [
            row[:width] if symbols <= set("01") and row[width:] == ["."] else row for row in rows
        ]
        return "\n".join("".join(row) if row != ["."] else "" for row in rows)
    unspaced = drawn.replace(" ", "")
    is_rectangle = len({len(row) for row in unspaced.split()}) == 1
    is_evenly_spaced = (
        not re.search(r"\S\S", drawn) and len(set(re.findall(r"(?<=\S) +(?=\S)", drawn))) == 1
    )
    if is_evenly_spaced and (
        len(symbols) > 1 or (is_rectangle and ("  " in drawn or not symbols & set("#XxOo*")))
    ):
        return unspaced
    if len(symbols) == 1 and re.search(r"\S +\S", drawn):
        raise GolError("spaces may stand for dead cells or only part the live ones; use dots")
    return unspaced if not drawn.isascii() and len(symbols) > 1 else drawn


def _with_counts_expanded(drawn: str) -> str:
    """As in dblife, where `3.2O` is `...OO`."""
    size = sum(int(count) for count, _ in _COUNTED.findall(drawn))
    check_text_size(size, ", with its counts written out")
    return _COUNTED.sub(lambda run: run[2] * int(run[1]), drawn)


def _from_dots(drawn: str, warn: Warn) -> str:
    lines = drawn.strip("\n").split("\n")
    braille = any(map(is_braille, _symbols(drawn)))
    if _symbols(drawn) == {"█"}:
        if not (len(set(map(len, lines))) == 1 and lines[0].isspace()):  # As gol prints them.
            return drawn.translate(str.maketrans("█ ", "O."))
        warn("took each █ for two cells, one above the other")
    return "\n".join(row for line in lines for row in rows_of_dots(line, braille))


def _first_generation(drawn: str, warn: Warn) -> str:
    """`gol` prints one picture after another."""
    pictures = drawn.strip("\n").split("\n\n")
    shapes = {tuple(map(len, picture.split("\n"))) for picture in pictures}
    if len(pictures) == 1 or len(shapes) > 1 or len(shapes.pop()) < 2:
        return drawn
    warn(f"there are {len(pictures):,} pictures here; read the first")
    return pictures[0]


def _may_be_alive(symbol: str) -> bool:
    return symbol in _ALIVE or (not symbol.isascii() and unicodedata.category(symbol) == "So")


def _bare(line: str) -> str:
    """Without the brackets and decimal points of a printed array, or the parts of an emoji."""
    if re.fullmatch(r"[\[\s]*(?:[01]\.0*(?:[\s,\]]+|$)){2,}", line):
        line = re.sub(r"\.0*", "", line)
    return _EMOJI_PARTS.sub("", line.translate(_BRACKETS)).replace(BOUNDARY, "")


def _symbols(drawn: str) -> set[str]:
    return {char for char in set(drawn) if not char.isspace() and char not in ",;"}
