"""The paths that a half-typed one could become."""

import os
from contextlib import suppress

from gol.application.explorer.commands import Choice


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


def _choice(folder: str, item: os.DirEntry[str]) -> Choice:
    with suppress(OSError):  # As for a link to itself.
        if item.is_dir():
            return Choice(f"{folder}{item.name}/", "folder", is_path=True, is_folder=True)
    return Choice(folder + item.name, "file", is_path=True)
