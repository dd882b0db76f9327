from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gol.adapters.terminal.explorer.input import bindings
from gol.adapters.terminal.explorer.input.controls import TerminalControls
from gol.adapters.terminal.explorer.input.decoder import Decoder, Key, Mouse, Pasted
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.commands import Action, Gesture, Move, Point, Resize, Type, Zoom
from gol.application.explorer.modes.cursor import Cursor
from gol.application.explorer.modes.prompts import Prompt, Question

from support.fakes import FakeClock
from support.terminals import FakeScreen

SAMPLES = {
    "a": [Key("a")],
    "é🟪": [Key("é"), Key("🟪")],
    "\r\x7f": [Key("enter"), Key("backspace")],
    "\x1b[A\x1bOD\x1b[1;2C": [Key("up"), Key("left"), Key("shift-right")],
    "\x1b[H\x1b[1~\x1bOF\x1b[4~\x1b[3~": [*[Key("home")] * 2, *[Key("end")] * 2, Key("delete")],
    "\x1b\x1bcq": [Key("esc"), Key("q")],
    "\x1b[<0;5;2M\x1b[<0;300;2m": [Mouse(0, 4, 1, False), Mouse(0, 299, 1, True)],
    "\x1b[200~q\x1b[A\r3o!\x1b[201~": [Pasted("q\x1b[A\r3o!")],
    "\x1b[15~\x1b[?62;4c\x1bOP\x1b[[A\x1b[Mqqq\x1b]11;rgb:c/c/c\x07\x1bP1$rq\x1b\\": [],
}


def decode(*chunks):
    decoder = Decoder("utf-8")
    return [event for chunk in chunks for event in decoder.feed(chunk)] + decoder.give_up()


@pytest.mark.parametrize("text", SAMPLES)
def test_decoding(text):
    assert decode(text.encode()) == SAMPLES[text]


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*map(str.encode, SAMPLES), b"\x1b", b"[", b"\x1b[200~"])
        | st.binary(max_size=3)
    ),
    st.sets(st.integers(0, 120)),
)
def test_the_same_events_however_the_bytes_are_split(pieces, cuts):
    data = b"".join(pieces)
    assert decode(*(data[a:b] for a, b in pairwise([0, *sorted(cuts), None]))) == decode(data)
    assert decode(*(bytes([byte]) for byte in data)) == decode(data)


def controls_for(text):
    clock = FakeClock()
    screen, assumed = FakeScreen(typed=text), TerminalWindow(1, 1)
    controls = TerminalControls(screen, clock, assumed, lambda *_: None, graphics=lambda: None)
    assert controls.poll(None) == Resize(TerminalWindow(80, 24))
    return controls, clock


@pytest.mark.parametrize(
    ("text", "mode", "intent"),
    [
        (" ", None, Action.PAUSE),
        ("éh", None, Move(-1, 0)),
        (" ", Cursor((0, 0)), Action.MARK),
        ("r", Cursor((0, 0), frozenset({(0, 0, 1)})), Action.ROTATE),
        ("q", Prompt(Question.FILE_NAME), Type("q")),
        ("\x1b[200~a\x1b\nb\x1b[201~", Prompt(Question.FILE_NAME), Type("ab")),
        ("xy", Prompt(Question.OVERWRITE), Action.CONFIRM),
        ("\x1b[<32;4;2M", None, Point(Gesture.DRAG, (3, 1))),
        ("\x1b[<2;1;1M", None, Point(Gesture.GRAB, (0, 0))),
        ("\x1b[<65;1;1M", None, Zoom(1, (0, 0))),
        ("\x1b[<0;1;1M", Prompt(Question.GENERATION), None),
    ],
)
def test_a_key_means_what_the_mode_says(text, mode, intent):
    assert controls_for(text)[0].poll(mode) == intent


def test_a_lone_escape_is_the_esc_key_after_a_moment():
    controls, clock = controls_for("\x1b")
    assert controls.poll(None) is None
    clock.sleep(0.03)
    assert controls.poll(None) is Action.CANCEL


@pytest.mark.parametrize(
    ("text", "cancels"),
    [
        ("n\x1b\x1bn", True),
        ("\x1bc", False),
        ("\x1b", True),
        (" q", True),
        ("sq.rle", False),
        ("pqueen", False),
        ("Oqueen", False),
        ("RB3/S2-q", False),
    ],
)
def test_what_cancels_long_work(text, cancels):
    controls, _ = controls_for(text)
    assert (controls.take_cancel() or controls.wants_to_quit()) == cancels


def test_no_key_is_bound_twice():
    keys = [key for binding in bindings.WATCHING for key in binding.keys]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("key", "c]_P[O")
def test_alt_and_a_key_is_one_unbound_key(key):
    controls, clock = controls_for(f"\x1b{key}")
    assert controls.poll(None) is None
    clock.sleep(0.03)
    assert controls.poll(None) is None
    controls._screen.typed = b"n"
    assert controls.poll(None) is Action.STEP


def test_keys_after_alt_and_a_bracket_are_not_lost():
    assert decode(b"\x1b]nq") == [Key("n"), Key("q")]
