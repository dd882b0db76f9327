"""The symbols that people draw pictures in, and which of them are alive."""

import re
import unicodedata

from gol.adapters.patterns.exported.cells import DEAD_SYMBOLS, LIVE_SYMBOLS
from gol.adapters.patterns.formats.document import Warn
from gol.adapters.rendering.dot_lines import is_braille
from gol.domain.errors import GolError

DEAD = DEAD_SYMBOLS + "0b⬜◻□░○⚪"  # Of two of these in one picture, the earlier is the dead one.
DARK = "⬛⚫"
_ALIVE = LIVE_SYMBOLS + "1A"
# All but the first character of an emoji that is made of several.
EMOJI_PARTS = re.compile(r"\u200d.|[\ufe0f\U0001f3fb-\U0001f3ff]")
_HASH_ROW = re.compile(rf"#[{re.escape(DEAD + DARK)}\ufe0f#,;\s]++|#[#OoX*.\s]*#")


def is_comment(line: str) -> bool:
    """Return whether a line starts with `!` or `#`, and is not a row that is drawn with `#`."""
    return line.lstrip().startswith(("!", "#")) and not _HASH_ROW.fullmatch(line.strip())


def is_row(line: str) -> bool:
    """Return whether a line has nothing but the symbols that pictures are drawn in."""
    return all(symbol in DEAD or _may_be_alive(symbol) for symbol in symbols_in(line))


def is_convincing_picture(rows: list[str]) -> bool:
    """Return whether these rows are a picture, and not just an underline or a list of ticks."""
    symbols = symbols_in("".join(filter(is_row, rows)))
    has_both = symbols & set(DEAD + DARK) and symbols - set(DEAD) and symbols != set("-*")
    has_dots = symbols & set("▀▄") or any(map(is_braille, symbols))
    return len(rows) > 1 and bool(has_both or has_dots or symbols in ({"O"}, {"█"}, {"1"}))


def dead_symbols(symbols: set[str], rows: int, warn: Warn) -> set[str] | None:
    """Return those of the symbols that stand for dead cells, or None if they make no picture."""
    dead = next(({s} for s in DEAD if s in symbols), None) or symbols & set(DARK)
    alive = symbols - dead
    if "b" in dead and rows < 2:
        return None
    if alive & set(DARK):
        warn(f"took {min(alive)} for alive; if it is the other way round, use . and O")
    if len(alive) <= 1 and all(map(_may_be_alive, alive)):
        return dead if alive or dead <= set(".0⬜") else None
    if len(alive) == 1 and dead == {"."} and rows > 1 and min(alive) not in "23456789·-_":
        return dead  # Beside dots, almost any one symbol is the live one.
    if "#" in alive or (
        len(symbols) == 2 and all(s in DEAD_SYMBOLS or _may_be_alive(s) for s in symbols)
    ):
        raise doubt_about(symbols)
    return None


def doubt_about(symbols: set[str]) -> GolError:
    """Return the error for a picture in which it is unclear which symbol is alive."""
    shown = ", ".join(map(repr, sorted(symbols)[:5]))
    return GolError(f"cannot tell which of {shown} is alive; use . for dead and O for alive")


def _may_be_alive(symbol: str) -> bool:
    return symbol in _ALIVE or (not symbol.isascii() and unicodedata.category(symbol) == "So")


def symbols_in(drawn: str) -> set[str]:
    """Return the characters that a picture uses, apart from spaces and separators."""
    return {s for s in set(EMOJI_PARTS.sub("", drawn)) if not s.isspace() and s not in ",;"}
