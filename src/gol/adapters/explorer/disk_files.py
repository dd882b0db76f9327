"""The explorer's `Files` port, on the files on disk.

It calls `os.path` where `Path` would raise an error, as it does for a name that is too long.
A player may type anything.
"""

import os
from contextlib import suppress
from pathlib import Path

from gol.adapters.paths import expanded, separator_in, unquoted
from gol.adapters.patterns.save import (
    can_save_over,
    check_format,
    drops_marks,
    format_of,
    losses_over,
    save_pattern,
    warnings_for,
)
from gol.application.explorer.commands import Choice
from gol.domain.errors import GolError
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress


class DiskFiles:
    """The player's files. A name may begin with `~`, as it may in a shell."""

    def paths_from(self, text: str) -> tuple[Choice, ...]:
        """Return the paths that begin with the text, in order of name.

        Hidden files are left out until their dot has been typed.
        """
        last_part = os.path.basename(text)  # noqa: PTH119 - Path would drop a final separator.
        folder = text.removesuffix(last_part)
        start = os.path.normcase(unquoted(last_part))  # Windows ignores letter case.
        try:
            with os.scandir(expanded(folder) or ".") as scan:
                items = [item for item in scan if os.path.normcase(item.name).startswith(start)]
        except (OSError, ValueError):
            return ()
        if not start:
            items = [item for item in items if not item.name.startswith(".")]
        return tuple(sorted(_choice(folder, item) for item in items))

    def real_path(self, name: str) -> str:
        return os.path.realpath(expanded(name))

    def exists(self, name: str) -> bool:
        return os.path.isfile(Path(expanded(name)))  # noqa: PTH113

    def can_save_over(self, name: str) -> bool:
        return can_save_over(name)

    def warnings_for(self, pattern: Pattern, name: str) -> list[str]:
        file_format = format_of(Path(unquoted(name)))
        check_format(file_format, pattern.universe.rule)
        losses = losses_over(Path(expanded(name)), pattern, file_format)
        lost = [f"the file would lose {losses}"] if losses else []
        return [*lost, *warnings_for(pattern, file_format)]

    def keeps_universe(self, pattern: Pattern, name: str) -> bool:
        return not drops_marks(pattern, format_of(Path(unquoted(name))))

    def save(self, pattern: Pattern, name: str, progress: Progress) -> list[str]:
        path = Path(expanded(name))
        if os.path.exists(path) and not self.exists(name):  # noqa: PTH110
            raise GolError(f"cannot write {name}: it is not a plain file")
        warnings: list[str] = []
        save_pattern(pattern, path, None, warnings.append, progress)
        return warnings


def _choice(folder: str, item: os.DirEntry[str]) -> Choice:
    with suppress(OSError):  # A link that points to itself is listed as a file.
        if item.is_dir():
            name = folder + item.name + separator_in(folder)
            return Choice(name, "folder", is_path=True, is_folder=True)
    return Choice(folder + item.name, "file", is_path=True)
