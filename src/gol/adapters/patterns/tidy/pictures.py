"""This module redraws a picture that uses other symbols than `.` and `O`."""

import re

from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.formats.life import COORDINATES
from gol.adapters.patterns.formats.lines import LineError, lines_of
from gol.adapters.patterns.tidy.symbols import (
    ASSIGNMENT,
    DEAD,
    bare_row,
    dead_symbols,
    doubt_about,
    is_comment,
    symbols_in,
)
from gol.adapters.rendering.dot_lines import is_braille, rows_of_dots
from gol.domain.errors import GolError
from gol.domain.limits import check_text_size

_PLAIN = set(".Oo*")
_DIGIT_ROW = re.compile(r"[01,;\s]+")
_COUNTED = re.compile(r"(?<![0-9])([1-9][0-9]{0,8})([.Oo*])")
_NEXT_ROW = re.compile(r"(?<=[\])}]),? *+(?=[\[({])")
_HEAD_LENGTH = 100_000  # So many characters are enough to tell whether a text is a picture.
_OTHER_FORMAT = re.compile(
    r"^[^\S\n]*+(?:#(?:Life|P\s|MCell)|\[M2\]|[^#!\n]*[$=]|[^#!\n]+!|!\s*\Z)", re.MULTILINE
)


def with_plain_symbols(text: str, warn: Warn) -> str:
    """Return a picture redrawn for the plaintext reader, or any other text as it is."""
    head = ASSIGNMENT.sub("", text[:_HEAD_LENGTH])
    if _OTHER_FORMAT.search(head) or not _is_worth_redrawing(head):
        return text
    lines = _NEXT_ROW.sub("\n", text).split("\n")
    rows = {
        n: bare_row(line)
        for n, line in enumerate(lines)
        if line.strip() == "#" or not is_comment(line)
    }
    rows = _without_title(_without_hash_comments(rows, warn))
    drawn = "\n".join(rows.values())
    if (picture := _redrawn(drawn, warn)) is None or _is_pairs(text, picture):
        return text
    notes = {n: line for n, line in enumerate(lines) if n not in rows and is_comment(line)}
    if picture.count("\n") != drawn.count("\n"):
        return "\n".join([*notes.values(), picture])
    redrawn = notes | dict(zip(rows, picture.split("\n"), strict=True))
    return "\n".join(redrawn.get(n, "") for n in range(len(lines)))


def _is_pairs(text: str, picture: str) -> bool:
    """Return whether a text is like `[(0, 1), (1, 1)]`, which more likely holds coordinates."""
    return "(" in text and set(map(len, picture.split())) == {2}


def _without_title(rows: dict[int, str]) -> dict[int, str]:
    """Drop a first row that is a heading's underline, or the size of the picture below it."""
    first, *others = [row.strip() for row in rows.values() if row.strip()] or [""]
    sides = sorted([len(others), len(re.sub(r"[,\s]", "", others[-1]))]) if others else []
    is_size = sorted(first.split()) == sorted(map(str, sides)) and sides > [2, 0]
    is_underline = re.fullmatch(r"-{3,}|_{3,}", first) and "." in "".join(others)
    title = next((n for n in rows if rows[n].strip()), 0) if is_size or is_underline else -1
    return {n: row for n, row in rows.items() if n > title}


def _is_worth_redrawing(head: str) -> bool:
    """Return whether a text is neither a plain picture nor a list of coordinates."""
    lines = [line for _, _, line in lines_of(head) if line == "#" or not is_comment(line)]
    if all(COORDINATES.fullmatch(line) for line in lines if line != "#") and set(lines) != {"#"}:
        return all(map(_DIGIT_ROW.fullmatch, lines)) and len(set(lines)) < len(lines)
    return not set("".join(lines)) <= _PLAIN


def _without_hash_comments(rows: dict[int, str], warn: Warn) -> dict[int, str]:
    """Drop the lines of `#` as comments, if the other rows have a live symbol of their own."""
    others = {n: row for n, row in rows.items() if not row.lstrip().startswith("#")}
    symbols = symbols_in("".join(others.values()))
    if "#" in symbols or not symbols - set(DEAD):
        return rows
    for number in rows.keys() - others.keys():
        if set(rows[number].strip()) != {"#"}:
            raise LineError(number + 1, "cannot tell which symbol is alive; use . and O")
    if any(len(rows[number].strip()) > 1 for number in rows.keys() - others.keys()):
        warn("took the lines of # for comments, since the picture has another live symbol")
    return others


def _redrawn(drawn: str, warn: Warn) -> str | None:
    symbols = symbols_in(drawn)
    if symbols and (symbols <= set("▀▄█") or all(map(is_braille, symbols))):
        return _from_dots(_first_generation(drawn, warn), warn)
    if symbols <= _PLAIN | set("0123456789") and symbols & set("Oo*") and _COUNTED.search(drawn):
        return _with_counts_expanded(drawn)
    cells = _without_separators(drawn, symbols)
    rows = cells.split()
    if symbols <= set("01") and (
        len(set(map(len, rows))) != 1 or len(rows[0]) < (2 if rows[1:] else 3)
    ):
        return None  # These are a few numbers, and not a rectangle of cells.
    if len(symbols) > 1 and symbols <= set("Oo*") and cells != drawn:
        raise doubt_about(symbols)
    if not symbols <= _PLAIN:
        if (dead := dead_symbols(symbols, len(rows), warn)) is None:
            return None
        cells = cells.translate({ord(s): "." if s in dead else "O" for s in symbols})
    if symbols & set("-_") and not any({"O", "."} <= set(row) for row in cells.split()):
        return None  # These are the horizontal lines and underlines of a note.
    looks_printed_by_gol = "  " in drawn.strip() or not drawn.isascii()
    return _first_generation(cells, warn) if looks_printed_by_gol else cells


def _without_separators(drawn: str, symbols: set[str]) -> str:
    """Remove the commas, semicolons, tabs or spaces that stand between the cells.

    Spaces that are not plainly separators are left in, and the reader then refuses them.
    """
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
    """Write out the counts of the dblife format, in which `3.2O` means `...OO`."""
    size = sum(int(count) for count, _ in _COUNTED.findall(drawn))
    check_text_size(size, ", with its counts written out")
    return _COUNTED.sub(lambda run: run[2] * int(run[1]), drawn)


def _from_dots(drawn: str, warn: Warn) -> str:
    lines = drawn.strip("\n").split("\n")
    braille = any(map(is_braille, symbols_in(drawn)))
    if symbols_in(drawn) == {"█"}:
        if not (len(set(map(len, lines))) == 1 and lines[0].isspace()):  # gol prints it so.
            return drawn.translate(str.maketrans("█ ", "O."))
        warn("took each █ for two cells, one above the other")
    return "\n".join(row for line in lines for row in rows_of_dots(line, braille))


def _first_generation(drawn: str, warn: Warn) -> str:
    """Return only the first picture, if there are several of one shape, as `gol` prints them."""
    pictures = drawn.strip("\n").split("\n\n")
    shapes = {tuple(map(len, picture.split("\n"))) for picture in pictures}
    if len(pictures) == 1 or len(shapes) > 1 or len(shapes.pop()) < 2:
        return drawn
    warn(f"there are {len(pictures):,} pictures here; read the first")
    return pictures[0]
