"""The questions that gol asks a terminal about its graphics, and the answers among its input."""

import re

from attrs import define

from gol.adapters.terminal.ansi import CSI, STRING_END
from gol.adapters.terminal.graphics.kitty import Kitty
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.adapters.terminal.graphics.sixel import MOST_REGISTERS, Sixel
from gol.domain.geometry import Size

ASK_KITTY = f"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA{STRING_END}"
ASK_SIZES = f"{CSI}?1;1;0S{CSI}?2;1;0S{CSI}16t"
"""For the sixel registers, the largest sixel picture, and the pixels of a character."""
ASK_STATUS = f"{CSI}5n"
"""Its answer is a receipt, which shows that the terminal has read this far."""
ASK_ATTRIBUTES = f"{CSI}c"
"""Nearly every terminal answers this, so it is asked last and its answer ends the wait."""

_ANSWER = re.compile(
    rb"""\x1b(?:
        _G(?P<kitty>[^\x1b]*)\x1b\\
      | \[\?(?P<attributes>[0-9;]*)c
      | \[\?1;0;(?P<registers>[0-9]{1,9})S
      | \[\?2;0;(?P<width>[0-9]{1,9});(?P<height>[0-9]{1,9})S
      | \[\?[0-9;]*S
      | \[6;(?P<down>[0-9]{1,3});(?P<across>[0-9]{1,3})t
      | \[(?P<status>[03])n
    )""",
    re.VERBOSE,
)
UNFINISHED = re.compile(rb"\x1b(?:\[[?0-9;]*|_(?:G[^\x1b]*\x1b?)?)?\Z")
"""The start of what may be an answer, at the end of the input."""

_SIXEL_ATTRIBUTE = b"4"
_LARGEST = 10_000, 10_000  # The limit of kitty and of foot.
_VT340_CHARACTER = 10, 20


@define
class Answers:
    """What a terminal has said so far, and how many answers it still owes."""

    protocol: str | None = None
    character: Size | None = None
    largest: Size = _LARGEST
    registers: int = MOST_REGISTERS
    has_answered: bool = False
    gives_receipts: bool = False
    attributes_owed: int = 0
    receipts_owed: int = 0

    def take_from(self, data: bytes) -> bytes:
        """Note the answers in some input, and return the rest of it."""
        return _ANSWER.sub(self._note, data)

    def graphics(self, forced: str | None, character: Size | None) -> Graphics | None:
        """Return the terminal's graphics. A protocol or a size that is given beats its answers."""
        protocol = forced or (self.protocol if self.has_answered else None)
        character = character or self.character or (_VT340_CHARACTER if forced else None)
        if protocol == "kitty" and character:
            return Kitty(character, _LARGEST)
        if protocol == "sixel" and character:
            return Sixel(character, self.largest, self.registers)
        return None

    def _note(self, answer: re.Match[bytes]) -> bytes:
        if answer["kitty"] == b"i=31;OK":
            self.protocol = "kitty"
        elif answer["attributes"] is not None:
            self.has_answered = True
            self.attributes_owed = max(0, self.attributes_owed - 1)
            # The first number is the terminal's model, and the others are its features.
            if _SIXEL_ATTRIBUTE in answer["attributes"].split(b";")[1:]:
                self.protocol = self.protocol or "sixel"
        elif answer["registers"]:
            self.registers = max(2, int(answer["registers"]))
        elif answer["width"]:
            self.largest = _size(answer["width"], answer["height"]) or _LARGEST
        elif answer["across"]:
            self.character = _size(answer["across"], answer["down"])
        elif answer["status"]:
            self.gives_receipts = True
            self.receipts_owed = max(0, self.receipts_owed - 1)
        return b""


def _size(width: bytes, height: bytes) -> Size | None:
    size = int(width), int(height)
    return size if all(size) else None
