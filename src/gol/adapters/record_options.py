"""The options of a recording, which the command and the library both fill in."""

import re
from pathlib import Path

from attrs import frozen

from gol.adapters.extras import check_pillow
from gol.adapters.files import check_writable, file_id
from gol.adapters.rendering.themes import CLASSIC, Theme
from gol.application.run_game import DEFAULT_WAIT
from gol.domain.errors import ConflictError, GolError
from gol.domain.geometry import Rect
from gol.domain.limits import check_coordinate
from gol.domain.universes.pattern import Pattern

_MOST_STEPS = {"gif": 10_000, "html": 10_000, "png": 500, "svg": 500}
_ANIMATED_GENERATIONS = 100
# A GIF holds a frame's delay as 16 bits, in hundredths of a second. Browsers slow down any delay
# that is under two hundredths.
_SHORTEST_DELAY, _LONGEST_DELAY = 2, 2**16 - 1


@frozen(kw_only=True)
class RecordOptions:
    """The options of `gol record`, with None for any that was not given."""

    path: Path
    generations: int | None = None
    first: int | None = None
    step: int | None = None
    view: Rect | None = None
    scale: int | None = None
    theme: Theme = CLASSIC
    wait: float | None = None
    loop: bool = False
    follow: bool = False
    caption: bool = False

    @property
    def format(self) -> str:
        """The file's extension. A file without one is a GIF."""
        _, dot, extension = self.path.name.lower().rpartition(".")  # To pathlib, `.svg` has none.
        return extension if dot and extension else "gif"

    @property
    def is_animated(self) -> bool:
        """Whether generations come one after another, and not side by side."""
        return self.format in ("gif", "html")

    @property
    def is_one_picture(self) -> bool:
        return not self.is_animated and self.generations is None and not self.loop

    @property
    def length(self) -> int:
        """The number of generations after the first, unless the recording is a loop."""
        if self.generations is not None:
            return self.generations
        return _ANIMATED_GENERATIONS if self.is_animated else 0

    @property
    def milliseconds(self) -> int:
        """The time for which an animation shows each frame."""
        wait = DEFAULT_WAIT if self.wait is None else self.wait
        if self.format == "gif":
            return 10 * max(_SHORTEST_DELAY, round(wait * 100))
        return round(wait * 1000)

    def check(self) -> None:
        """Refuse whatever can be seen to be wrong before the pattern is known."""
        if self.format not in _MOST_STEPS or str(self.path) == "-":
            raise ConflictError(
                "a recording is a .gif, .png, .svg or .html file; give it a name like life.gif"
            )
        self._check_steps()
        if self.wait is not None and not self.is_animated:
            raise ConflictError(f"a .{self.format} does not move; drop -w, or use .gif or .html")
        if self.format == "gif" and self.milliseconds > 10 * _LONGEST_DELAY:
            raise ConflictError("that is past the limit of 655s for one frame of a GIF")
        check_writable(self.path)
        if self.format in ("gif", "png"):
            check_pillow(f"recording a .{self.format}")

    def check_source(self, pattern: Pattern) -> None:
        """Refuse to replace the file that the pattern came from, which may be an image."""
        if (target := file_id(self.path)) and any(o.file_id == target for o in pattern.origins):
            raise GolError(f"{self.path} is the pattern's own file; record to another one")

    def check_length(self, generations: int) -> None:
        """Refuse a run of more steps than the format may have."""
        most = _MOST_STEPS[self.format]
        if generations > most * (self.step or 1):
            fix = "" if self.loop else "start later with --from, or "
            raise ConflictError(
                f"that is past the limit of {most:,} steps in a .{self.format}; "
                f"{fix}skip generations with --step"
            )

    def _check_steps(self) -> None:
        if self.step == 0:
            raise ConflictError("--step 0 would never move on; give 1 generation or more")
        if self.loop:
            if self.generations is not None:
                raise ConflictError("--loop records one period, so it cannot go with -g; drop one")
            return
        if self.follow and not self.length:
            raise ConflictError("one picture has nothing to follow; give -g N, or drop --follow")
        if self.step and self.is_one_picture:
            raise ConflictError("one picture has no steps; add -g, or drop --step")
        if self.step and self.step > max(1, self.length):
            raise ConflictError(
                f"--step {self.step} is longer than the run of {self.length}; raise -g"
            )
        self.check_length(self.length)


def parse_view(text: str) -> Rect:
    """Read a rectangle as its top left and its size, like `-20,-10,40x20`."""
    place, size = r"(-?[0-9]{1,99})", r"([0-9]{1,99})"
    match = re.fullmatch(f"{place},{place},{size}x{size}", text.lower())
    view = Rect(*map(int, match.groups())) if match else None
    if view is None or 0 in view.size:
        raise GolError(f"{text!r} is no view; give its top left and its size, like -20,-10,40x20")
    for edge in (view.x, view.y, view.right, view.bottom):
        check_coordinate(edge)
    return view


def parse_pixels(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,99}", text) or not int(text):
        raise GolError(f"{text!r} is no number of pixels; give a whole number, at least 1")
    return int(text)
