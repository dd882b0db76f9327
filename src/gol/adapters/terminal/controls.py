"""The `Controls` for a terminal: events become intents here."""

from collections import deque

from gol.adapters.terminal.bindings import command_for, is_modal, quits
from gol.adapters.terminal.decoder import ESC, Decoder, Event, Key, Mouse, Pasted
from gol.adapters.terminal.offers import pasted_pattern
from gol.adapters.terminal.screen import Screen
from gol.adapters.text import is_control
from gol.application.commands import Command, Gesture, Point, Resize, Type, Zoom
from gol.application.modes import Mode, Prompt
from gol.application.ports import Clock
from gol.domain.geometry import Size

# How long to wait for the rest: after a lone escape, and within a sequence or a paste.
_ESC_SECONDS, _SEQUENCE_SECONDS = 0.025, 1.0

_LEFT, _RIGHT, _MOTION, _WHEEL_UP, _WHEEL_DOWN = 0, 2, 32, 64, 65
_MODIFIERS = 4 | 8 | 16
_GESTURES = {
    (_LEFT, False): Gesture.PRESS,
    (_LEFT | _MOTION, False): Gesture.DRAG,
    (_LEFT, True): Gesture.RELEASE,
    (_RIGHT, False): Gesture.GRAB,
    (_RIGHT | _MOTION, False): Gesture.PULL,
}


class TerminalControls:
    def __init__(self, screen: Screen, clock: Clock) -> None:
        self._screen, self._clock = screen, clock
        self._decoder = Decoder(screen.encoding)
        self._events: deque[Event] = deque()
        self._last_input = clock.now()
        self._epoch: int | None = None

    def poll(self, mode: Mode) -> Command | None:
        if self._epoch != self._screen.epoch:
            self._epoch = self._screen.epoch
            return Resize(self.window())
        if not self._events:
            self._listen()
        while self._events:
            if command := _intent(self._events.popleft(), mode):
                return command
        return None

    def window(self) -> Size:
        return self._screen.size()

    def has_input(self) -> bool:
        self._listen()
        return bool(self._events) or self._epoch != self._screen.epoch

    def take_cancel(self) -> bool:
        self._listen()
        if self._decoder.held == ESC:  # The next call may be a long time coming.
            self._clock.sleep(_ESC_SECONDS)
            self._listen()
        if Key("esc") in self._events:
            self._events.remove(Key("esc"))
            return True
        return quits(event.name for event in self._events if isinstance(event, Key))

    def _listen(self) -> None:
        decoder = self._decoder
        if data := self._screen.read():
            self._events += decoder.feed(data)
            self._last_input = self._clock.now()
        elif decoder.held or decoder.in_paste:
            lone_escape = decoder.held == ESC and not decoder.in_paste
            if self._clock.now() - self._last_input >= (
                _ESC_SECONDS if lone_escape else _SEQUENCE_SECONDS
            ):
                self._events += decoder.give_up()


def _intent(event: Event, mode: Mode) -> Command | None:
    match event:
        case Key(name):
            return command_for(name, mode) or (_typed(name, mode) if len(name) == 1 else None)
        case Pasted(text):
            return _typed(text, mode) if is_modal(mode) else pasted_pattern(text)
        case Mouse():
            return None if is_modal(mode) else _pointed(event)


def _typed(text: str, mode: Mode) -> Command | None:
    if not is_modal(mode) or (isinstance(mode, Prompt) and mode.is_yes_or_no):
        return None
    return Type("".join(char for char in text if not is_control(char)))


def _pointed(mouse: Mouse) -> Command | None:
    button, at = mouse.button & ~_MODIFIERS, (mouse.column, mouse.row)
    if button in (_WHEEL_UP, _WHEEL_DOWN):
        return Zoom(-1 if button == _WHEEL_UP else 1, at)
    gesture = _GESTURES.get((button, mouse.released))
    return gesture and Point(gesture, at)
