"""The paths that the game offers: to finish a half-typed one, and to save to."""

import os
from contextlib import suppress
from pathlib import Path

from gol.application.commands import Choice
from gol.domain.errors import GolError


def paths_from(text: str) -> tuple[Choice, ...]:
    """In order of name. Hidden files are left out until their dot is typed."""
    folder, slash, start = text.rpartition("/")
    folder += slash
    try:
        with os.scandir(os.path.expanduser(folder) or ".") as scan:  # noqa: PTH111 - never raises.
            items = [i for i in scan if i.name.startswith(start) and (start or i.name[0] != ".")]
    except (OSError, ValueError):
        return ()
    return tuple(sorted(_choice(folder, item) for item in items))


def can_save_over(name: str) -> bool:
    """Whether it is a file whose extension names a format that `gol` writes; not so a zip."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - as above.
    if not (path.suffix and os.path.isfile(path)):  # noqa: PTH113 - it never raises.
        return False
    from gol.adapters.patterns.save import format_of

    try:
        format_of(path)
    except GolError:
        return False
    return True


def _choice(folder: str, item: os.DirEntry[str]) -> Choice:
    with suppress(OSError):  # As for a link to itself.
        if item.is_dir():
            return Choice(f"{folder}{item.name}/", "folder", is_path=True, is_folder=True)
    return Choice(folder + item.name, "file", is_path=True)
