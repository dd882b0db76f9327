"""This module lets a game go on when memory has run out, so that the player can still save."""

from contextlib import suppress

from attrs import evolve

from gol.application.explorer.notices import Remark
from gol.application.explorer.state import GameState
from gol.application.universes.build import drop_caches

OUT_OF_MEMORY = (MemoryError, SystemError)
"""Python 3.11 raises `SystemError` if it is a call that finds no memory, for its frame."""

_RESERVE_BYTES = 16 * 2**20


class MemoryReserve:
    """The reserve is memory that is set aside, so that a runaway jump cannot take the last of it.

    It is never written to, so it takes only address space.
    """

    def __init__(self) -> None:
        self._block = b""

    def take(self) -> None:
        """Set the memory aside, if there is that much."""
        with suppress(MemoryError):
            self._block = self._block or bytes(_RESERVE_BYTES)

    def release(self) -> None:
        self._block = b""


def recovered(state: GameState) -> GameState:
    """Free what can be worked out again, and pause the game with a notice.

    Call this after the `except` block, because a traceback holds all that the failed work made.
    """
    revisions = (state.revision, *state.undo, *(undone.revision for undone in state.redo))
    with suppress(MemoryError):
        drop_caches(revision.timeline.now for revision in revisions)
    return evolve(state.paused(), notice=Remark.OUT_OF_MEMORY)
