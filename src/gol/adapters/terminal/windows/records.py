"""From a console's input records to the text that a terminal would have sent.

A recent console does most of that itself, and sends each character of an escape sequence as a key.
An older one sends the arrows, the mouse and pastes in its own way, and those are translated here.
"""

import codecs
from collections.abc import Iterable

from gol.adapters.terminal.ansi import (
    CSI,
    ESC,
    LEFT_BUTTON,
    MIDDLE_BUTTON,
    MOTION,
    PASTE_END,
    PASTE_START,
    RIGHT_BUTTON,
    WHEEL_DOWN,
    WHEEL_UP,
)
from gol.adapters.terminal.windows.console import KeyRecord, MouseRecord, Record

# Virtual-key codes, and the bits of a key record's `control_keys`.
_ALT_KEY, _DELETE_KEY = 0x12, 0x2E
_FINAL_LETTERS = {0x26: "A", 0x28: "B", 0x27: "C", 0x25: "D", 0x24: "H", 0x23: "F"}
"""The last letters of the sequences for up, down, right, left, Home and End."""
_ALT, _CTRL, _SHIFT = 0x1 | 0x2, 0x4 | 0x8, 0x10

# The bits of a mouse record's `flags`.
_MOVED, _WHEELED, _WHEELED_SIDEWAYS = 0x1, 0x4, 0x8
_BUTTON_CODES = {0x1: LEFT_BUTTON, 0x4: MIDDLE_BUTTON, 0x2: RIGHT_BUTTON}
"""A terminal's code for the left, middle and right bit of a record's `buttons`."""

_SHORTEST_PASTE = 8
_MOST_HELD_KEYS = 2


class Translator:
    """What lasts between records: the buttons that are down, and half of a character like 🟪."""

    def __init__(self) -> None:
        self._buttons = 0
        self._utf16 = codecs.getincrementaldecoder("utf-16-le")("replace")

    def text_of(self, records: Iterable[Record]) -> str:
        """Return what a terminal would have sent for these records."""
        parts = []
        for record in records:
            if isinstance(record, KeyRecord):
                parts += [self._key(record) for _ in range(max(1, record.repeats))]
            else:
                parts.append(self._mouse(record))
        return "".join(parts)

    def _key(self, key: KeyRecord) -> str:
        # A character that is entered as Alt and digits arrives as the Alt key comes up.
        if not key.is_down and key.virtual_key != _ALT_KEY:
            return ""
        if not key.code_unit:
            return _sequence_for(key)
        char = self._utf16.decode(key.code_unit.to_bytes(2, "little"))
        # AltGr, which types characters such as `]` in many languages, counts as Ctrl and Alt.
        is_with_alt = key.is_down and key.control_keys & _ALT and not key.control_keys & _CTRL
        return ESC + char if is_with_alt else char

    def _mouse(self, mouse: MouseRecord) -> str:
        if mouse.flags & _WHEELED_SIDEWAYS:
            return ""
        if mouse.flags & _WHEELED:  # The sign of `buttons` then says which way it turned.
            return _report(WHEEL_UP if mouse.buttons > 0 else WHEEL_DOWN, mouse)
        changed = mouse.buttons ^ self._buttons
        self._buttons = mouse.buttons
        reports = []
        for bit, code in _BUTTON_CODES.items():
            is_down = bool(mouse.buttons & bit)
            if changed & bit:
                reports.append(_report(code, mouse, released=not is_down))
            elif is_down and mouse.flags & _MOVED:
                reports.append(_report(code + MOTION, mouse))
        return "".join(reports)


def _sequence_for(key: KeyRecord) -> str:
    """Return the sequence for a key that has no character, or "" if the game has no use for it."""
    if key.virtual_key == _DELETE_KEY:
        return f"{CSI}3~"
    if letter := _FINAL_LETTERS.get(key.virtual_key):
        return f"{CSI}1;2{letter}" if key.control_keys & _SHIFT else CSI + letter
    return ""


def _report(code: int, mouse: MouseRecord, released: bool = False) -> str:
    return f"{CSI}<{code};{mouse.column + 1};{mouse.row + 1}{'m' if released else 'M'}"


def looks_pasted(text: str) -> bool:
    """Return whether a text that arrived all at once is too long and varied to have been typed."""
    return len(text) >= _SHORTEST_PASTE and len(set(text)) > _MOST_HELD_KEYS and ESC not in text


def marked_as_paste(text: str) -> str:
    """Put a terminal's marks round a paste, so that its letters are not taken for commands."""
    return PASTE_START + text + PASTE_END
