"""This module turns a recording's options into a plan, and refuses one that is past a limit."""

from math import prod

from gol.adapters.pictures.layout import Layout, caption_of, fitting_cell
from gol.adapters.pictures.scene import Scene
from gol.adapters.record_options import RecordOptions
from gol.adapters.rendering.shades import JUST_DIED
from gol.application.viewing.recording import (
    Plan,
    Recording,
    Stage,
    one_period,
    plan_recording,
    viewport_for,
)
from gol.domain.errors import ConflictError
from gol.domain.generation_count import check_generations
from gol.domain.geometry import Rect, Size
from gol.domain.universes.pattern import Pattern

_MOST_DOTS, _MOST_PIXELS = 1024, 4096  # These limit each side of a picture.
_MOST_PIXELS_IN_PNG = 50_000_000
_MOST_DOTS_IN_ALL = {"svg": 5_000_000, "html": 250_000_000}
_SMALLER = "record fewer generations, or give a smaller --view"


def plan_pictures(pattern: Pattern, options: RecordOptions, stage: Stage) -> tuple[Plan, Scene]:
    """Return what `RunGame` is to play, and what its display has to know."""
    recording = _recording(pattern, options)
    topology = pattern.universe.topology
    # Where the area is known already, it is checked before any generation is run.
    if area := options.view or topology.board:
        _check_area(area, options.scale, topology.extent)
        dots = viewport_for(area, recording.most_dots).dots.size
        _checked_layout(dots, recording, options)
    if options.loop:
        recording = one_period(pattern, recording, options.first is None, stage)
        options.check_length(recording.generations)
    plan = plan_recording(pattern, recording, stage)
    _check_area(plan.area, options.scale, topology.extent)
    layout = _checked_layout(plan.dots, recording, options)
    return plan, Scene(pattern, options, layout, recording.first)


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
    )


def _check_area(area: Rect, scale: int | None, extent: Rect | None) -> None:
    """Refuse an area that reaches past the grid, or that would take too many pixels."""
    if extent and area.overlap(extent) != area:
        board = f"{extent.x},{extent.y},{extent.width}x{extent.height}"
        within = board if max(extent.size) < 2**64 else "its edges"  # A tube has no end.
        raise ConflictError(f"--view reaches past the grid; keep it within {within}")
    if scale and scale * max(area.size) > _MOST_PIXELS:
        raise ConflictError(
            f"{area.width}x{area.height} cells at --scale {scale} is past the limit of "
            f"{_MOST_PIXELS:,} pixels a side; give a smaller --scale or --view"
        )


def _checked_layout(dots: Size, recording: Recording, options: RecordOptions) -> Layout:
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
    layout = Layout(dots, options.scale or fitting_cell(dots, count), count, letters)
    if options.format == "png" and prod(layout.size) > _MOST_PIXELS_IN_PNG:
        raise ConflictError(
            f"that is past the limit of {_MOST_PIXELS_IN_PNG:,} pixels in a .png; "
            f"{_SMALLER} or --scale"
        )
    return layout
