"""A fake Windows console, which behaves as Microsoft's manual says that a real one does."""

from collections import deque

from gol.adapters.terminal.windows.console import InputMode, KeyRecord, OutputMode

from support.terminals import Emulator

USUAL_INPUT_MODE, USUAL_OUTPUT_MODE = 0x1F7, 0x3


def typed(text):
    """Return the records of a key going down and up for each UTF-16 unit of the text."""
    units = memoryview(text.encode("utf-16-le")).cast("H")
    return [KeyRecord(is_down, 1, 0, unit) for unit in units for is_down in (True, False)]


class FakeConsole:
    """Each item of `script` is one read's records, or a function that is called in its place."""

    def __init__(self, *script, escape_codes=True, escape_input=True):
        self.script = deque(script)
        self.escape_codes, self.escape_input = escape_codes, escape_input
        self.input, self.output = USUAL_INPUT_MODE, USUAL_OUTPUT_MODE
        self.window = Emulator(80, 24)
        self.writes = []

    def size(self):
        return self.window.columns, self.window.lines

    def write(self, text):
        assert self.output & OutputMode.VIRTUAL_TERMINAL_PROCESSING, "the codes would be shown"
        self.writes.append(text)
        self.window.feed(text)

    def output_mode(self):
        return self.output

    def set_output_mode(self, mode):
        if mode & OutputMode.VIRTUAL_TERMINAL_PROCESSING and not self.escape_codes:
            return False
        self.output = mode
        return True

    def input_mode(self):
        return self.input

    def set_input_mode(self, mode):
        if mode & InputMode.VIRTUAL_TERMINAL_INPUT and not self.escape_input:
            return False
        self.input = mode
        return True

    def read_records(self, _timeout):
        item = self.script.popleft() if self.script else []
        return (item(self) or []) if callable(item) else item

    def discard_input(self):
        self.script.clear()

    def is_restored(self):
        has_modes = (self.input, self.output) == (USUAL_INPUT_MODE, USUAL_OUTPUT_MODE)
        return has_modes and self.writes[-1].endswith("\x1b[?1049l")
