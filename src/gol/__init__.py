"""Conway's Game of Life. Only the names in `gol.library.__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gol.library import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # The `gol` command imports this module too, and must not wait for the library to load.
        if name == "__all__" or (name[0] != "_" and name in __dir__()):
            return getattr(import_module("gol.library"), name)
        raise AttributeError(f"module 'gol' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __getattr__("__all__")
