"""Redrawing a picture that uses other symbols than `.` and `O`."""

import re
from collections.abc import Callable, Sized

from gol.adapters.patterns.exported.delimited import without_delimiters
from gol.adapters.patterns.formats.document import Document, Warn
from gol.adapters.patterns.formats.life import COORDINATES
from gol.adapters.patterns.formats.scanning import LineError, integer, line_number_at, lines_of
from gol.adapters.patterns.tidy.symbols import (
    DARK,
    DEAD,
    EMOJI_PARTS,
    dead_symbols,
    doubt_about,
    is_comment,
    symbols_in,
)
from gol.adapters.rendering.dot_lines import is_braille, rows_of_dots
from gol.adapters.rendering.state_glyphs import STATE_EMOJI
from gol.domain.errors import GolError
from gol.domain.limits import check_text_size
from gol.domain.rules.rule import Rule
from gol.domain.text import excerpt

_PLAIN = set(".Oo*")
_COUNTED = re.compile(r"(?<![0-9])([1-9][0-9]{0,8})([.Oo*])")
_TAGGED_COMMENT = re.compile(r"\s*+(?:!|#[A-Za-z](?:\s|$))")
_ROW = re.compile(r"(?:[0-9]*+[.Oo*])++")
_MOVE = re.compile(r"^ *+(?:[0-9]*+[hjkl])++@! *+$", re.MULTILINE)
_HEAD_LENGTH = 100_000  # So many characters are enough to tell whether a text is a picture.
_OTHER_FORMAT = re.compile(
    r"^[^\S\n]*+(?:#(?:Life|P\s|MCell)|\[M2\]|[^#!\n]*[$=]|[^#!\n]+!|!\s*\Z)", re.MULTILINE
)


def without_move(text: str, document: Document) -> str:
    """Take the position from dblife's line like `5k100h@!`, which is 5 up and 100 left as in vi."""
    if "@!" not in text or not (moves := list(_MOVE.finditer(text))):
        return text
    move = moves[-1]
    if any(_ROW.fullmatch(line) for _, _, line in lines_of(text[: move.start()])) or moves[1:]:
        number = line_number_at(text, move.start())
        raise LineError(number, "gol reads a dblife picture only if it is moved as a whole")
    steps = dict.fromkeys("hjkl", 0)
    for count, key in re.findall(r"([0-9]*+)([hjkl])", move[0]):
        steps[key] += integer(count or "1")
    document.position = steps["l"] - steps["h"], steps["j"] - steps["k"]
    return text[: move.start()] + text[move.end() :]


def with_plain_symbols(text: str, document: Document, rule: Rule) -> str:
    """Return a picture redrawn for the plaintext reader, or any other text as it is."""
    if _OTHER_FORMAT.search(text[:_HEAD_LENGTH]):
        return text
    head = [line for _, _, line in lines_of(text[:_HEAD_LENGTH]) if not is_comment(line)]
    is_coordinates = head[1:] and all(map(COORDINATES.fullmatch, head))
    is_plain = set("".join(head)) <= _PLAIN and "#" not in text
    if is_plain or is_coordinates:
        return text
    lines = dict(enumerate(text.split("\n")))
    rows = _rows_among(lines, document.warn)
    drawn = EMOJI_PARTS.sub("", "\n".join(rows.values()))
    if (picture := _redrawn(drawn, document, rule)) is None:
        return text
    if picture.count("\n") != drawn.count("\n"):
        return "\n".join([*(line for n, line in lines.items() if n not in rows), picture])
    return "\n".join((lines | dict(zip(rows, picture.split("\n"), strict=True))).values())


def _rows_among(lines: dict[int, str], warn: Warn) -> dict[int, str]:
    """Return the lines that are rows, and warn of the first comment that could have been one."""
    rows = {n: line for n, line in lines.items() if line.strip() == "#" or not is_comment(line)}
    others = "".join(row for row in rows.values() if symbols_in(row) != {"#"})
    # Two numbers alone may be the size of a picture whose only row was taken for a comment.
    hash_may_be_alive = "#" in others or symbols_in(others) <= set(DEAD + DARK)
    if hash_may_be_alive or COORDINATES.fullmatch(others.strip()):
        doubtful = [n for n in lines if n not in rows and not _TAGGED_COMMENT.match(lines[n])]
    else:
        doubtful = [n for n, row in rows.items() if symbols_in(row) == {"#"} and row.count("#") > 1]
        rows = {n: row for n, row in rows.items() if symbols_in(row) != {"#"}}
    for n in doubtful[:1]:
        warn(f"line {n + 1}: took {excerpt(lines[n])} for a comment, and not for a row")
    return rows


def _redrawn(drawn: str, document: Document, rule: Rule) -> str | None:
    symbols, warn = symbols_in(drawn), document.warn
    _check_for_states(symbols, rule)
    is_dots = symbols and (symbols <= set("▀▄█") or all(map(is_braille, symbols)))
    if is_dots and (symbols != {"█"} or without_delimiters(drawn) is None):
        return _from_dots(first_generation(drawn, document), warn)
    if symbols <= _PLAIN | set("0123456789") and symbols & set("Oo*") and _COUNTED.search(drawn):
        return _with_counts_expanded(drawn)
    rows = drawn.split()
    is_rectangle = len(set(map(len, rows))) == 1 and not re.search(r"[,;]|\S[ \t]++\S", drawn)
    if symbols <= set("01") and not (is_rectangle and len(rows[0]) >= (2 if rows[1:] else 3)):
        return None  # A few numbers, and not a rectangle of cells.
    dead = {"."} if symbols <= _PLAIN else dead_symbols(symbols, len(rows), warn)
    if dead is None:
        return None
    cells = _without_separators(drawn, symbols, warn)
    if len(symbols) > 1 and symbols <= set("Oo*") and cells != drawn:
        raise doubt_about(symbols)
    cells = cells.translate({ord(s): "." if s in dead else "O" for s in symbols - _PLAIN})
    if symbols & set("-_") and not any("." in row and row.strip(".") for row in cells.split()):
        return None  # The horizontal lines and underlines of a note.
    looks_printed_by_gol = "  " in drawn.strip() or not drawn.isascii()
    return first_generation(cells, document) if looks_printed_by_gol else cells


def _check_for_states(symbols: set[str], rule: Rule) -> None:
    """Refuse what gol prints under a rule with more states, if it cannot be read under this one."""
    if any(map(is_braille, symbols)) and (rule.states > 2 or symbols & set("▀▄█")):
        raise GolError("the styles blocks and braille lose a board's states; print it in emoji")
    if len(symbols) > 2 and symbols <= STATE_EMOJI:
        raise GolError(f"these emoji are no states of {rule}; give the rule that they were made in")


def _without_separators(drawn: str, symbols: set[str], warn: Warn) -> str:
    """Remove what stands between the symbols. Uneven spaces stay in, for the reader to refuse."""
    if (joined := without_delimiters(drawn)) is not None:
        return joined
    if not (gaps := set(re.findall(r"(?<=\S) ++(?=\S)", drawn))):
        return drawn
    is_even = len(gaps) == 1 and not re.search(r"\S\S", drawn)
    if is_even and (len(symbols) > 1 or symbols <= set(DEAD)):
        return drawn.replace(" ", "")
    is_rectangle = len(set(map(len, drawn.replace(" ", "").split()))) == 1
    if not drawn.isascii() and (len(symbols) > 1 or (is_even and is_rectangle)):
        warn("took the spaces for gaps between the cells, and not for dead cells")
        return drawn.replace(" ", "")
    if len(symbols) == 1:
        raise GolError("spaces may stand for dead cells or only part the live ones; use dots")
    return drawn


def _with_counts_expanded(drawn: str) -> str:
    """Write out the counts of the dblife format, in which `3.2O` means `...OO`."""
    size = sum(int(count) for count, _ in _COUNTED.findall(drawn))
    check_text_size(size, ", with its counts written out")
    return _COUNTED.sub(lambda run: run[2] * int(run[1]), drawn)


def _from_dots(drawn: str, warn: Warn) -> str:
    lines = drawn.strip("\n").split("\n")
    braille = any(map(is_braille, symbols_in(drawn)))
    if symbols_in(drawn) == {"█"}:
        # gol's own output has lines of one length and a blank first line, and is never in doubt.
        if not (len(set(map(len, lines))) == 1 and lines[0].isspace()):
            is_indented = not any(line.startswith("█") for line in lines)
            if is_indented or ("██" not in drawn and re.search(r"█ ++█", drawn)):
                warn("took the spaces for dead cells, and not for indentation or gaps")
            return drawn.translate(str.maketrans("█ ", "O."))
        warn("took each █ for two cells, one above the other")
    return "\n".join(row for line in lines for row in rows_of_dots(line, braille))


def first_generation(drawn: str, document: Document, cells_in: Callable[[str], Sized] = str) -> str:
    """Return only the first picture, if there are several of one shape, as `gol` prints them."""
    pictures = drawn.strip("\n").split("\n\n")
    shapes = {tuple(len(cells_in(row)) for row in picture.split("\n")) for picture in pictures}
    if len(pictures) == 1 or len(shapes) > 1 or len(shapes.pop()) < 2:
        return drawn
    document.lose("later pictures", f"there are {len(pictures):,} pictures here; read the first")
    return pictures[0]
