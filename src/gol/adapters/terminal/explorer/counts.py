"""The style that shows each cell's count of live neighbours, and its fate in words.

A sign before the count tells the fate, so that colour is never needed. This is a blinker:

     1 2+3 2 1
     1x1=2x1 1
     1 2+3 2 1
"""

from typing import NamedTuple

from attrs import frozen

from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import BOLD, CSI, DIM, REVERSE
from gol.adapters.terminal.explorer.colours import MONOCHROME, Palette
from gol.adapters.terminal.explorer.style import Canvas, TerminalStyle
from gol.adapters.terminal.status import Part
from gol.application.explorer.frame import ExplorerFrame
from gol.application.explorer.modes.cursor import Cursor
from gol.domain.analysis.fates import Fate, is_weighted
from gol.domain.geometry import Cell, Size
from gol.domain.rules.history import HistoryRule

_UNDERLINE = f"{CSI}4m"
_BLACK = f"{CSI}38;5;16m"
_GREY = f"{CSI}38;5;244m"


class _Look(NamedTuple):
    """How a fate is shown."""

    sign: str
    colours: str
    """Codes for both the text and its background, so as to suit dark and light terminals."""
    without_colour: str
    was: str
    becomes: str


_DIES = _Look("x", f"{CSI}38;5;231;48;5;160m", REVERSE, "alive", "dies")
_LOOKS = {
    Fate.STAYS_DEAD: _Look(" ", "", "", "dead", "stays dead"),
    Fate.IS_BORN: _Look("+", f"{CSI}38;5;16;48;5;151m", BOLD, "dead", "is born"),
    Fate.SURVIVES: _Look("=", f"{CSI}38;5;231;48;5;26m", REVERSE, "alive", "survives"),
    Fate.DIES: _DIES,
    Fate.FADES: _Look("~", f"{CSI}38;5;16;48;5;181m", "", "dying", "fades anyway"),
    Fate.STAYS_A_WALL: _Look("#", f"{CSI}38;5;231;48;5;241m", "", "a wall", "stays"),
    Fate.KILLED_BY_A_WALL: _DIES._replace(becomes="a wall kills it"),
}


@frozen
class CountsPicture:
    """The styled text of each cell, and a legend to go under the cells."""

    cells: tuple[tuple[str, ...], ...]
    corner: Cell
    cell_columns: int
    legend: str
    bottom: int

    @property
    def layout(self) -> object:
        return self.corner, tuple(map(len, self.cells)), self.legend, self.bottom

    def render(self, before: object) -> str:
        old = before.cells if isinstance(before, CountsPicture) else None
        left, top = self.corner
        pieces = []
        for y, row in enumerate(self.cells):
            pen = None  # The terminal's cursor is at this cell of the row.
            for x, cell in enumerate(row):
                if old is None or old[y][x] != cell:
                    if pen != x:
                        pieces.append(ansi.move_to((left + x) * self.cell_columns, top + y))
                    pieces.append(cell)
                    pen = x + 1
        if old is None and self.bottom:
            pieces.append(ansi.whole_line(self.bottom - 1, self.legend))
        return "".join(pieces)


class Counts(TerminalStyle):
    @property
    def columns(self) -> int:
        return 1 + self.digits  # The sign comes first.

    def glyphs(self, columns: int, rows: int) -> Size:
        has_legend = rows > 1
        return super().glyphs(columns, rows - has_legend)

    def draw(self, frame: ExplorerFrame, canvas: Canvas) -> CountsPicture:
        explanation, palette = frame.explanation, canvas.colouring.palette
        assert explanation  # A frame has one whenever its style has digits.
        area, (_, top), columns = explanation.area, frame.corner, self.columns

        def cell(x: int, y: int) -> str:
            count, fate = explanation.cells[y * area.width + x]
            style = (
                _cursor_style(fate, palette)
                if (x, y) in frame.highlights
                else _style(fate, palette)
            )
            if not (style or count):  # Empty space is faint, so that the pattern stands out.
                style = DIM if palette is MONOCHROME else _GREY
            return ansi.styled(style, f"{_LOOKS[fate].sign}{count}".rjust(columns))

        height = max(0, min(area.height, canvas.window.height - 1 - top))
        cells = tuple(tuple(cell(x, y) for x in range(area.width)) for y in range(height))
        legend = _legend(frame, canvas.window.width, palette)
        bottom = min(canvas.window.height, top + height + 1)
        return CountsPicture(cells, frame.corner, columns, legend, bottom)


def explaining_part(frame: ExplorerFrame) -> Part:
    """Say in the status line why the cell at the cursor has its fate, or why no counts show."""
    explanation, mode = frame.explanation, frame.mode
    if frame.look.explain and not explanation:
        return Part(9.7, "too far out for counts; E zooms in")
    if not explanation or not isinstance(mode, Cursor) or mode.stamp:
        return Part(0, None)
    if not explanation.area.contains(mode.cell):  # A tiny window may have no room for the cursor.
        return Part(0, None)
    count, fate = explanation.at(mode.cell)
    neighbours = "1 neighbour" if count == 1 else f"{count} neighbours"
    counted = f"a weighted count of {count}" if is_weighted(frame.rule) else neighbours
    return Part(9.9, f"{_LOOKS[fate].was} with {counted}: {_LOOKS[fate].becomes}")


def _style(fate: Fate, palette: Palette) -> str:
    return _LOOKS[fate].without_colour if palette is MONOCHROME else _LOOKS[fate].colours


def _cursor_style(fate: Fate, palette: Palette) -> str:
    """Return the cursor's style. Without colour, it is underlined and the opposite of its cell."""
    if palette is not MONOCHROME:
        return palette.cursor + _BLACK
    return BOLD + _UNDERLINE + ("" if _style(fate, palette) == REVERSE else REVERSE)


def _legend(frame: ExplorerFrame, columns: int, palette: Palette) -> str:
    """Return as much of the legend as fits on one line."""
    entries = {Fate.IS_BORN: "is born", Fate.SURVIVES: "survives", Fate.DIES: "dies"}
    if isinstance(frame.rule, HistoryRule):
        entries[Fate.STAYS_A_WALL] = "wall"
    elif frame.rule.states > 2:
        entries[Fate.FADES] = "fades"
    counted = "weighted counts" if is_weighted(frame.rule) else "live neighbours"
    parts = [(_style(fate, palette), _LOOKS[fate].sign, words) for fate, words in entries.items()]
    parts += [("", "no sign:", "stays dead"), ("", "digits:", counted)]
    while len("  ".join(f"{sign} {words}" for _, sign, words in parts)) > columns:
        parts.pop()
    return "  ".join(f"{ansi.styled(style, sign)} {words}" for style, sign, words in parts)
