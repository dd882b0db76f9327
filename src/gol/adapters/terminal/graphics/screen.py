"""The graphics that a screen has."""

import os

from gol.adapters.terminal.graphics.kitty import Kitty
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.adapters.terminal.graphics.sixel import Sixel
from gol.adapters.terminal.screen import Screen


def graphics_of(screen: Screen) -> Graphics | None:
    protocol = {"kitty": Kitty, "sixel": Sixel}.get(os.environ.get("GOL_GRAPHICS", ""))
    return protocol(screen.character_size() or (10, 20), (10_000, 10_000)) if protocol else None
