"""The explorer's `RecoveryFiles` port, in the folder where the system has programs keep state."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from gol.adapters.files import reason
from gol.adapters.patterns.save import save_pattern
from gol.domain.errors import GolError
from gol.domain.universes.pattern import Pattern

# Macrocell holds any number of cells. RLE is what more programs read.
_MOST_CELLS_IN_RLE = 100_000


class StateFolder:
    """One game's recovery files. Their names have a random part, so that no two games share one."""

    def __init__(self) -> None:
        self._stem = f"drawing-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
        self._paths: dict[int, Path] = {}

    def write(self, number: int, drawing: Pattern) -> None:
        extension = "rle" if drawing.population <= _MOST_CELLS_IN_RLE else "mc"
        path = _made_folder() / f"{self._stem}-{number}.{extension}"
        save_pattern(drawing, path, None, warn=lambda _: None)  # Any warning is about Golly.
        if self._paths.get(number, path) != path:
            self.remove(number)
        self._paths[number] = path

    def remove(self, number: int) -> None:
        with suppress(OSError):  # A file too many loses nothing.
            self._paths[number].unlink()

    def path(self, number: int) -> str:
        return str(self._paths[number])


def _made_folder() -> Path:
    try:
        folder = _state_home() / "gol"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except RuntimeError as error:
        raise GolError("there is no home folder; set XDG_STATE_HOME") from error
    except OSError as error:
        raise GolError(f"cannot make {error.filename}: {reason(error)}") from error
    return folder


def _state_home() -> Path:
    chosen = Path(os.environ.get("XDG_STATE_HOME", ""))
    if chosen.is_absolute():  # The XDG specification has any other value ignored.
        return chosen
    if os.name == "nt":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    usual = "Library/Application Support" if sys.platform == "darwin" else ".local/state"
    return Path.home() / usual
