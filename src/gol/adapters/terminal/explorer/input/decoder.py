"""From the bytes that a terminal sends to keys, mouse reports and pastes."""

import codecs
import io
import re
from typing import NamedTuple

ESC = "\x1b"
_PASTE_START, _PASTE_END = f"{ESC}[200~", f"{ESC}[201~"
LONGEST_PASTE = 2**22

_SEQUENCE = re.compile(
    r"\x1b(?:\[M...|\[\[[A-E]|\[(?![M\[])[0-?]*[ -/]*[@-~]|O[0-9]*[@-~]"
    r"|[\]P_][^\x07\x1b]*(?:\x07|\x1b\\))",
    re.DOTALL,
)
_UNFINISHED = re.compile(
    r"\x1b(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9]*|[\]P_][^\x07\x1b]*\x1b?)?", re.DOTALL
)
_STRING_START = re.compile(r"\x1b[\]P_]")
_MOUSE = re.compile(r"\x1b\[<([0-9]{1,4});([0-9]{1,5});([0-9]{1,5})([Mm])")
_ARROW = re.compile(r"\x1b[\[O](?:1;([0-9]+))?([A-D])")
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_EDITING = re.compile(r"\x1b[\[O](?:(?:1;[0-9]+)?([HF])|([13478])(?:;[0-9]+)?~)")
_EDITING_KEYS = {**dict.fromkeys("H17", "home"), **dict.fromkeys("F48", "end"), "3": "delete"}
_NAMED = {"\r": "enter", "\n": "enter", "\t": "tab", "\x7f": "backspace", "\b": "backspace"}


class Key(NamedTuple):
    name: str
    """The character, or a word like `enter`, `up` or `shift-up`."""


class Mouse(NamedTuple):
    button: int
    column: int
    row: int
    released: bool


class Pasted(NamedTuple):
    text: str


Event = Key | Mouse | Pasted


class Decoder:
    """Gives the same events however the bytes are split. Swallows sequences it does not know."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._text = codecs.getincrementaldecoder(encoding)("replace")
        self._pasted: io.StringIO | None = None
        self.held = ""
        """What cannot be understood until more arrives."""

    @property
    def in_paste(self) -> bool:
        return self._pasted is not None

    @property
    def has_lone_escape(self) -> bool:
        return self.held == ESC and not self.in_paste

    @property
    def may_be_keys(self) -> bool:
        """Whether what is held could be Esc, or Alt and a key, with no more to come."""
        return not self.in_paste and (len(self.held) <= 2 or bool(_STRING_START.match(self.held)))

    def feed(self, data: bytes) -> list[Event]:
        text, at = self.held + self._text.decode(data), 0
        events: list[Event] = []
        while at < len(text):
            read = self._read_paste if self.in_paste else self._read_event
            if (end := read(text, at, events)) == at:
                break
            at = end
        self.held = text[at:]
        return events

    def give_up(self) -> list[Event]:
        """No more is coming: a lone escape was the Esc key, and a paste has lost its end."""
        held, pasted, self.held, self._pasted = self.held, self._pasted, "", None
        if pasted is not None:
            return [Pasted(pasted.getvalue() + held)]
        if _STRING_START.match(held):  # It was Alt and a key after all, and more keys.
            return self.feed(held[2:].encode(self._encoding, "replace")) + self.give_up()
        return [Key("esc")] if held == ESC else []

    def _read_event(self, text: str, at: int, events: list[Event]) -> int:
        if match := _SEQUENCE.match(text, at):
            if match[0] == _PASTE_START:
                self._pasted = io.StringIO(newline="")
            elif event := _meaning(match[0]):
                events.append(event)
            return match.end()
        if _UNFINISHED.fullmatch(text, at):
            return at
        if text[at] == ESC and text[at + 1] != ESC:
            return at + 2  # Alt and a key, which is bound to nothing.
        events.append(Key("esc" if text[at] == ESC else _NAMED.get(text[at], text[at])))
        return at + 1

    def _read_paste(self, text: str, at: int, events: list[Event]) -> int:
        end = text.find(_PASTE_END, at)
        stop = end if end >= 0 else max(at, len(text) - len(_PASTE_END))
        assert self._pasted is not None
        self._pasted.write(text[at:stop][: LONGEST_PASTE + 1 - self._pasted.tell()])
        if end < 0:
            return stop
        events.append(Pasted(self._pasted.getvalue()))
        self._pasted = None
        return end + len(_PASTE_END)


def _meaning(sequence: str) -> Event | None:
    if match := _MOUSE.fullmatch(sequence):
        return Mouse(int(match[1]), int(match[2]) - 1, int(match[3]) - 1, released=match[4] == "m")
    if match := _ARROW.fullmatch(sequence):
        return Key(("shift-" if match[1] == "2" else "") + _ARROWS[match[2]])
    if match := _EDITING.fullmatch(sequence):
        return Key(_EDITING_KEYS[match[1] or match[2]])
    return None
