"""The explorer's `Clipboard` port, on the clipboard of the terminal."""

import os
import re
from base64 import b64encode

from attrs import frozen

from gol.adapters.patterns.formats import rle
from gol.adapters.patterns.formats.decoding import plain_lines
from gol.adapters.patterns.read import read_pattern
from gol.adapters.terminal import ansi
from gol.adapters.terminal.screen import Screen
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis.apgsearch import lacks_rule
from gol.domain.errors import GolError
from gol.domain.limits import LONGEST_PASTE
from gol.domain.rules.rule import Rule
from gol.domain.universes.pattern import Pattern

# This many bytes become about 100 kB in base64. Beyond that, terminals drop the text silently.
_MOST_BYTES = 74_000
_MOST_CELLS = 200_000


@frozen
class TerminalClipboard:
    """A `Clipboard` that copies RLE with the escape code OSC 52, and reads what is pasted."""

    screen: Screen

    def copy(self, pattern: Pattern) -> str:
        if pattern.population <= _MOST_CELLS:
            data = "".join(f"{line}\n" for line in rle.write(pattern)).encode()
            if len(data) <= _MOST_BYTES:
                self.screen.write(ansi.set_clipboard(b64encode(data).decode()))
                # The terminal gives no answer, so it may or may not have taken the text.
                only_if = "tmux has set-clipboard on" if "TMUX" in os.environ else "it allows that"
                return f"RLE sent to the terminal's clipboard, if {only_if}"
        raise GolError("too large for a terminal's clipboard; save it instead")

    def read_pasted(self, text: str, rule: Rule) -> tuple[Pattern, list[str]]:
        if len(text) > LONGEST_PASTE:
            raise GolError("that is too much to paste; open it as a file")
        warnings: list[str] = []
        if _has_doubled_line_ends(text):
            text = text.replace("\r\r", "\r")
            if "$" not in text:  # RLE ends its rows with $, so line ends cannot change its cells.
                warnings.append("took each doubled line end for one")
        text = plain_lines(text)
        is_bare = len(text.split(maxsplit=1)) == 1 and lacks_rule(text.strip())
        spec = UniverseSpec(rule=rule if is_bare else None, edges="infinite")
        try:
            pattern = read_pattern(text, spec, warnings.append)
        except GolError as error:
            raise GolError(f"cannot paste: {error}") from error
        return pattern, warnings


def _has_doubled_line_ends(text: str) -> bool:
    """Return whether every line ends in two CRs, which tmux and some terminals make of CRLF."""
    return "\r\r" in text.strip() and not re.search(r"[\r\n]", text.replace("\r\r", ""))
