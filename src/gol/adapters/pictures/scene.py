"""A recording as its displays see it, planned from its options and checked against the limits."""

from abc import ABC, abstractmethod
from math import floor, prod
from typing import BinaryIO, Protocol

from attrs import evolve, frozen

from gol.adapters.pictures.layout import Layout, caption_of, fitting_cell
from gol.adapters.record_options import RecordOptions
from gol.adapters.rendering.notes import soup_note
from gol.adapters.rendering.painter import Painter
from gol.adapters.rendering.shades import JUST_DIED
from gol.adapters.rendering.text import printable
from gol.application.ports import Frame
from gol.application.viewing.fixed_view import ViewFrame
from gol.application.viewing.recording import (
    Plan,
    Recording,
    Stage,
    dots_for,
    following,
    one_period,
    plan_recording,
)
from gol.domain.analysis.flight import Flight
from gol.domain.errors import ConflictError
from gol.domain.generation_count import check_generations
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.rules.rule_names import common_name
from gol.domain.state_grid import StateGrid
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress

_MOST_DOTS, _MOST_PIXELS = 1024, 4096  # For each side of a picture.
_MOST_PIXELS_IN_PNG = 50_000_000
_MOST_DOTS_IN_ALL = {"svg": 5_000_000, "html": 250_000_000}
_SMALLER = "record fewer generations, or give a smaller --view"
# XML forbids these two code points, which `printable` lets through.
_NOT_XML = dict.fromkeys([0xFFFE, 0xFFFF], "?")


@frozen
class Scene:
    """What a display has to know about a recording before the first frame."""

    pattern: Pattern
    options: RecordOptions
    layout: Layout
    first: int
    """The first generation shown. Earlier frames only give cells their ages and trails."""
    scale: int
    """A dot is 2^scale cells a side."""
    flight: Flight
    """How the view moves, in dots."""

    def painter(self, paper: str | None = None) -> Painter:
        return Painter(self.pattern.universe.rule, self.options.theme, paper, self.scale)

    def shift(self, generation: int) -> Cell:
        """Return how many dots a frame's top left is from that of the first frame."""
        return self.flight.shift(generation - self.first)

    def window(self, generation: int) -> Rect:
        """Return the pixels of the layout's lattice that the picture of a generation shows."""
        layout, lattice = self.layout, self.layout.lattice
        across, down = layout.spare
        if not across:
            return Rect(0, 0, *layout.picture)
        x, y = (part % 1 for part in self.flight.distance(generation - self.first))
        left, _ = lattice.corner((across, down + layout.dots[1] - 1))
        left += floor((x - y / 2 if lattice.has_hexagons else x) * lattice.cell)
        return Rect(left, floor((down + y) * lattice.row_height), *layout.picture)

    @property
    def title(self) -> str:
        pattern = self.pattern
        return plain_text(pattern.name or common_name(str(pattern.universe.rule)) or pattern.rule)

    @property
    def rule(self) -> str:
        return plain_text(self.pattern.rule)

    @property
    def notes(self) -> list[str]:
        """The pattern's author and comments, and how to make any soup again."""
        pattern = self.pattern
        soup = pattern.soup and soup_note(pattern.soup)
        lines = [pattern.author, *pattern.comments, None if soup in pattern.comments else soup]
        return [plain_text(line) for line in lines if line]


class FileDisplay(Protocol):
    def show(self, frame: ViewFrame) -> None: ...

    def finish(self) -> None:
        """Write whatever the file still lacks after the last frame."""


class PaintedDisplay(ABC):
    """Base of the displays that store colours. It paints every frame, and draws those shown."""

    def __init__(self, file: BinaryIO, scene: Scene, paper: str | None = None) -> None:
        self._file, self._scene, self._painter = file, scene, scene.painter(paper)
        self._drawn = 0

    def show(self, frame: ViewFrame) -> None:
        dots = self._painter.paint(frame, self._scene.shift(frame.generation))
        if frame.generation >= self._scene.first:
            self._draw(frame, dots)
            self._drawn += 1

    @abstractmethod
    def _draw(self, frame: ViewFrame, dots: StateGrid) -> None:
        """Add a frame to the file. Each dot is an index into the painter's colours."""


@frozen
class Reporting:
    """A `Display` that passes each frame on to a file, and then reports the progress."""

    display: FileDisplay
    progress: Progress

    def show(self, frame: Frame) -> None:
        assert isinstance(frame, ViewFrame)
        self.display.show(frame)
        self.progress(frame.generation)


def plain_text(text: str) -> str:
    """Replace the characters that a document cannot hold. Markup still has to be escaped."""
    return printable(text).translate(_NOT_XML)


def plan_pictures(pattern: Pattern, options: RecordOptions, stage: Stage) -> tuple[Plan, Scene]:
    """Return what `RunGame` is to play, and what its display has to know."""
    recording = _recording(pattern, options)
    topology, is_hexagonal = pattern.universe.topology, pattern.universe.rule.is_hexagonal
    # Where the area is known already, it is checked before any generation is run.
    if area := options.view or topology.board:
        _check_area(area, options.scale, topology.extent)
        dots, _ = dots_for(area, recording.most_dots)
        _checked_layout(dots.size, recording, options, is_hexagonal)
    if options.loop:
        recording = one_period(pattern, recording, options.first is None, stage)
        options.check_length(recording.generations)
    elif options.follow:
        recording = following(pattern, recording, stage)
    plan = plan_recording(pattern, recording, stage)
    _check_area(plan.area, options.scale, topology.extent)
    layout = _checked_layout(plan.dots, recording, options, is_hexagonal)
    layout = evolve(layout, spare=plan.spare)
    pattern = evolve(pattern, universe=plan.start)  # So that no display runs that far again.
    return plan, Scene(pattern, options, layout, recording.first, plan.scale, plan.flight)


def _recording(pattern: Pattern, options: RecordOptions) -> Recording:
    """Return the cells and generations asked for. A loop's length is not yet known, and is 0."""
    first = pattern.generation if options.first is None else options.first
    generations = 0 if options.loop else options.length
    if first < pattern.generation:
        raise ConflictError(f"the pattern starts at {pattern.generation}; give a later --from")
    check_generations(generations, first)
    shows_ages = len(options.theme.live) > 1 or bool(options.theme.trail)
    return Recording(
        first=first,
        generations=generations,
        stride=options.step or 1,
        area=options.view,
        most_dots=_MOST_PIXELS if options.scale else _MOST_DOTS,
        lead_in=JUST_DIED if shows_ages else 0,  # No trail lasts longer than that.
        must_follow=options.follow,
        is_smooth=options.is_animated,
    )


def _check_area(area: Rect, scale: int | None, extent: Rect | None) -> None:
    """Refuse an area that reaches past the grid, or that would take too many pixels."""
    if extent and not extent.encloses(area):
        board = f"{extent.x},{extent.y},{extent.width}x{extent.height}"
        within = board if max(extent.size) < 2**64 else "its edges"  # A tube has no end.
        raise ConflictError(f"--view reaches past the grid; keep it within {within}")
    if scale and scale * max(area.size) > _MOST_PIXELS:
        raise ConflictError(
            f"{area.width}x{area.height} cells at --scale {scale} is past the limit of "
            f"{_MOST_PIXELS:,} pixels a side; give a smaller --scale or --view"
        )


def _checked_layout(
    dots: Size, recording: Recording, options: RecordOptions, is_hexagonal: bool
) -> Layout:
    """Lay out frames of this size, unless the file would be too large."""
    frames = len(range(0, recording.generations, recording.stride)) + 1
    most = _MOST_DOTS_IN_ALL.get(options.format)
    if most and frames * prod(dots) > most:
        raise ConflictError(
            f"{frames:,} x {dots[0]}x{dots[1]} cells is past the limit of {most:,} "
            f"in a .{options.format}; {_SMALLER}"
        )
    count = 1 if options.is_animated else frames
    has_captions = options.caption or not (options.is_animated or options.is_one_picture)
    letters = len(caption_of(recording.first + recording.generations)) if has_captions else 0
    cell = options.scale or fitting_cell(dots, count, is_hexagonal)
    layout = Layout(dots, cell, count, letters, is_hexagonal)
    if layout.lattice.has_hexagons and max(layout.picture) > _MOST_PIXELS:
        raise ConflictError(
            f"{dots[0]}x{dots[1]} hexagons at --scale {cell} is past the limit of "
            f"{_MOST_PIXELS:,} pixels a side; give a smaller --scale or --view"
        )
    if options.format == "png" and prod(layout.size) > _MOST_PIXELS_IN_PNG:
        raise ConflictError(
            f"that is past the limit of {_MOST_PIXELS_IN_PNG:,} pixels in a .png; "
            f"{_SMALLER} or --scale"
        )
    return layout
