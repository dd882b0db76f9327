"""Asking a terminal about its graphics, and keeping pace with it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gol.adapters.clock import SleepClock
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.input.decoder import Decoder, Key
from gol.adapters.terminal.graphics.kitty import Kitty
from gol.adapters.terminal.graphics.screen import GraphicsScreen
from gol.adapters.terminal.graphics.sixel import Sixel
from gol.adapters.terminal.windows.screen import open_screen
from gol.domain.errors import GolError
from gol.domain.state_grid import StateGrid

from support.consoles import FakeConsole, typed
from support.fakes import FakeClock
from support.graphics import KITTY, PLAIN, QUESTION, SIXEL, kitty_ids_left


class FakeDevice:
    encoding, repaints, has_keyboard, character = "utf-8", 0, True, (8, 16)

    def __init__(self, answers):
        self.answers, self.clock = answers, FakeClock()
        self.output, self.input = b"", []

    def character_size(self):
        return self.character

    def write(self, text):
        self.send(bytearray(text.encode()))

    def send(self, unsent, _timeout=0):
        self.output += unsent
        self.input += filter(None, map(self.answers.get, QUESTION.findall(bytes(unsent))))
        unsent.clear()

    def read(self, timeout=0):
        if not self.input:
            self.clock.time += timeout
        return self.input.pop(0) if self.input else b""


def asked(answers, forced=None, is_multiplexed=False, needs_graphics=False, **facts):
    device = FakeDevice(answers)
    vars(device).update(facts)
    screen = GraphicsScreen(device, device.clock, forced, is_multiplexed)
    screen.wait_for_answers(needs_graphics)
    return device, screen


def picture(screen, number=0):
    return ansi.BEGIN_FRAME + screen.graphics().show(StateGrid.empty(2, 2), [(0, 0, 0)], number)


@pytest.mark.parametrize(
    ("answers", "options", "graphics"),
    [
        (KITTY, {}, Kitty((8, 16), (10_000, 10_000))),
        (KITTY, {"character": None}, Kitty((10, 20), (10_000, 10_000))),
        ({**KITTY, **SIXEL}, {}, Kitty((8, 16), (10_000, 10_000))),
        (SIXEL, {}, Sixel((8, 16), (600, 400), 16)),
        ({**KITTY, **SIXEL}, {"forced": "sixel"}, Sixel((8, 16), (600, 400), 16)),
        ({}, {"forced": "sixel", "character": None}, Sixel((10, 20), (10_000, 10_000))),
        (PLAIN, {}, None),
        ({b"\x1b[c": b"\x1b[?4;6c"}, {}, None),  # A VT132, whose 4 is no feature.
        ({}, {}, None),
    ],
)
def test_the_graphics_follow_from_the_answers(answers, options, graphics):
    device, screen = asked(answers, **options)
    assert screen.graphics() == graphics
    assert device.output.endswith(b"\x1b[c")
    assert device.clock.time < 0.11
    assert screen.read() == b""


@pytest.mark.parametrize("options", [{"forced": "none"}, {"is_multiplexed": True}])
def test_nothing_is_asked(options):
    device, screen = asked(KITTY, **options)
    assert (device.output, device.clock.time, screen.graphics()) == (b"", 0, None)


@pytest.mark.parametrize(
    ("answers", "options", "cause"),
    [
        (PLAIN, {}, "neither"),
        ({}, {}, "did not say"),
        (SIXEL, {"character": None}, "size in pixels"),
        (KITTY, {"forced": "none"}, "GOL_GRAPHICS is none"),
        (KITTY, {"is_multiplexed": True}, "tmux"),
    ],
)
def test_pixels_are_refused_with_the_cause(answers, options, cause):
    with pytest.raises(GolError, match=cause):
        asked(answers, needs_graphics=True, **options)


@given(st.sets(st.integers(1, 80)))
def test_late_answers_are_no_keys_however_they_are_split(cuts):
    device, screen = asked({})
    data = b"a" + b"b".join({**KITTY, **SIXEL}[key] for key in reversed({**SIXEL, **KITTY})) + b"c"
    keys = b""
    for start, end in zip([0, *sorted(cuts)], [*sorted(cuts), None], strict=True):
        device.input.append(data[start:end])
        device.clock.time += 0.05
        keys += screen.read() + screen.read()
    assert keys == b"abbbbbc"
    assert screen.repaints
    assert isinstance(screen.graphics(), Kitty)


@pytest.mark.parametrize(("gap", "after"), [(0.1, b"q"), (0.3, b"")])
def test_the_esc_key_works_while_an_answer_is_awaited(gap, after):
    device, screen = asked({})
    device.input.append(b"\x1b")
    assert screen.read() == b""
    device.clock.time += gap
    device.input.append(after)
    decoder = Decoder("utf-8")
    events = decoder.feed(screen.read()) + decoder.give_up()
    assert events == [Key("esc"), *map(Key, after.decode())]


def test_the_sizes_are_asked_again_after_a_resize():
    device, screen = asked({**KITTY}, character=None)
    device.answers[b"\x1b[16t"] = b"\x1b[6;30;15t"
    device.repaints += 1
    screen.read()
    assert screen.graphics().character == (15, 30)


def test_only_two_pictures_are_on_the_way_until_a_receipt_comes_or_is_given_up():
    device, screen = asked(KITTY)
    device.answers = {}
    readiness = [(screen.write(picture(screen)), screen.is_ready(0.1))[1] for _ in range(2)]
    assert readiness == [True, False]
    device.input.append(b"\x1b[0n")
    assert screen.is_ready(0.1)
    screen.write(picture(screen))
    assert not screen.is_ready(4)
    assert screen.is_ready(2)


def test_leaving_removes_the_picture_and_reads_every_answer():
    device, screen = asked(KITTY)
    screen.write(picture(screen))
    assert kitty_ids_left(device.output)
    assert device.input
    device.before_leaving()
    assert not kitty_ids_left(device.output)
    device.before_echoing()
    assert not device.input
    assert device.output.endswith(ansi.END_FRAME.encode() + b"\x1b[c")


@pytest.mark.parametrize(("answers", "played"), [({}, 1), (SIXEL, 5)])
def test_leaving_does_not_wait_for_an_answer_that_is_long_overdue(answers, played):
    device, screen = asked(answers)
    device.answers = {}
    device.repaints += 1
    screen.read()
    device.clock.time = left_at = device.clock.time + played
    device.before_leaving()
    device.before_echoing()
    assert device.clock.time == left_at


def test_leaving_waits_for_a_slow_link_while_its_receipts_keep_coming():
    device, screen = asked(KITTY)
    device.answers = {}
    screen.write(picture(screen))
    screen.write(picture(screen))
    device.before_leaving()
    late = [(4, b"\x1b[0n"), (8, b"\x1b[0n\x1b[?62c")]

    def read(timeout):
        device.clock.time += timeout
        return late.pop(0)[1] if device.clock.time > late[0][0] else b""

    device.read = read
    device.before_echoing()
    assert not late


def test_windows_terminal_is_asked_through_its_console():
    console = FakeConsole(typed("\x1b[6;20;10t\x1b[0n\x1b[?61;4;"), typed("6;7c"), typed("n"))
    with open_screen(console) as device:
        screen = GraphicsScreen(device, SleepClock(), None, is_multiplexed=False)
        screen.wait_for_answers(needs_graphics=True)
        assert screen.graphics() == Sixel((10, 20), (10_000, 10_000))
        assert screen.read() == b"n"
        screen.write(text := picture(screen))
        assert console.writes[-1].startswith(text)
        console.script.append(typed("\x1b[0n\x1b[?61;4c"))
    assert console.is_restored()
