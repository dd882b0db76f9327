"""Put records into the console's input, and report what gol's adapter reads back.

The structures follow Microsoft's manual field by field, and ctypes works out their layout. That
makes them a check on the adapter, which states the layout in bytes.
"""

import ctypes
import sys
from ctypes.wintypes import BOOL, DWORD, SHORT, WORD

from reports import handle_of, report

from gol.adapters.terminal.windows.kernel32 import open_console
from gol.adapters.terminal.windows.records import Translator

KEY_EVENT, MOUSE_EVENT, FOCUS_EVENT = 0x1, 0x2, 0x10
SHIFT_PRESSED, LEFT_BUTTON, MOUSE_MOVED, MOUSE_WHEELED = 0x10, 0x1, 0x1, 0x4


class KeyEvent(ctypes.Structure):
    _fields_ = (
        ("bKeyDown", BOOL),
        ("wRepeatCount", WORD),
        ("wVirtualKeyCode", WORD),
        ("wVirtualScanCode", WORD),
        ("UnicodeChar", WORD),
        ("dwControlKeyState", DWORD),
    )


class MouseEvent(ctypes.Structure):
    _fields_ = (
        ("X", SHORT),
        ("Y", SHORT),
        ("dwButtonState", DWORD),
        ("dwControlKeyState", DWORD),
        ("dwEventFlags", DWORD),
    )


class Event(ctypes.Union):
    _fields_ = (("KeyEvent", KeyEvent), ("MouseEvent", MouseEvent))


class InputRecord(ctypes.Structure):
    _fields_ = (("EventType", WORD), ("Event", Event))


def key(code_unit, virtual_key=0, is_down=True, repeats=1, control_keys=0):
    scan_code = 0x55  # The adapter must pass over this field.
    event = KeyEvent(is_down, repeats, virtual_key, scan_code, code_unit, control_keys)
    return InputRecord(KEY_EVENT, Event(KeyEvent=event))


def mouse(column, row, buttons, flags=0):
    num_lock = 0x20  # The adapter must pass over this field too.
    event = MouseEvent(column, row, buttons, num_lock, flags)
    return InputRecord(MOUSE_EVENT, Event(MouseEvent=event))


def wheel(distance):
    return mouse(4, 2, (distance & 0xFFFF) << 16, MOUSE_WHEELED)


CASES = {
    "held key": [key(ord("n"), 0x4E, repeats=3), key(ord("n"), 0x4E, is_down=False)],
    "shift and left": [key(0, 0x25, control_keys=SHIFT_PRESSED)],
    "surrogate pair": [key(0xD83D), key(0xDFEA)],
    "drag": [mouse(9, 4, LEFT_BUTTON), mouse(300, 5, LEFT_BUTTON, MOUSE_MOVED), mouse(300, 5, 0)],
    "wheel": [wheel(120), wheel(-120)],
    "focus and a key": [InputRecord(FOCUS_EVENT), key(ord("é"))],
    "nothing": [],
}


def send(records):
    array = (InputRecord * len(records))(*records)
    write = ctypes.windll.kernel32.WriteConsoleInputW
    if not write(handle_of("CONIN$"), array, len(records), ctypes.byref(DWORD())):
        raise ctypes.WinError()


texts = {}
with open_console(sys.stdout) as console:
    for name, records in CASES.items():
        send(records)
        texts[name] = Translator().text_of(console.read_records(timeout=0.2))
report("texts", texts)
