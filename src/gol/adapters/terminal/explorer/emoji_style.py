"""The closest zoom: an emoji for each state or, in a theme, squares, as emoji take no colour."""

from attrs import evolve, frozen

from gol.adapters.rendering.glyphs import CELL_COLUMNS, Glyph
from gol.adapters.rendering.shades import EMPTY, Shades
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.colours import ThemeCodes
from gol.adapters.terminal.explorer.style import Canvas, Ink, Picture
from gol.adapters.terminal.explorer.themed_style import Layers, ThemedStyle
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewing.viewport import Place
from gol.domain.geometry import Cell, Rect

# A cell fills its glyph, so that trails run together as they do in half blocks.
_SQUARE, _NO_SQUARE, _OFF_THE_BOARD = "███", " · ", "   "


class Emoji(ThemedStyle):
    """A cell a glyph. In a theme, a look is the cell's shade, and 1 if it is on the board."""

    @property
    def columns(self) -> int:
        return CELL_COLUMNS

    def draw(self, frame: ExplorerFrame, canvas: Canvas) -> Picture:
        window, colouring, _ = canvas
        if not colouring.theme.is_classic:
            return super().draw(frame, canvas)
        _, top = frame.corner
        rows = frame.states.rows()[: max(0, window.height - top)]
        highlights = frozenset((x, y) for x, y in frame.highlights if y < len(rows))
        bottom = min(window.height, top + len(rows))
        cursor = colouring.palette.cursor
        picture = EmojiPicture(rows, frame.corner, highlights, colouring.emoji, cursor, bottom)
        return canvas.on_background(picture)

    def layers(self, shades: Shades, area: Rect, _codes: ThemeCodes) -> Layers:
        # `within` pads with 0, so the ones remain only where the board is.
        is_on_board = evolve(shades, data=b"\1" * len(shades.data))
        return shades.within(area), is_on_board.within(area)

    def ink(self, shade: int, is_on_board: int, codes: ThemeCodes) -> Ink:
        background = codes.backgrounds[EMPTY]
        if shade != EMPTY:
            return codes.foregrounds[shade], background, _SQUARE
        if is_on_board:
            return codes.faint, background, _NO_SQUARE
        return None, background, _OFF_THE_BOARD

    def highlights(self, frame: ExplorerFrame, canvas: Canvas) -> dict[Place, str]:
        (left, top), palette = frame.corner, canvas.colouring.palette
        colour = palette.stamp if frame.stamping else palette.cursor
        live = _SQUARE if frame.stamping else " █ "  # The cursor's colour shows on either side.
        return {
            (left + x, top + y): ansi.styled(colour, live if frame.grid.is_alive(x, y) else "   ")
            for x, y in frame.highlights
            if top + y < canvas.window.height
        }


@frozen
class EmojiPicture:
    rows: list[bytes]
    corner: Cell
    highlights: frozenset[Cell]
    glyphs: list[Glyph]
    """The glyph of each state."""
    cursor: str
    bottom: int

    @property
    def layout(self) -> object:
        return self.corner, list(map(len, self.rows)), self.glyphs

    def render(self, before: object) -> str:
        if isinstance(before, EmojiPicture):
            cells = self._changed_since(before)
        else:
            cells = [(x, y) for y, row in enumerate(self.rows) for x in range(len(row))]
        return self._draw(cells) + ansi.styled(self.cursor, self._draw(sorted(self.highlights)))

    def _changed_since(self, before: "EmojiPicture") -> list[Cell]:
        """List the cells to draw again, in reading order."""
        changed = [
            [x for x in range(len(new)) if old[x] != new[x]] if old != new else []
            for old, new in zip(before.rows, self.rows, strict=True)
        ]
        for x, y in before.highlights - self.highlights:
            changed[y].append(x)
        # Where a glyph may spill into the next cell, all the rest of its row is drawn again.
        may_spill = any(glyph.reach > CELL_COLUMNS for glyph in self.glyphs)
        return [
            (x, y)
            for y, columns in enumerate(changed)
            if columns
            for x in (range(min(columns), len(self.rows[y])) if may_spill else sorted(columns))
        ]

    def _draw(self, cells: list[Cell]) -> str:
        # A cell is erased first, unless its glyph and padding are sure to cover the old ones.
        wipe = ansi.erase(CELL_COLUMNS)
        texts = [glyph.padded if glyph.certain else wipe + glyph.padded for glyph in self.glyphs]
        left, top = self.corner
        return "".join(
            ansi.move_to((left + x) * CELL_COLUMNS, top + y) + texts[self.rows[y][x]]
            for x, y in cells
        )
