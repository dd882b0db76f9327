"""The `Controls` of a terminal, which turn keys, clicks and pastes into commands."""

from collections import deque
from collections.abc import Callable
from math import inf

from gol.adapters.rendering.text import is_control
from gol.adapters.terminal.ansi import (
    ESC_SECONDS,
    LEFT_BUTTON,
    MOTION,
    RIGHT_BUTTON,
    WHEEL_DOWN,
    WHEEL_UP,
)
from gol.adapters.terminal.explorer.input.bindings import WATCHING, bound_to, quits
from gol.adapters.terminal.explorer.input.decoder import Decoder, Event, Key, Mouse, Pasted
from gol.adapters.terminal.explorer.mode_views import ModeView, view_of
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.adapters.terminal.screen import Screen
from gol.application.explorer.commands import (
    Command,
    Gesture,
    Move,
    Paste,
    Point,
    Resize,
    Type,
    Zoom,
)
from gol.application.explorer.state import Mode
from gol.application.ports import Clock
from gol.application.viewing.viewport import Place, Window

_SEQUENCE_SECONDS = 1.0  # An unfinished sequence or paste is given up after this time.
_PASTE_SECONDS = 0.01  # One read waits this long for the next piece of a paste.

_MODIFIERS = 4 | 8 | 16  # Shift, Alt and Ctrl set these bits of a button's code.
# A gesture is found by the button's code and by whether the button was released.
_GESTURES = {
    (LEFT_BUTTON, False): Gesture.PRESS,
    (LEFT_BUTTON | MOTION, False): Gesture.DRAG,
    (LEFT_BUTTON, True): Gesture.RELEASE,
    (RIGHT_BUTTON, False): Gesture.GRAB,
    (RIGHT_BUTTON | MOTION, False): Gesture.PULL,
}

ButtonFinder = Callable[[Place, Mode | None], Command | None]
"""A function that gives the command for a click on the text at a place, in a mode."""


class TerminalControls:
    """A queue of the terminal's events, each given its meaning when it is polled.

    The meaning is decided that late because an earlier key may have changed the mode.
    """

    def __init__(
        self,
        screen: Screen,
        clock: Clock,
        assumed: Window,
        button_at: ButtonFinder,
        graphics: Callable[[], Graphics | None],
    ) -> None:
        """If the window differs from the `assumed` one, the first command is a `Resize`."""
        self._screen, self._clock, self._graphics = screen, clock, graphics
        self._repaints = screen.repaints if self.window() == assumed else None
        self._button_at = button_at
        self._is_on_button = False
        self._decoder = Decoder(screen.encoding)
        self._events: deque[Event] = deque()
        self._give_up_at = inf
        """When the decoder stops waiting for the rest of any unfinished input."""

    def poll(self, mode: Mode | None) -> Command | None:
        if self._repaints != self._screen.repaints:
            self._repaints = self._screen.repaints
            return Resize(self.window())
        if not self._events:
            self._listen()
        while self._events:
            if command := self._meaning(self._events.popleft(), mode):
                return command
        return None

    def window(self) -> Window:
        return TerminalWindow(*self._screen.size(), self._graphics())

    def has_input(self) -> bool:
        self._listen()
        return bool(self._events) or self._repaints != self._screen.repaints

    def take_cancel(self) -> bool:
        self._listen()
        if self._decoder.has_lone_escape:
            # The next call may be far off, so this one waits to see whether it is the Esc key.
            self._clock.sleep(ESC_SECONDS)
            self._listen()
        if Key("esc") in self._events:
            self._events.remove(Key("esc"))
            return True
        return False

    def wants_to_quit(self) -> bool:
        return quits(event.name for event in self._events if isinstance(event, Key))

    def _meaning(self, event: Event, mode: Mode | None) -> Command | None:
        """Return the command for an event. A click on a button does not reach the cells."""
        if isinstance(event, Mouse):
            match _pointed(event):
                case Point(Gesture.PRESS, at):
                    command = self._button_at(at, mode)
                    view = view_of(mode)
                    # Any click closes an open panel, so that click counts as one on a button.
                    self._is_on_button = bool(command or view.panel)
                    return command or _command(event, view)
                case Point(Gesture.DRAG | Gesture.RELEASE) if self._is_on_button:
                    # Otherwise, releasing the click that chose a stamp would put the stamp down.
                    return None
        return _command(event, view_of(mode))

    def _listen(self) -> None:
        """Decode whatever the terminal has sent, and add the events to the queue."""
        if data := self._screen.read():
            self._events += self._decoder.feed(data)
            # A terminal hands over a long paste a few kilobytes at a time.
            while self._decoder.in_paste and (data := self._screen.read(_PASTE_SECONDS)):
                self._events += self._decoder.feed(data)
            wait = ESC_SECONDS if self._decoder.may_be_keys else _SEQUENCE_SECONDS
            self._give_up_at = self._clock.now() + wait
        elif self._clock.now() >= self._give_up_at:
            self._events += self._decoder.give_up()
            self._give_up_at = inf


def _command(event: Event, view: ModeView) -> Command | None:
    """Return the command that an event stands for in a mode, leaving buttons aside."""
    match event:
        case Key(name):
            bindings = view.keys if view.question else view.keys + WATCHING
            if bound := bound_to(name, bindings):
                return bound
            is_character = len(name) == 1
            return _typed(name, view) if is_character else None
        case Pasted(text):
            return _typed(text, view) if view.question else Paste(text)
        case Mouse():
            command = _pointed(event)
            if view.question and view.panel and isinstance(command, Zoom):
                return Move(0, command.outward)  # In a picker, the wheel scrolls the list.
            return None if view.question else command


def _typed(text: str, view: ModeView) -> Command | None:
    """If the mode takes text, return the command that types this, without control characters."""
    if not view.takes_text:
        return None
    return Type("".join(char for char in text if not is_control(char)))


def _pointed(mouse: Mouse) -> Command | None:
    button = mouse.button & ~_MODIFIERS
    at = (mouse.column, mouse.row)
    if button in (WHEEL_UP, WHEEL_DOWN):
        return Zoom(-1 if button == WHEEL_UP else 1, at)
    gesture = _GESTURES.get((button, mouse.released))
    return Point(gesture, at) if gesture else None
