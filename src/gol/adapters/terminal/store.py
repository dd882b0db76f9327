"""The `PatternStore` for a game in a terminal: built-in patterns, files and the clipboard."""

import os
import re
import stat
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import field, frozen

from gol.adapters.rendering.text import printable
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.input.decoder import LONGEST_PASTE
from gol.adapters.terminal.screen import Screen
from gol.application.explorer.commands import Choice
from gol.application.universes import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.pattern import Pattern
from gol.domain.universe import Progress

if TYPE_CHECKING:
    from gol.adapters.patterns.search_path import PatternFile

_CLIPBOARD_BYTES = 74_000  # Encoded, about 100 kB: where terminals start to drop it unannounced.
_MOST_CELLS = 200_000
_QUICK_BYTES, _QUICK_PACKED_BYTES = 32_000, 8_000


@frozen
class TerminalStore:
    """The readers and writers are imported on first use, so that plain `gol` starts sooner."""

    screen: Screen
    _files: "dict[str, PatternFile]" = field(factory=dict, init=False, eq=False, repr=False)
    """Those last offered, so that a preview need not search GOL_PATH again."""

    def choices(self) -> tuple[Choice, ...]:
        """What cannot be listed comes last, as a choice that says why."""
        from gol.adapters.patterns import catalog, search_path

        files, problems = search_path.listing(catalog.names())
        self._files.clear()
        for file in files.values():
            # As on the command line, a file in this folder has the first claim to its name.
            is_hidden = "." in file.name and os.path.isfile(file.name)  # noqa: PTH113 - as below.
            self._files[printable(file.path) if is_hidden else file.name] = file
        places = ((name, printable(file.within)) for name, file in self._files.items())
        return (
            *(
                Choice(e.name, f"{e.kind:<11}  {e.about}", e.keywords, e.aliases)
                for e in catalog.entries()
            ),
            *(Choice(name, f"{'file':<11}  {at}", f"{name} file {at}") for name, at in places),
            *(Choice(printable(place), problem, problem) for place, problem in problems.items()),
        )

    def suggestions(self, text: str) -> tuple[Choice, ...]:
        from gol.adapters.patterns import catalog
        from gol.adapters.terminal.paths import paths_from
        from gol.domain import apgsearch
        from gol.domain.analysis.apgcode import is_apgcode_like

        paths = paths_from(text)
        if text.startswith(apgsearch.PREFIX):
            return (Choice(text, "soup"), *paths)
        if is_apgcode_like(text):
            return (Choice(text, "apgcode"), *paths)
        if (name := catalog.slug(text)) in catalog.names() and not catalog.find(name):
            return (Choice(name, "built in"), *paths)
        return paths

    def is_slow_to_load(self, name: str) -> bool:
        from gol.adapters.patterns import catalog

        if (entry := catalog.find(name)) and entry.name == name:
            return False
        file = self._files.get(name)
        path = file.path if file else name
        most = _QUICK_PACKED_BYTES if path.lower().endswith((".gz", ".zip")) else _QUICK_BYTES
        with suppress(OSError, ValueError, GolError):  # Loading will say what is wrong.
            if file and file.archive:
                with file.archive.open(file.within) as member:
                    return len(member.read(most + 1)) > most
            return _path(path).stat().st_size > most
        return False

    def load(
        self,
        name: str,
        spec: UniverseSpec = UniverseSpec(),
        warn: Callable[[str], None] = lambda _: None,
    ) -> Pattern:
        """Any PATTERN but standard input. A name that is offered opens what was offered."""
        from gol.adapters.patterns import catalog
        from gol.adapters.patterns.load import STANDARD_INPUT, load_listed, load_pattern
        from gol.domain.analysis.apgcode import is_apgcode_like

        if (entry := catalog.find(name)) and entry.name == name:
            return entry.load(spec)
        if name in self._files:
            return load_listed(self._files[name], spec, warn)
        source = os.path.expanduser(name)  # noqa: PTH111 - see _path.
        if source == STANDARD_INPUT:
            raise GolError("standard input cannot be opened during a game; paste the pattern")
        if _is_special(source):
            raise GolError(f"cannot read {name}: it is not a plain file")
        if is_apgcode_like(name) and not os.path.lexists(name):  # GOL_PATH is known not to have it.
            return catalog.from_apgcode(name, spec)
        return load_pattern(source, spec, warn)

    def rules(self) -> tuple[Choice, ...]:
        from gol.domain.rules.names import NAMED

        return tuple(Choice(name, spelling, name) for name, spelling in NAMED.items())

    def parse_rule(self, text: str) -> UniverseSpec:
        from gol.application.universes import parse_spec

        return parse_spec(text)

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

    def can_save_over(self, name: str) -> bool:
        from gol.adapters.patterns.save import can_save_over

        return can_save_over(name)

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


def _is_special(path: str) -> bool:
    """Reading a pipe or a device, such as /dev/stdin, could wait for ever or take the keys."""
    try:
        mode = Path(path).stat().st_mode
    except (OSError, ValueError):
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def _path(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 - Path's raises for an unknown user.
