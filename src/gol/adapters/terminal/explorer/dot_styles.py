"""Half blocks and braille: the styles that put several dots in a character."""

from collections.abc import Iterable
from functools import reduce

from attrs import frozen

from gol.adapters.rendering.dot_lines import dot_lines
from gol.adapters.rendering.shades import EMPTY, Shades, state_of
from gol.adapters.rendering.state_glyphs import block_glyph
from gol.adapters.rendering.text import BLANK_BRAILLE, BRAILLE_BITS
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import DIM, render_line
from gol.adapters.terminal.explorer.colours import MONOCHROME, ThemeCodes
from gol.adapters.terminal.explorer.style import Canvas, Ink, Picture
from gol.adapters.terminal.explorer.themed_style import (
    Layers,
    ThemedStyle,
    highlight_places,
    render_border,
)
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewing.viewport import Place
from gol.domain.geometry import Rect
from gol.domain.grid import Grid

_IS_SHOWN = bytes(shade != EMPTY for shade in range(256))


class _DotStyle(ThemedStyle):
    def draw(self, frame: ExplorerFrame, canvas: Canvas) -> Picture:
        window, colouring, _ = canvas
        if colouring.palette is not MONOCHROME:  # Without colour, a dot can only be on or off.
            colouring = colouring.at_scale(frame.viewport.scale)
        has_states = frame.rule.states > 2 or frame.rule.colours
        if colouring.scale or has_states or not colouring.theme.is_classic:
            return super().draw(frame, canvas._replace(colouring=colouring))
        # Dots of one colour need no shades, and are drawn much faster without them.
        lines, highlights = (
            self._lines(frame, frame.grid, window.height),
            self.highlights(frame, canvas),
        )
        picture = DotPicture(lines, self.border(frame), window, highlights, colouring.palette.dots)
        return canvas.on_background(picture)

    def highlights(self, frame: ExplorerFrame, canvas: Canvas) -> dict[Place, str]:
        if not frame.highlights:
            return {}
        rows, palette = canvas.window.height, canvas.colouring.palette
        grid, colour = frame.grid, palette.cursor
        if frame.stamping:
            # Other dots in the same glyph would seem a part of the stamp.
            grid = Grid.empty(grid.width, grid.height).with_cells(frame.highlights)
            colour = palette.stamp
        lines = self._lines(frame, grid, rows)
        return {
            (x, y): ansi.styled(colour, lines[y][x]) for x, y in highlight_places(frame) if y < rows
        }

    def border(self, frame: ExplorerFrame) -> Rect | None:
        return frame.board and frame.board.divided(self.across, self.down).grown(1, 1)

    def _lines(self, frame: ExplorerFrame, grid: Grid, rows: int) -> list[str]:
        """Return at most `rows` lines of glyphs, which show the grid at the frame's corner."""
        left, top = frame.corner
        visible = grid.rows[: max(0, rows * self.down - top)]
        above = [0] * min(top, rows * self.down)
        return dot_lines(above + [row << left for row in visible], left + grid.width, self)

    def _interleaved_rows(self, shades: Shades, area: Rect) -> list[bytes]:
        """Return one string with the top dots of every glyph, one with the next, and so on."""
        data, width = shades.within(area), area.width
        rows = [data[y * width : (y + 1) * width] for y in range(area.height)]
        return [b"".join(rows[depth :: self.down]) for depth in range(self.down)]


class Blocks(_DotStyle):
    """Half blocks. A look is the shade of the upper dot and that of the lower."""

    def layers(self, shades: Shades, area: Rect, _codes: ThemeCodes) -> Layers:
        upper, lower = self._interleaved_rows(shades, area)
        return upper, lower

    def ink(self, upper: int, lower: int, codes: ThemeCodes) -> Ink:
        front, back = codes.foregrounds, codes.backgrounds
        if upper == lower == EMPTY:
            return None, back[EMPTY], " "
        if not codes.has_colour:
            return (
                front[max(upper, lower)],
                back[EMPTY],
                block_glyph(state_of(upper), state_of(lower)),
            )
        if upper == lower:
            return front[upper], back[EMPTY], "█"
        if upper == EMPTY:
            return front[lower], back[EMPTY], "▄"
        return front[upper], back[lower], "▀"


class Braille(_DotStyle):
    """Braille. A look is the shade of the newest dot, and a bit for each dot that is shown.

    A character has only one colour, so it shows trails only if none of its dots is alive.
    """

    def layers(self, shades: Shades, area: Rect, codes: ThemeCodes) -> Layers:
        rows = self._interleaved_rows(shades, area)
        # Each of these eight strings holds the same dot of every character.
        dots = [row[x :: self.across] for row in rows for x in range(self.across)]
        count = len(dots[0])
        ones = int.from_bytes(b"\1" * count)
        newest = reduce(lambda a, b: _larger_bytes(a, b, ones), map(int.from_bytes, dots))
        newest_shades = newest.to_bytes(count)
        has_live = newest_shades.translate(codes.is_live)
        shown = _dot_bits(dots, codes.is_live)
        if has_live != newest_shades.translate(_IS_SHOWN):  # Some characters have only trails.
            shown |= _dot_bits(dots, _IS_SHOWN) & ~(int.from_bytes(has_live) * 0xFF)
        return newest_shades, shown.to_bytes(count)

    def ink(self, shade: int, dots: int, codes: ThemeCodes) -> Ink:
        if shade == EMPTY:
            return None, codes.backgrounds[EMPTY], " "
        return codes.foregrounds[shade], codes.backgrounds[EMPTY], chr(BLANK_BRAILLE + dots)


@frozen
class DotPicture:
    """Lines of dots in one colour."""

    lines: list[str]
    border: Rect | None
    window: Rect
    highlights: dict[Place, str]
    colour: str

    @property
    def layout(self) -> object:
        return self.border, len(self.lines)

    @property
    def bottom(self) -> int:
        return self.window.height

    def render(self, before: object) -> str:
        if isinstance(before, DotPicture):
            border = ""
            old_lines = before.lines
            dots = self._uncover(before.highlights.keys() - self.highlights.keys())
        else:
            border = render_border(self.border, self.window)
            old_lines = [""] * len(self.lines)
            dots = ""
        dots += "".join(map(render_line, range(len(old_lines)), old_lines, self.lines))
        highlights = "".join(
            ansi.move_to(*place) + highlight for place, highlight in self.highlights.items()
        )
        return ansi.styled(DIM, border) + ansi.styled(self.colour, dots) + highlights

    def _uncover(self, places: Iterable[Place]) -> str:
        """Draw the dots again at the places that a highlight has left."""
        return "".join(ansi.move_to(x, y) + self.lines[y][x] for x, y in places)


def _dot_bits(dots: list[bytes], is_set: bytes) -> int:
    """Return a byte for each braille character, with a bit for each dot that `is_set` maps to 1."""
    places = zip(dots, BRAILLE_BITS, strict=True)
    return sum(int.from_bytes(shades.translate(is_set)) << bit for shades, bit in places)


def _larger_bytes(a: int, b: int, ones: int) -> int:
    """Compare two integers byte by byte, and return one that has the larger byte of each pair.

    `ones` has a 1 in every byte. If a byte's top bit is set in `a` and cleared in `b` before they
    are subtracted, it stays set exactly where the other seven bits of `a` are at least as large.
    That decides the bytes whose own top bits are equal.
    """
    top_bits = ones << 7
    by_low_bits = (a | top_bits) - ((b | top_bits) ^ top_bits)
    by_all_bits = by_low_bits ^ ((by_low_bits ^ a) & (a ^ b))  # `a` where they differ.
    a_is_larger = (by_all_bits >> 7) & ones
    mask = a_is_larger * 0xFF
    return b ^ ((a ^ b) & mask)  # `a` under the mask, and `b` elsewhere.
