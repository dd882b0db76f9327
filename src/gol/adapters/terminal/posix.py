"""The `Screen` of Linux and macOS.

Only this module changes the terminal's modes, and only `PosixScreen.leave` restores them.
"""

import errno
import fcntl
import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import TextIO

from gol.adapters.rendering.text import LOOKALIKES
from gol.adapters.signals import ENDING_SIGNALS, signals_held
from gol.adapters.terminal import ansi
from gol.adapters.terminal.screen import size_of

assert sys.platform != "win32"  # So mypy skips the module on Windows.

_LONGEST_WAIT_TO_LEAVE = 1.0

_Handler = Callable[[int, FrameType | None], object]


class PosixScreen:
    """A `Screen` that can also switch the terminal to the game's modes, and back."""

    def __init__(self, output: TextIO, keyboard: int | None) -> None:
        self._output = output.fileno()
        self.encoding = output.encoding
        self._keyboard = keyboard
        self._device = self._output if keyboard is None else keyboard
        self._saved_modes: list[int | list[bytes | int]] = []
        self.repaints = 0
        self.has_keyboard = keyboard is not None
        self.before_leaving: Callable[[], None] = lambda: None
        self.before_echoing: Callable[[], None] = lambda: None

    def size(self) -> tuple[int, int]:
        return size_of(self._output)

    def character_size(self) -> tuple[int, int] | None:
        with suppress(OSError, ZeroDivisionError):
            size = fcntl.ioctl(self._output, termios.TIOCGWINSZ, bytes(8))
            rows, columns, width, height = memoryview(size).cast("H")
            if width >= columns and height >= rows:
                return width // columns, height // rows
        return None

    def write(self, text: str) -> None:
        data = text.encode(self.encoding, LOOKALIKES)
        while data:
            try:
                data = data[os.write(self._output, data) :]
            except BlockingIOError:  # Another program left the terminal non-blocking.
                select.select([], [self._output], [])
            except OSError as error:
                raise BrokenPipeError from error

    def send(self, unsent: bytearray, timeout: float = 0) -> None:
        select.select([], [self._output], [], timeout)
        # The shell shares this setting, so no signal may find it changed.
        with signals_held(signal.SIGTSTP):
            was_blocking = os.get_blocking(self._output)
            os.set_blocking(self._output, False)
            try:
                while unsent:
                    del unsent[: os.write(self._output, unsent)]
            except BlockingIOError:
                pass
            except OSError as error:
                raise BrokenPipeError from error
            finally:
                os.set_blocking(self._output, was_blocking)

    def discard_output(self) -> None:
        with suppress(termios.error):
            termios.tcflush(self._output, termios.TCOFLUSH)

    def has_input(self, timeout: float = 0) -> bool:
        keyboards = [] if self._keyboard is None else [self._keyboard]
        readable, _, _ = select.select(keyboards, [], [], timeout)
        return bool(readable)

    def read(self, timeout: float = 0) -> bytes:
        if self._keyboard is None or not self.has_input(timeout):
            return b""
        with suppress(OSError):
            if data := os.read(self._keyboard, 1 << 16):
                return data
        raise BrokenPipeError  # A terminal that is readable but gives nothing has gone.

    def enter(self) -> None:
        """Save the terminal's modes, and switch to those of the game."""
        self._wait_for_the_foreground()
        with signals_held(signal.SIGTSTP):  # No signal may find the terminal half switched.
            self._saved_modes = termios.tcgetattr(self._device)
            self._set_cbreak()
        self.write(ansi.ENTER)

    def resume(self) -> None:
        """Set the game's modes again when the process continues after a stop.

        SIGSTOP gives no chance to call `leave`, and the shell resets the modes in the meantime.
        """
        if self._saved_modes:
            self._wait_for_the_foreground()
            self._set_cbreak()
            self.invalidate()

    def leave(self) -> None:
        """Restore the terminal. It is harmless to do that twice, or after the terminal has gone."""
        with signals_held(signal.SIGTSTP):
            modes = self._saved_modes
            self._saved_modes = []
            if not modes:
                return
            with suppress(termios.error):
                self._keep_queues()
            # A terminal that has stopped reading must not keep the game from ending.
            with suppress(OSError):
                self.before_leaving()
                _, writable, _ = select.select([], [self._output], [], _LONGEST_WAIT_TO_LEAVE)
                if writable:
                    self.write(ansi.END_FRAME + ansi.PLAIN + ansi.clear_screen() + ansi.LEAVE)
                    self.before_echoing()
            with suppress(termios.error):
                termios.tcsetattr(self._device, termios.TCSAFLUSH, modes)

    def invalidate(self) -> None:
        """Take note that the picture may have been lost."""
        self.repaints += 1

    def _wait_for_the_foreground(self) -> None:
        """Return once the game is the foreground job, which alone may change the modes."""
        while True:
            try:
                return termios.tcdrain(self._device)  # Stops a background job until `fg`.
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise BrokenPipeError from error

    def _keep_queues(self) -> None:
        """Stop Ctrl-C and Ctrl-Z from discarding output and input that are still on their way."""
        modes = termios.tcgetattr(self._device)
        modes[tty.LFLAG] |= termios.NOFLSH
        termios.tcsetattr(self._device, termios.TCSANOW, modes)

    def _set_cbreak(self) -> None:
        """Have keys delivered one by one, with no echo. Ctrl-C still sends its signal."""
        tty.setcbreak(self._device, termios.TCSANOW)
        modes = termios.tcgetattr(self._device)
        modes[tty.IFLAG] &= ~termios.IXON  # Ctrl-S would freeze the game, even as it exits.
        modes[tty.IFLAG] &= ~termios.ICRNL  # A pasted CRLF would be two line ends.
        modes[tty.LFLAG] &= ~termios.IEXTEN  # macOS would act on Ctrl-O, Ctrl-V and Ctrl-Y.
        termios.tcsetattr(self._device, termios.TCSANOW, modes)


@contextmanager
def open_screen(output: TextIO) -> Iterator[PosixScreen]:
    """Enter the game's modes, and restore the terminal however the block or the process ends."""
    with ExitStack() as stack:
        screen = PosixScreen(output, _open_keyboard(stack))
        for number, handler in _handlers(screen).items():
            previous = signal.signal(number, handler)
            stack.callback(signal.signal, number, previous)
        stack.callback(screen.leave)
        screen.enter()
        yield screen


def _handlers(screen: PosixScreen) -> dict[int, _Handler]:
    def suspend(number: int, _frame: FrameType | None) -> None:
        # Leaving can be slow, and a second Ctrl-Z meanwhile would enter the game's modes twice.
        signal.signal(number, signal.SIG_IGN)
        screen.leave()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)  # Returns at `fg`, or at once in a container's process 1.
        signal.signal(number, suspend)
        screen.enter()
        screen.invalidate()

    def leaving_before(handler: _Handler) -> _Handler:
        # `open_screen` also leaves as its block ends, but a signal could interrupt that clean-up.
        def end(number: int, frame: FrameType | None) -> None:
            screen.leave()
            handler(number, frame)

        return end

    handlers: dict[int, _Handler] = {
        signal.SIGTSTP: suspend,
        signal.SIGWINCH: lambda *_: screen.invalidate(),
        signal.SIGCONT: lambda *_: screen.resume(),
    }
    for number in ENDING_SIGNALS:
        handler = signal.getsignal(number)
        if callable(handler):
            handlers[number] = leaving_before(handler)
    return handlers


def _open_keyboard(stack: ExitStack) -> int | None:
    """Find the keyboard, which is not standard input if a pattern was piped in."""
    if os.isatty(0):
        return 0
    try:
        keyboard = os.open("/dev/tty", os.O_RDONLY)
    except OSError:
        return None
    stack.callback(os.close, keyboard)
    return keyboard
