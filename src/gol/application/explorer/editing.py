"""Changing the cells: drawing, erasing, clearing, and choosing the state to draw in."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from attrs import evolve

from gol.application.explorer.commands import CycleState, Digit
from gol.application.explorer.notices import Hint
from gol.application.explorer.state import GameState, Revision, Stroke
from gol.application.explorer.undo import begin_revision
from gol.application.viewing.viewport import Place, Viewport
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Rect, spans_of
from gol.domain.state_grid import state_spans_of
from gol.domain.universes.pattern import Pattern, without_recipe
from gol.domain.universes.universe import Universe

_LONGEST_NAME = 60


def clear(state: GameState) -> GameState:
    empty = Revision.starting(Pattern(state.universe.cleared()))
    return evolve(begin_revision(state.paused(), empty), notice=("cleared", Hint.UNDO))


def paint(state: GameState, cells: Iterable[Cell], cell_state: int) -> GameState:
    return edit(state, _painted(state.universe, cells, cell_state))


def edit(state: GameState, universe: Universe, *, drops_cells: bool = False) -> GameState:
    """Put an edited universe in place of the board, as one step that can be undone.

    The game pauses, because otherwise the first cells would die before the next were drawn.
    The last drawing stays one of its own if the game has moved on from it, or if the edit
    `drops_cells` of it that the player did not ask to erase.
    """
    drawn_over = state.revision.is_as_drawn and not drops_cells
    state = evolve(state.paused(), edits=state.edits + 1)
    return begin_revision(state, _edited(state, universe), drawn_over=drawn_over)


def credited(state: GameState, universe: Universe) -> Pattern:
    """Return cells that were made from the board's as a pattern that credits the original."""
    source = state.revision.source if state.revision.edit else _as_edited(state.revision.source)
    return evolve(source, universe=universe)


def file_name_of(revision: Revision) -> str | None:
    """Return the name to offer for saving, which is the file's or is made from the pattern's.

    A pattern's name is a stranger's text, so only its words are used, and never a path in it.
    """
    if revision.file_name:
        return revision.file_name
    words = re.findall(r"\w+", (revision.source.name or "").lower().removesuffix(".rle"))
    stem = "-".join(words)[:_LONGEST_NAME]
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", stem):  # Devices on Windows.
        stem += "-pattern"
    return f"{stem}.rle" if stem else None


def state_at(universe: Universe, cell: Cell) -> int:
    return universe.state_window(Rect(*cell, 1, 1)).state(0, 0)


def toggle(state: GameState, cell: Cell) -> GameState:
    """Draw a cell, or erase it if it is already in the state to draw in."""
    return paint(state, [cell], _state_to_paint(state, Rect(*cell, 1, 1)))


def press(state: GameState, at: Place) -> GameState:
    """Begin a stroke. It erases if the glyph at this place already has the state to draw in."""
    view, board = state.viewport, state.universe.topology.extent
    if view.scale:
        raise GolError("zoom in to draw")
    drawable = board.overlap(view.drawn) if board else view.drawn
    glyph = view.glyph_at(at).overlap(drawable)
    if not (glyph.width and glyph.height):
        return state
    stroke = Stroke(glyph.nearest(view.cell_at(at)), _state_to_paint(state, glyph))
    return evolve(paint(state, _touched(view, stroke, stroke.cell), stroke.state), stroke=stroke)


def drag(state: GameState, at: Place) -> GameState:
    """Carry on the stroke to this place, as part of the same edit."""
    if (stroke := state.stroke) is None:
        return state
    view = state.viewport
    cell = view.drawn.nearest(view.cell_at(at))
    revision = _edited(state, _painted(state.universe, _touched(view, stroke, cell), stroke.state))
    return evolve(state, revision=revision, stroke=Stroke(cell, stroke.state))


def choose_state(state: GameState, command: Digit | CycleState) -> GameState:
    """Choose the state to draw in. In a cycle, 0 comes after the rule's highest state."""
    if isinstance(command, Digit):
        return _type_digit(state, command.value)
    chosen = (state.drawing_state + command.step) % state.universe.rule.states
    return evolve(state, chosen_state=chosen)


def _type_digit(state: GameState, digit: int) -> GameState:
    """Choose the state whose number the player is typing.

    Digits that follow each other make one number, until it is as long as the rule's highest state.
    """
    rule = state.universe.rule
    digits = f"{state.digits}{digit}"
    if int(digits) >= rule.states:
        notice = f"no state {int(digits)}; this rule has 0 to {rule.states - 1}"
        return evolve(state, digits="", notice=notice)
    is_complete = len(digits) >= len(str(rule.states - 1))
    return evolve(state, chosen_state=int(digits), digits="" if is_complete else digits)


def _state_to_paint(state: GameState, area: Rect) -> int:
    """Return the state to draw in, or 0 if a cell of the area has that state already."""
    is_there = state.drawing_state in state.universe.state_window(area).data
    return 0 if is_there else state.drawing_state


def _painted(universe: Universe, cells: Iterable[Cell], cell_state: int) -> Universe:
    if not cell_state:
        return universe.paste(spans_of(cells), alive=False)
    return universe.paste_states(state_spans_of((x, y, cell_state) for x, y in cells))


def _touched(view: Viewport, stroke: Stroke, end: Cell) -> Iterator[Cell]:
    """Yield the cells that a stroke changes on its way to `end`.

    A pointer cannot tell the cells of one glyph apart, so a stroke that erases takes them all.
    """
    style = view.style
    for x, y in _line(stroke.cell, end):
        first = x - (x - view.x) % style.across, y - (y - view.y) % style.down
        area = Rect(x, y, 1, 1) if stroke.state else style.pointed_at(first).overlap(view.drawn)
        yield from product(range(area.x, area.right), range(area.y, area.bottom))


def _edited(state: GameState, universe: Universe) -> Revision:
    revision = Revision.starting(credited(state, universe))
    name, numbering = file_name_of(state.revision), state.revision.numbering
    return evolve(revision, edit=state.edits, file_name=name, numbering=numbering)


def _as_edited(original: Pattern) -> Pattern:
    """Return a pattern without its name and author, and with a comment that credits them."""
    original = without_recipe(original)
    if not (original.name or original.author or original.comments):
        return original
    by = f" by {original.author}" if original.author else ""
    notes = ", whose notes follow" if original.comments else ""
    credit = f"Edited from {original.name or 'a pattern'}{by}{notes}."
    comments = (credit, *original.comments)
    return evolve(original, name=None, author=None, comments=comments)


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """Yield the cells on a straight line between two cells, including both."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    for step in range(steps + 1):
        yield start[0] + round(dx * step / steps), start[1] + round(dy * step / steps)
