"""This module knows the symbols that people draw pictures in, and which of them are alive."""

import re
import unicodedata

from gol.adapters.patterns.formats.document import Warn
from gol.adapters.rendering.dot_lines import is_braille
from gol.domain.errors import GolError

_NEVER_ALIVE = ".·-_"
DEAD = _NEVER_ALIVE + "0b⬜◻□░○⚪"  # Of two of these in one picture, the earlier is the dead one.
_DARK = "⬛⚫"
_ALIVE = "Oo*#Xx1@+A"
_BRACKETS = str.maketrans("", "", "[](){}'\"")
_EMOJI_PARTS = re.compile(r"\u200d.|[\ufe0f\U0001f3fb-\U0001f3ff]")
# This matches a row that starts with `#`, or with a spreadsheet's error like `#REF!`.
_HASH_ROW = re.compile(r"#[-#._0·,;\s]*|#[#OoX*.\s]*#|#\S*,[01,]*")
ASSIGNMENT = re.compile(r"^[^\S\n]*+(?:\w++\s*+=\s*+)?(?:[\w.]*array)?(?=[\[{(])", re.MULTILINE)


def is_comment(line: str) -> bool:
    """Return whether a line starts with `!` or `#`, and is not a row that is drawn with `#`."""
    line = line.strip()
    return line[:1] == "!" or (line[:1] == "#" and (line == "#" or not _HASH_ROW.fullmatch(line)))


def is_row(line: str) -> bool:
    """Return whether a line has nothing but the symbols that pictures are drawn in."""
    symbols = symbols_in(bare_row(line))
    if symbols & set("Oo*"):
        symbols -= set("0123456789")
    return bool(line.strip()) and all(s in DEAD or _may_be_alive(s) for s in symbols)


def is_convincing_picture(rows: list[str]) -> bool:
    """Return whether these rows are a picture, and not just an underline or a list of ticks."""
    symbols = symbols_in(bare_row("".join(rows)))
    has_both = symbols & set(DEAD + _DARK) and symbols - set(DEAD)
    is_solid = (
        symbols in ({"O"}, {"█"}, {"1"}) or symbols & set("▀▄") or any(map(is_braille, symbols))
    )
    return len(rows) > 1 and is_row(rows[0]) and bool(has_both or is_solid) and symbols != set("-*")


def dead_symbols(symbols: set[str], rows: int, warn: Warn) -> set[str] | None:
    """Return those of the symbols that stand for dead cells, or None if they make no picture."""
    dead = next(({s} for s in DEAD if s in symbols), None) or symbols & set(_DARK)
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
    could_be_either = len(symbols) == 2 and all(
        s in _NEVER_ALIVE or _may_be_alive(s) for s in symbols
    )
    if "#" in alive or could_be_either:
        raise doubt_about(symbols)
    return None


def doubt_about(symbols: set[str]) -> GolError:
    """Return the error for a picture in which it is unclear which symbol is alive."""
    shown = ", ".join(map(repr, sorted(symbols)[:5]))
    return GolError(f"cannot tell which of {shown} is alive; use . for dead and O for alive")


def _may_be_alive(symbol: str) -> bool:
    return symbol in _ALIVE or (not symbol.isascii() and unicodedata.category(symbol) == "So")


def bare_row(line: str) -> str:
    """Return a row without the name, brackets, quotes and decimal points of a printed array.

    An emoji that is made of several characters is reduced to its first.
    """
    if re.search(r"[\[\]{}()]", line) and not re.search(
        r"[^\W\d]", array := ASSIGNMENT.sub("", line)
    ):
        line = re.sub(r"(?<=[01])\.0*+", "", array.translate(_BRACKETS))
    elif re.search(r"['\"]", line):
        line = line.translate(_BRACKETS)
    return _EMOJI_PARTS.sub("", line)


def symbols_in(drawn: str) -> set[str]:
    """Return the characters that a picture uses, apart from spaces and separators."""
    return {char for char in set(drawn) if not char.isspace() and char not in ",;"}
