"""The choice of engine: the plain board for light work, and a fast one for the rest."""

from __future__ import annotations

import os
from math import inf
from typing import TYPE_CHECKING

from attrs import evolve

from gol.application.plain_board import PlainBoard

if TYPE_CHECKING:
    from collections.abc import Callable

    from gol.application.plain_board import Playable
    from gol.application.run_game import Settings
    from gol.application.universes.compiled import CompiledEngine
    from gol.application.universes.spec import UniverseSpec
    from gol.domain.grid import Grid
    from gol.domain.rules.rule import Rule
    from gol.domain.soup import Soup
    from gol.domain.state_grid import StateGrid

# The plain board steps this many cells a second in about a tenth of a core. The default game, of
# 20x20 cells every 400 ms, needs 1,000.
_LIGHT_WORK = 20_000


def board_for(settings: Settings) -> Callable[[Grid, Soup], Playable]:
    """Choose the kind of board for a random grid. Both kinds give the same cells."""
    steps_per_second = max(1, 1 / settings.wait) if settings.wait else inf
    if settings.generations is not None:
        steps_per_second = min(steps_per_second, settings.generations)
    is_light = settings.side**2 * steps_per_second <= _LIGHT_WORK
    # Any other name of an engine has to be obeyed or refused, which `with_engine` does.
    return PlainBoard if is_light and _engine_name() in ("auto", "python") else _fast_board


def with_engine(spec: UniverseSpec, name: str | None = None) -> UniverseSpec:
    """Put a spec on the named engine, or else on the one that the environment asks for.

    The spec also gets the reader of images, which is the other adapter that is loaded on demand.
    """
    spec = evolve(spec, read_image=read_image)
    return spec.with_engine(name or _engine_name(), compiled_engine)


def read_image(
    data: bytes, rule: Rule, warn: Callable[[str], None], lose: Callable[[str, str], None]
) -> Grid | StateGrid:
    """Load Pillow and read an image with it, or else say how to install Pillow."""
    from gol.adapters.extras import check_pillow

    check_pillow("opening an image")
    from gol.adapters import images

    return images.read_image(data, rule, warn, lose)


def compiled_engine() -> CompiledEngine | None:
    """Load the compiled engine, or return None if it was not built or does not work here."""
    from gol.adapters.native.truncation import is_extension_truncated

    try:
        if is_extension_truncated():
            return None
        from gol.adapters.native.engine import NativeEngine
    except Exception:  # A stale or foreign build may raise anything, and Python can do its work.
        return None
    return NativeEngine()


def _engine_name() -> str:
    return os.environ.get("GOL_ENGINE") or "auto"


def _fast_board(grid: Grid, soup: Soup) -> Playable:
    from gol.application.universes.spec import UniverseSpec
    from gol.application.viewing.fixed_view import fast_board

    return fast_board(with_engine(UniverseSpec()), grid, soup)
