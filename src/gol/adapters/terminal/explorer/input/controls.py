"""The `Controls` for a terminal: events become commands here."""

from collections import deque
from collections.abc import Callable
from functools import cached_property
from math import inf

from gol.adapters.rendering.text import is_control
from gol.adapters.terminal.explorer.input.bindings import WATCHING, bound_to, quits
from gol.adapters.terminal.explorer.input.decoder import Decoder, Event, Key, Mouse, Pasted
from gol.adapters.terminal.explorer.modes import ModeView, view_of
from gol.adapters.terminal.explorer.window import TerminalWindow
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
from gol.application.viewport import Place, Window

# How long to wait for the rest: after a lone escape, and within a sequence or a paste.
_ESC_SECONDS, _SEQUENCE_SECONDS = 0.025, 1.0
_PASTE_SECONDS = 0.01

_LEFT, _RIGHT, _MOTION, _WHEEL_UP, _WHEEL_DOWN = 0, 2, 32, 64, 65
_MODIFIERS = 4 | 8 | 16
_GESTURES = {
    (_LEFT, False): Gesture.PRESS,
    (_LEFT | _MOTION, False): Gesture.DRAG,
    (_LEFT, True): Gesture.RELEASE,
    (_RIGHT, False): Gesture.GRAB,
    (_RIGHT | _MOTION, False): Gesture.PULL,
}

ButtonFinder = Callable[[Place, Mode | None], Command | None]
"""What a click on the text at a place does, in this mode."""


class TerminalControls:
    def __init__(
        self,
        screen: Screen,
        clock: Clock,
        assumed: Window | None = None,
        button_at: ButtonFinder | None = None,
    ) -> None:
        """If the window is not the one that the game has `assumed`, the first command says so."""
        self._screen, self._clock = screen, clock
        self._repaints = screen.repaints if self.window() == assumed else None
        self._button_at, self._is_on_button = button_at, False
        self._events: deque[Event] = deque()
        self._give_up_at = inf
        """When input that stopped halfway is taken as it is."""

    @cached_property
    def _decoder(self) -> Decoder:
        return Decoder(self._screen.encoding)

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
        return TerminalWindow(*self._screen.size())

    def has_input(self) -> bool:
        self._listen()
        return bool(self._events) or self._repaints != self._screen.repaints

    def take_cancel(self) -> bool:
        self._listen()
        if self._decoder.has_lone_escape:  # The next call may be a long time coming.
            self._clock.sleep(_ESC_SECONDS)
            self._listen()
        if Key("esc") in self._events:
            self._events.remove(Key("esc"))
            return True
        return False

    def wants_to_quit(self) -> bool:
        return quits(event.name for event in self._events if isinstance(event, Key))

    def _meaning(self, event: Event, mode: Mode | None) -> Command | None:
        if isinstance(event, Mouse) and self._button_at:
            match _pointed(event):
                case Point(Gesture.PRESS, at):
                    command, view = self._button_at(at, mode), view_of(mode)
                    self._is_on_button = bool(command or view.panel)  # A click closes a panel.
                    return command or _command(event, view)
                case Point(Gesture.DRAG | Gesture.RELEASE) if self._is_on_button:
                    return None  # Or the click that picks up a stamp would put it down.
        return _command(event, view_of(mode))

    def _listen(self) -> None:
        if data := self._screen.read():
            self._events += self._decoder.feed(data)
            # A terminal hands over a long paste a few kilobytes at a time.
            while self._decoder.in_paste and (data := self._screen.read(_PASTE_SECONDS)):
                self._events += self._decoder.feed(data)
            wait = _ESC_SECONDS if self._decoder.may_be_keys else _SEQUENCE_SECONDS
            self._give_up_at = self._clock.now() + wait
        elif self._clock.now() >= self._give_up_at:
            self._events += self._decoder.give_up()
            self._give_up_at = inf


def _command(event: Event, view: ModeView) -> Command | None:
    match event:
        case Key(name):
            bound = bound_to(name, view.keys if view.question else view.keys + WATCHING)
            return bound or (_typed(name, view) if len(name) == 1 else None)
        case Pasted(text):
            return _typed(text, view) if view.question else Paste(text)
        case Mouse():
            command = _pointed(event)
            if view.question and view.panel and isinstance(command, Zoom):
                return Move(0, command.outward)  # The wheel goes through a list.
            return None if view.question else command


def _typed(text: str, view: ModeView) -> Command | None:
    return Type("".join(c for c in text if not is_control(c))) if view.takes_text else None


def _pointed(mouse: Mouse) -> Command | None:
    button, at = mouse.button & ~_MODIFIERS, (mouse.column, mouse.row)
    if button in (_WHEEL_UP, _WHEEL_DOWN):
        return Zoom(-1 if button == _WHEEL_UP else 1, at)
    gesture = _GESTURES.get((button, mouse.released))
    return gesture and Point(gesture, at)
