"""The `Screen` of Windows.

Only this module changes the console's modes, and only `WindowsScreen.leave` restores the game's.
"""

import codecs
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from gol.adapters.terminal import ansi
from gol.adapters.terminal.windows.console import Console, InputMode, OutputMode
from gol.adapters.terminal.windows.records import Translator, looks_pasted, marked_as_paste

_ESCAPE_CODES = OutputMode.PROCESSED_OUTPUT | OutputMode.VIRTUAL_TERMINAL_PROCESSING
# Processed input makes Ctrl-C a signal. The extended flags, with no quick edit among them, give the
# mouse to the game. Line input and echo are off because they are left out.
_GAME_INPUT = InputMode.PROCESSED_INPUT | InputMode.MOUSE_INPUT | InputMode.EXTENDED_FLAGS
_PASTE_SECONDS = 0.02  # A paste without marks has ended when nothing more comes in this time.
# Python cuts a console write of 32 KiB into pieces, and early releases of 3.11 and 3.12 may cut
# through a character. This many characters stay well below that size.
_LONGEST_WRITE = 4096
_DEFAULT_EDITING = InputMode.EXTENDED_FLAGS | InputMode.QUICK_EDIT_MODE | InputMode.INSERT_MODE


class WindowsScreen:
    """A `Screen` that can also switch the console to the game's modes, and back."""

    encoding = "utf-8"

    def __init__(self, console: Console) -> None:
        self._console = console
        self._translator = Translator()
        self._output_mode = console.output_mode()
        self._input_mode = console.input_mode()
        self._has_entered = False
        self._size = console.size()
        self._unread = ""
        self._console_marks_pastes = False
        self._sent = codecs.getincrementaldecoder(self.encoding)("ignore")
        self.repaints = 0
        self.has_keyboard = self._input_mode is not None
        self.before_leaving: Callable[[], None] = lambda: None
        self.before_echoing: Callable[[], None] = lambda: None

    def size(self) -> tuple[int, int]:
        return self._console.size()

    def character_size(self) -> tuple[int, int] | None:
        return None

    def write(self, text: str) -> None:
        for start in range(0, len(text), _LONGEST_WRITE):
            self._console.write(text[start : start + _LONGEST_WRITE])

    def send(self, unsent: bytearray, timeout: float = 0) -> None:
        del timeout  # A console's write always blocks, so only one piece is sent at a time.
        piece = unsent[:_LONGEST_WRITE]
        del unsent[:_LONGEST_WRITE]
        self._console.write(self._sent.decode(piece))

    def discard_output(self) -> None:
        """A console keeps none back."""

    def has_input(self, timeout: float = 0) -> bool:
        # A record does not always mean input, so the only way to know is to read it and keep it.
        self._unread += self._listen(0 if self._unread else timeout)
        # Windows has no signal for a resize, and its record for one tells only of the buffer.
        if (size := self.size()) != self._size:
            self._size = size
            self.repaints += 1
        return bool(self._unread)

    def read(self, timeout: float = 0) -> bytes:
        self.has_input(timeout)
        text, self._unread = self._unread, ""
        return text.encode(self.encoding)

    def enter(self) -> None:
        """Switch the console to the modes of the game."""
        self._has_entered = True
        self._console.set_output_mode((self._output_mode or 0) | _ESCAPE_CODES)
        if not self._console.set_input_mode(_GAME_INPUT | InputMode.VIRTUAL_TERMINAL_INPUT):
            self._console.set_input_mode(_GAME_INPUT)
        self.write(ansi.ENTER)

    def leave(self) -> None:
        """Restore the console. It is harmless to do that twice, or after the console has gone."""
        if not self._has_entered:
            return
        with suppress(OSError):
            self.before_leaving()
            self.before_echoing()
        if self._input_mode is not None:
            # A mode without the extended flags neither tells of quick edit nor sets it. The player
            # could then no longer select text, so the defaults of Windows are put back first.
            if not self._input_mode & InputMode.EXTENDED_FLAGS:
                self._console.set_input_mode(self._input_mode | _DEFAULT_EDITING)
            self._console.set_input_mode(self._input_mode)
        # If an earlier try was cut short, it may have switched escape codes off already.
        self._console.set_output_mode((self._output_mode or 0) | _ESCAPE_CODES)
        with suppress(OSError):
            self.write(ansi.END_FRAME + ansi.PLAIN + ansi.LEAVE)
        self._console.discard_input()  # Otherwise the shell would get the last mouse reports.
        if self._output_mode is not None:
            self._console.set_output_mode(self._output_mode)
        self._has_entered = False

    def _listen(self, timeout: float) -> str:
        """Return the text that has arrived, with marks round it if it is a paste that has none."""
        text = self._take_records(timeout)
        self._console_marks_pastes |= ansi.PASTE_START in text
        if self._console_marks_pastes or not looks_pasted(text):
            return text
        pieces = [text]
        while piece := self._take_records(_PASTE_SECONDS):
            pieces.append(piece)
        return marked_as_paste("".join(pieces))

    def _take_records(self, timeout: float) -> str:
        return self._translator.text_of(self._console.read_records(timeout))


def has_escape_codes(console: Console) -> bool:
    """Return whether a console can obey escape codes, as every one since Windows 10 can."""
    mode = console.output_mode()
    if mode is None:
        return False
    try:
        return console.set_output_mode(mode | _ESCAPE_CODES)
    finally:
        console.set_output_mode(mode)


@contextmanager
def open_screen(console: Console) -> Iterator[WindowsScreen]:
    """Enter the game's modes, and restore the console however the block ends."""
    screen = WindowsScreen(console)
    try:
        try:
            screen.enter()
            yield screen
        finally:
            screen.leave()
    finally:
        # Windows cannot hold a signal back, so Ctrl-C may have cut the first try short. The process
        # ignores any further Ctrl-C, so this one runs to its end.
        screen.leave()
