"""Conway's Game of Life, as a library. The names here are all that is public."""

from typing import TYPE_CHECKING

__all__ = [
    "Display",
    "Frame",
    "GolError",
    "Pattern",
    "RunGame",
    "SeededRandom",
    "Settings",
    "SleepClock",
    "load",
    "save",
]

if TYPE_CHECKING:
    from gol.library import (
        Display,
        Frame,
        GolError,
        Pattern,
        RunGame,
        SeededRandom,
        Settings,
        SleepClock,
        load,
        save,
    )
else:

    def __getattr__(name: str) -> object:
        # On first use, because the `gol` command imports this module too.
        if name not in __all__:
            raise AttributeError(f"module 'gol' has no attribute {name!r}")
        from gol import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        return __all__
