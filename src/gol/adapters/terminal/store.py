"""The `PatternStore` for a game in a terminal: built-in patterns, files and the clipboard."""

import os
import re
from base64 import b64encode
from pathlib import Path

from attrs import frozen

from gol.adapters.terminal import ansi
from gol.adapters.terminal.input.decoder import LONGEST_PASTE
from gol.adapters.terminal.screen import Screen
from gol.application.commands import Choice
from gol.application.universes import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.pattern import Pattern
from gol.domain.universe import Progress

_CLIPBOARD_BYTES = 74_000  # Encoded, about 100 kB: where terminals start to drop it unannounced.
_MOST_CELLS = 200_000


@frozen
class TerminalStore:
    """The readers and writers are imported on first use, so that plain `gol` starts sooner."""

    screen: Screen

    def choices(self) -> tuple[Choice, ...]:
        from gol.adapters.patterns import catalog

        entries = catalog.entries()
        return tuple(Choice(e.name, f"{e.kind:<10}  {e.about}", e.keywords) for e in entries)

    def load(self, name: str) -> Pattern:
        from gol.adapters.patterns import catalog

        return next(e for e in catalog.entries() if e.name == name).load(UniverseSpec())

    def parse(self, text: str) -> tuple[Pattern, list[str]]:
        from gol.adapters.patterns.formats.decoding import plain_lines
        from gol.adapters.patterns.read import read_pattern

        if len(text) > LONGEST_PASTE:
            raise GolError("that is too much to paste; open it as a file")
        warnings: list[str] = []
        # tmux and some terminals turn each LF into CR, and so each CRLF into two.
        if "\r\r" in text.strip() and not re.search(r"[\r\n]", text.replace("\r\r", "")):
            text = text.replace("\r\r", "\r")
            warnings += [] if "$" in text else ["took each doubled line end for one"]
        try:
            pattern = read_pattern(
                plain_lines(text), UniverseSpec(edges="infinite"), warnings.append
            )
        except GolError as error:
            raise GolError(f"cannot paste: {error}") from error
        return pattern, warnings

    def resolve(self, name: str) -> str:
        return os.path.realpath(_path(name))

    def exists(self, name: str) -> bool:
        return os.path.isfile(_path(name))  # noqa: PTH113 - unlike Path.is_file, it never raises.

    def save(self, pattern: Pattern, name: str, progress: Progress) -> list[str]:
        from gol.adapters.patterns.save import save_pattern

        if os.path.exists(_path(name)) and not self.exists(name):  # noqa: PTH110 - as above.
            raise GolError(f"cannot write {name}: it is not a plain file")
        warnings: list[str] = []
        save_pattern(pattern, _path(name), None, warnings.append, progress)
        return warnings

    def copy(self, pattern: Pattern) -> str:
        from gol.adapters.patterns.formats import rle

        if pattern.population <= _MOST_CELLS:
            data = "".join(f"{line}\n" for line in rle.write(pattern)).encode()
            if len(data) <= _CLIPBOARD_BYTES:
                self.screen.write(ansi.set_clipboard(b64encode(data).decode()))
                # OSC 52 gives no answer, so nothing more is known.
                only_if = "tmux has set-clipboard on" if "TMUX" in os.environ else "it allows that"
                return f"RLE sent to the terminal's clipboard, if {only_if}"
        raise GolError("too large for a terminal's clipboard; save it instead")


def _path(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 - Path's raises for an unknown user.
