"""The explorer's screen, which finds out a terminal's graphics and keeps pace with its reading."""

from gol.adapters.rendering.text import LOOKALIKES
from gol.adapters.terminal import ansi
from gol.adapters.terminal.graphics import kitty, sixel
from gol.adapters.terminal.graphics.answers import (
    ASK_ATTRIBUTES,
    ASK_KITTY,
    ASK_SIZES,
    ASK_STATUS,
    UNFINISHED,
    Answers,
)
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.adapters.terminal.screen import Device
from gol.application.ports import Clock
from gol.domain.errors import GolError

# Each of these is in seconds.
_UNSEEN_WAIT = 0.1  # The first frame waits this long for the answers.
_WAIT_FOR_PIXELS = 2.0  # It waits this long if nothing but pixels will do.
_SILENCE = 1.0  # This long after the first question, leaving no longer waits for an answer.
_LONGEST_WAIT_TO_SEND = 3.0  # Leaving waits this long for the terminal to take its last bytes.
_PATIENCE = 5.0  # An answer that has not come in this time may have been lost.
_GAP_IN_AN_ANSWER = 0.25
_POLL = 0.005

_PICTURES_ON_THE_WAY = 2  # So the terminal can draw one while the next is being made.


class GraphicsScreen:
    """A `Screen` whose input has no answers in it, and whose pictures never block.

    The terminal is asked nothing before the first write or `wait_for_answers`. An answer that
    changes the graphics counts as a repaint.
    """

    def __init__(
        self, device: Device, clock: Clock, forced: str | None, is_multiplexed: bool
    ) -> None:
        """`forced` is a value of GOL_GRAPHICS. The multiplexers are tmux and screen."""
        self._device, self._clock = device, clock
        self.encoding = device.encoding
        self._forced, self._is_multiplexed = forced, is_multiplexed
        # tmux would take kitty's question for a title, and neither passes pictures on.
        self._may_ask = device.has_keyboard and forced != "none" and not is_multiplexed
        self._answers = Answers()
        self._asked_at = self._sent_at = self._heard_at = clock.now()
        self._repaints_when_asked: int | None = None
        self._changes = 0
        self._unsent = bytearray()
        self._drawn_with: Graphics | None = None
        self._unread = self._held = b""
        device.before_leaving, device.before_echoing = self._remove_picture, self._drain_answers

    @property
    def repaints(self) -> int:
        return self._device.repaints + self._changes

    def size(self) -> tuple[int, int]:
        return self._device.size()

    def graphics(self) -> Graphics | None:
        return self._answers.graphics(self._forced, self._device.character_size())

    def wait_for_answers(self, needs_graphics: bool) -> None:
        """Ask the terminal, and give it a moment. Raise if it lacks graphics that are needed."""
        is_in_doubt = needs_graphics and not self._forced
        deadline = self._clock.now() + (_WAIT_FOR_PIXELS if is_in_doubt else _UNSEEN_WAIT)
        while self._may_ask and not self._answers.has_answered and self._clock.now() < deadline:
            self._ask_if_due()
            self._exchange(_POLL)
        if needs_graphics and not self.graphics():
            raise GolError(f"--style pixels cannot be shown: {self._why_no_graphics()}")

    def write(self, text: str) -> None:
        """Send text. Of a frame that has to wait for the terminal, `is_ready` sends the rest."""
        self._ask_if_due()
        if kitty.START in text or sixel.START in text:
            self._drawn_with = self.graphics()
            if self._answers.gives_receipts:
                self._answers.receipts_owed += 1
                self._sent_at = self._clock.now()
                text += ASK_STATUS
        if self._drawn_with and text.startswith(ansi.BEGIN_FRAME):
            self._unsent += text.encode(self.encoding, LOOKALIKES)
            self._device.send(self._unsent)
            return
        while self._unsent:
            self._device.send(self._unsent, _POLL)
        self._device.write(text)

    def is_ready(self, timeout: float) -> bool:
        """Return whether the terminal can take a frame, after waiting up to `timeout` seconds.

        A link such as SSH takes in many pictures at once, so only receipts show what has arrived.
        """
        deadline = self._clock.now() + timeout
        while self._unsent or self._answers.receipts_owed >= _PICTURES_ON_THE_WAY:
            time_left = deadline - self._clock.now()
            self._exchange(max(0, min(time_left, _POLL)))
            if not self._is_expecting():
                self._answers.receipts_owed = 0
            if time_left <= 0 or self._unread:
                return False
        return True

    def has_input(self, timeout: float = 0) -> bool:
        if self._repaints_when_asked is not None:
            self._ask_if_due()
        self._exchange(0 if self._unread else timeout)
        return bool(self._unread)

    def read(self, timeout: float = 0) -> bytes:
        self.has_input(timeout)
        data, self._unread = self._unread, b""
        return data

    def _ask_if_due(self) -> None:
        """Ask at first, and again after a resize or a suspend if the answers may differ."""
        answers = self._answers
        if not self._may_ask or self._repaints_when_asked == self._device.repaints:
            return
        self._repaints_when_asked = self._device.repaints
        if not (answers.has_answered or answers.attributes_owed):
            questions = ("" if self._forced else ASK_KITTY) + ASK_SIZES + ASK_STATUS
        elif isinstance(self.graphics(), sixel.Sixel) or (
            self.graphics() and not self._device.character_size()
        ):
            questions = ASK_SIZES
        else:
            return
        self._ask(questions)

    def _ask(self, questions: str) -> None:
        self._asked_at = self._sent_at = self._clock.now()
        self._answers.attributes_owed += 1
        self._unsent += (questions + ASK_ATTRIBUTES).encode()

    def _is_expecting(self) -> bool:
        is_owed = self._answers.attributes_owed or self._answers.receipts_owed
        return bool(is_owed) and self._clock.now() < self._sent_at + _PATIENCE

    def _exchange(self, timeout: float) -> None:
        """Send what the terminal will take, and read what it has sent."""
        if self._unsent:
            self._device.send(self._unsent, timeout)
            self._sent_at, timeout = self._clock.now(), 0
        if data := self._device.read(timeout):
            self._hear(data)
        elif self._held and self._clock.now() - self._heard_at >= _GAP_IN_AN_ANSWER:
            self._unread += self._held
            self._held = b""

    def _hear(self, data: bytes) -> None:
        """Take the answers out of new input, and hold back what may be the start of one."""
        is_after_a_gap = self._clock.now() - self._heard_at >= ansi.ESC_SECONDS
        if self._held == b"\x1b" and is_after_a_gap and data[:1] not in b"[_":
            self._held = ansi.ESC_KEY.encode()  # Joined to the next key, it would pass for Alt.
        before = self.graphics()
        data = self._answers.take_from(self._held + data)
        self._changes += self.graphics() != before
        unfinished = UNFINISHED.search(data) if self._is_expecting() else None
        end = unfinished.start() if unfinished else len(data)
        self._unread += data[:end]
        self._held, self._heard_at = data[end:], self._clock.now()

    def _remove_picture(self) -> None:
        answers = self._answers
        if self._unsent:
            answers.attributes_owed -= self._unsent.count(ASK_ATTRIBUTES.encode())
            self._unsent.clear()
            if self._drawn_with:
                self._device.discard_output()
        if self._drawn_with:
            # Even with nothing unsent a picture may be cut short, because Ctrl-C discards output.
            # Its frame is ended too, because kitty answers nothing in the middle of one.
            ending = self._drawn_with.abort() + self._drawn_with.erase() + ansi.END_FRAME
            self._unsent += ending.encode()
        if answers.receipts_owed:
            self._ask("")  # Some receipts may never come, but any that do come before this answer.
        deadline = self._clock.now() + _LONGEST_WAIT_TO_SEND
        while self._unsent and self._clock.now() < deadline:
            self._exchange(_POLL)
        self._unsent.clear()
        self._drawn_with = None

    def _drain_answers(self) -> None:
        """Read any answers that would otherwise reach the shell."""
        answers = self._answers
        deadline = self._asked_at + (_PATIENCE if answers.has_answered else _SILENCE)
        while answers.attributes_owed and self._clock.now() < deadline:
            owed = answers.receipts_owed
            self._exchange(_POLL)
            if answers.receipts_owed < owed:  # A slow link is still delivering pictures.
                deadline = self._clock.now() + _PATIENCE
        answers.attributes_owed = answers.receipts_owed = 0
        self._unread = self._held = b""

    def _why_no_graphics(self) -> str:
        if self._forced:
            return "GOL_GRAPHICS is none"
        if self._is_multiplexed:
            return "tmux and screen do not pass pictures on; run gol outside them"
        if not self._answers.has_answered:
            return "the terminal did not say if it has graphics; set GOL_GRAPHICS to kitty or sixel"
        if self._answers.protocol:
            return "the terminal does not tell its size in pixels"
        return "the terminal has neither kitty's graphics nor sixel; try --style braille"
