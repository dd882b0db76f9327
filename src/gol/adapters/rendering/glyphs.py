"""The characters that stand for live and dead cells."""

import unicodedata
from collections.abc import Callable

from attrs import frozen

from gol.adapters.rendering.text import is_control
from gol.domain.errors import GolError

CELL_COLUMNS = 3  # An emoji takes two columns, and a space follows it.
_EMOJI_STYLE = "\ufe0f"  # An invisible code point that asks for a symbol to be drawn as an emoji.


@frozen
class Glyph:
    """One visible character, however many code points it takes."""

    text: str
    width: int
    """The columns that it should take."""
    certain: bool
    """Whether all terminals agree on the width."""
    reach: int
    """The columns that it takes in a terminal that draws its parts side by side."""

    @property
    def padded(self) -> str:
        """The text, with spaces after it to fill a cell."""
        return self.text + " " * (CELL_COLUMNS - self.width)


@frozen
class Glyphs:
    live: Glyph
    dead: Glyph

    def of(self, alive: bool) -> Glyph:
        return self.live if alive else self.dead


DEFAULT_GLYPHS = Glyphs(
    live=Glyph("🟪", width=2, certain=True, reach=2),
    dead=Glyph("⬜️", width=2, certain=True, reach=2),
)


def largest_side(columns: int, rows: int) -> int:
    """Return the side of the largest square of glyphs that fits a window, above a status line."""
    return min(columns // CELL_COLUMNS, rows - 1)


def parse_glyph(text: str, measure: Callable[[str], Glyph]) -> Glyph:
    """Make a glyph of what was typed. `measure` is asked only if its width is in doubt."""
    if any(map(is_control, text)):
        raise GolError(f"{text!r} holds a control character; give a visible one, such as '#'")
    if width := _certain_width(text):
        return Glyph(text, width, certain=True, reach=width)
    return measure(text)


def _certain_width(text: str) -> int | None:
    """Return the width of a glyph if all terminals agree on it, and otherwise None."""
    if len(text) == 1 and text.isascii():
        return 1
    base = text.removesuffix(_EMOJI_STYLE)
    is_symbol = len(base) == 1 and unicodedata.category(base) in {"So", "Lo"}
    return 2 if is_symbol and unicodedata.east_asian_width(base) == "W" else None
