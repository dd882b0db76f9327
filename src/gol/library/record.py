"""`gol record` as a function, whose result shows in a notebook."""

import os
from base64 import b64encode
from contextlib import nullcontext
from html import escape
from pathlib import Path

from attrs import field, frozen

from gol.adapters.cli.values import parse_wait
from gol.adapters.record_options import RecordOptions, parse_pixels, parse_view
from gol.adapters.rendering.own_themes import make_theme
from gol.adapters.rendering.themes import CLASSIC
from gol.bootstrap import pictures
from gol.domain.generation_count import check_generations
from gol.domain.geometry import Rect
from gol.domain.universes.universe import no_progress
from gol.library.arguments import path_of, text_of, view_of, whole
from gol.library.pattern import Pattern, check_pattern


@frozen
class Recorded:
    """A file that `record` wrote. Jupyter shows it by the method that does not return None."""

    path: Path
    _format: str = field(repr=False)
    _content: bytes = field(repr=False)

    def __fspath__(self) -> str:
        return str(self.path)

    def _repr_png_(self) -> bytes | None:
        return self._content if self._format == "png" else None

    def _repr_svg_(self) -> str | None:
        return self._content.decode() if self._format == "svg" else None

    def _repr_html_(self) -> str | None:
        if self._format == "gif":
            return f'<img src="data:image/gif;base64,{b64encode(self._content).decode()}">'
        if self._format == "html":
            return (
                '<iframe sandbox="allow-scripts" width="100%" height="720" style="border: 0" '
                f'srcdoc="{escape(self._content.decode())}"></iframe>'
            )
        return None


def record(
    pattern: Pattern,
    path: str | os.PathLike[str],
    *,
    generations: int | None = None,
    loop: bool = False,
    follow: bool = False,
    from_: int | None = None,
    step: int | None = None,
    view: tuple[int, int, int, int] | Rect | str | None = None,
    scale: int | None = None,
    theme: str = CLASSIC.name,
    background: str | None = None,
    caption: bool = False,
    wait_time: float | str | None = None,
) -> Recorded:
    """Write a .gif, .png, .svg or .html file. The keywords are the options of `gol record`.

    Raise `GolError` if that cannot be done.
    """
    check_pattern(pattern, "record")
    background = None if background is None else text_of(background, "a background")
    options = RecordOptions(
        path=path_of(path),
        generations=_count(generations, "generations"),
        first=_count(from_, "from_"),
        step=_count(step, "step"),
        view=None if view is None else parse_view(_spelled(view)),
        scale=None if scale is None else parse_pixels(str(scale)),
        theme=make_theme(text_of(theme, "a theme"), background),
        wait=None if wait_time is None else parse_wait(str(wait_time)),
        loop=bool(loop),
        follow=bool(follow),
        caption=bool(caption),
    )
    options.check()
    options.check_source(pattern)
    pictures.record(pattern, options, lambda *_: nullcontext(no_progress))
    # The content is read now, because the file may be replaced before the result is shown.
    content = options.path.read_bytes() if options.path.is_file() else b""
    return Recorded(options.path, options.format, content)


def _count(value: int | None, what: str) -> int | None:
    """Return a number of generations as a Python integer, if it was given."""
    if value is None:
        return None
    count = whole(value, what)
    check_generations(count)
    return count


def _spelled(view: object) -> str:
    """Spell a view as it is typed on the command line."""
    return view if isinstance(view, str) else "{},{},{}x{}".format(*view_of(view))
