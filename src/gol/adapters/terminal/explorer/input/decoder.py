"""Decoding the bytes that a terminal sends into keys, mouse reports and pastes.

Most keys arrive as one character. Everything else is a sequence that starts with ESC:

    ESC [ A                          is the up arrow.
    ESC [ < 0 ; 12 ; 5 M             is a press of the left button, in column 12 of row 5.
    ESC [ 200 ~ text ESC [ 201 ~     is a paste.

A read may end in the middle of a sequence, and the Esc key sends a bare ESC. So the decoder holds
back whatever may be unfinished, until more is fed to it or its caller gives up waiting.
"""

import codecs
import io
import re
from typing import NamedTuple

from gol.adapters.terminal.ansi import ESC, ESC_KEY, PASTE_END, PASTE_START
from gol.domain.limits import LONGEST_PASTE

# Any whole sequence, whether or not it means anything to the game.
_SEQUENCE = re.compile(
    r"""\x1b(?:
        \[M...                                # An old terminal reports the mouse like this.
      | \[\[[A-E]                             # The Linux console sends these for F1 to F5.
      | \[(?![M\[])[0-?]*[ -/]*[@-~]          # Most sequences are parameters and a final character.
      | O[0-9]*[@-~]                          # Some terminals send arrows and F keys like this.
      | [\]P_][^\x07\x1b]*(?:\x07|\x1b\\)     # A control string is a terminal's reply to a query.
    )""",
    re.DOTALL | re.VERBOSE,
)
# The start of any of those sequences, when its end has not arrived yet.
_UNFINISHED = re.compile(
    r"\x1b(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9]*|[\]P_][^\x07\x1b]*\x1b?)?", re.DOTALL
)
# A control string starts with the same two characters that Alt-], Alt-P or Alt-_ sends.
_STRING_START = re.compile(r"\x1b[\]P_]")
_MOUSE = re.compile(r"\x1b\[<([0-9]{1,4});([0-9]{1,5});([0-9]{1,5})([Mm])")
_ARROW = re.compile(r"\x1b[\[O](?:1;([0-9]+))?([A-D])")
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_EDITING = re.compile(r"\x1b[\[O](?:(?:1;[0-9]+)?([HF])|([13478])(?:;[0-9]+)?~)")
# Terminals differ in the letter or the number that they send for Home and End.
_EDITING_KEYS = {
    **dict.fromkeys(["H", "1", "7"], "home"),
    **dict.fromkeys(["F", "4", "8"], "end"),
    "3": "delete",
}
_KEY_NAMES = {
    ESC: "esc",
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x7f": "backspace",
    "\b": "backspace",
}
_SHIFT = "2"  # An arrow's sequence has this parameter while Shift is held.


class Key(NamedTuple):
    name: str
    """The key's character, or a word like `enter`, `up` or `shift-up`."""


class Mouse(NamedTuple):
    """The terminal's code for a button, and a place that counts from 0."""

    button: int
    column: int
    row: int
    released: bool


class Pasted(NamedTuple):
    text: str


Event = Key | Mouse | Pasted


class Decoder:
    """A parser that gives the same events however the bytes are split, and drops unknown ones."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._text = codecs.getincrementaldecoder(encoding)("replace")
        self._pasted: io.StringIO | None = None
        self.held = ""
        """Text that cannot be understood until more arrives."""

    @property
    def in_paste(self) -> bool:
        return self._pasted is not None

    @property
    def has_lone_escape(self) -> bool:
        return self.held == ESC and not self.in_paste

    @property
    def may_be_keys(self) -> bool:
        """Whether the held text could be Esc, or Alt and a key, with no more to come."""
        return not self.in_paste and (len(self.held) <= 2 or bool(_STRING_START.match(self.held)))

    def feed(self, data: bytes) -> list[Event]:
        """Take in more bytes, and return the events that they complete."""
        text = self.held + self._text.decode(data)
        at = 0
        events: list[Event] = []
        while at < len(text):
            read = self._read_paste if self.in_paste else self._read_event
            end = read(text, at, events)
            if end == at:  # The rest of the text is unfinished.
                break
            at = end
        self.held = text[at:]
        return events

    def give_up(self) -> list[Event]:
        """Return the events in the held text, now that no more of it is coming.

        A lone escape was the Esc key, and a paste that has lost its end counts as far as it got.
        """
        held, self.held = self.held, ""
        if self.in_paste:
            return [self._end_paste(held)]
        if _STRING_START.match(held):
            # What looked like a control string was Alt and a key, followed by ordinary keys.
            return self.feed(held[2:].encode(self._encoding, "replace")) + self.give_up()
        return [Key("esc")] if held == ESC else []

    def _read_event(self, text: str, at: int, events: list[Event]) -> int:
        """Add to `events` any event that starts at `at`, and return where to go on reading."""
        if match := _SEQUENCE.match(text, at):
            if match[0] == PASTE_START:
                self._pasted = io.StringIO(newline="")
            elif event := _meaning(match[0]):
                events.append(event)
            return match.end()
        if _UNFINISHED.fullmatch(text, at):
            return at
        if text[at] == ESC and text[at + 1] != ESC:
            return at + 2  # Alt and a key, which is bound to nothing.
        events.append(Key(_KEY_NAMES.get(text[at], text[at])))
        return at + 1

    def _read_paste(self, text: str, at: int, events: list[Event]) -> int:
        """Collect pasted text, add its event if it has ended, and return where to go on reading."""
        end = text.find(PASTE_END, at)
        # If the end marker is not here, the last few characters may be the first part of it.
        stop = end if end >= 0 else max(at, len(text) - len(PASTE_END))
        assert self._pasted is not None
        if not self._pasted.closed:
            # One character beyond the limit is kept, to show that the paste was too long.
            room = LONGEST_PASTE + 1 - self._pasted.tell()
            try:
                self._pasted.write(text[at:stop][:room])
            except MemoryError:  # The rest must still be read, or it would be taken for keys.
                self._pasted.close()
        if end < 0:
            return stop
        events.append(self._end_paste())
        return end + len(PASTE_END)

    def _end_paste(self, rest: str = "") -> Pasted:
        """Return the paste that has been collected, or raise `MemoryError` if it did not fit."""
        pasted, self._pasted = self._pasted, None
        self.held = ""
        assert pasted is not None
        if pasted.closed:
            raise MemoryError
        return Pasted(pasted.getvalue() + rest)


def _meaning(sequence: str) -> Event | None:
    if sequence == ESC_KEY:
        return Key("esc")
    if match := _MOUSE.fullmatch(sequence):
        button, column, row, ending = match.groups()
        return Mouse(int(button), int(column) - 1, int(row) - 1, released=ending == "m")
    if match := _ARROW.fullmatch(sequence):
        modifier, letter = match.groups()
        name = _ARROWS[letter]
        return Key(f"shift-{name}" if modifier == _SHIFT else name)
    if match := _EDITING.fullmatch(sequence):
        return Key(_EDITING_KEYS[match[1] or match[2]])
    return None
