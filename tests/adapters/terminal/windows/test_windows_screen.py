"""The Windows screen, on a fake console. These tests run on every system."""

import pytest

from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS
from gol.adapters.terminal.explorer.input.decoder import Decoder, Key, Mouse, Pasted
from gol.adapters.terminal.windows.console import InputMode, KeyRecord, MouseRecord
from gol.adapters.terminal.windows.screen import WindowsScreen, has_escape_codes, open_screen
from gol.application.run_game import Settings
from gol.bootstrap import game

from support.consoles import USUAL_OUTPUT_MODE, FakeConsole, typed

LEFT_ALT, ALT_GR, SHIFT = 0x2, 0x1 | 0x8, 0x10
MOVED, DOUBLE_CLICK, WHEELED = 0x1, 0x2, 0x4
GLIDER = "x = 3, y = 3\rbo$2bo$3o!"


def events_of(*reads):
    console = FakeConsole(*reads)
    screen, decoder = WindowsScreen(console), Decoder("utf-8")
    events = []
    while console.script:
        events += decoder.feed(screen.read())
    return events + decoder.give_up()


@pytest.mark.parametrize(
    ("records", "names"),
    [
        (typed("q\r\b"), ["q", "enter", "backspace"]),
        (typed("\x1b"), ["esc"]),
        (typed("\x1b[1;2A"), ["shift-up"]),
        (typed("é🟪"), ["é", "🟪"]),
        ([KeyRecord(True, 3, 0x4E, ord("n"))], ["n", "n", "n"]),
        ([KeyRecord(True, 1, 0x25, 0), KeyRecord(False, 1, 0x25, 0)], ["left"]),
        ([KeyRecord(True, 1, 0x28, 0, SHIFT)], ["shift-down"]),
        ([KeyRecord(True, 1, key, 0) for key in (0x24, 0x23, 0x2E)], ["home", "end", "delete"]),
        ([KeyRecord(True, 1, 0x51, ord("q"), LEFT_ALT)], []),
        ([KeyRecord(True, 1, 0x39, ord("]"), ALT_GR)], ["]"]),
        ([KeyRecord(False, 1, 0x12, ord("é"))], ["é"]),
        (typed("n" * 30), ["n"] * 30),
    ],
)
def test_keys_arrive_as_they_do_from_a_terminal(records, names):
    assert events_of(records) == [Key(name) for name in names]


def test_a_character_may_be_split_between_two_reads():
    records = typed("🟪")
    assert events_of(records[:2], records[2:]) == [Key("🟪")]


def test_the_mouse_presses_drags_releases_and_turns_its_wheel():
    records = [
        MouseRecord(1, 1, 0, MOVED),
        MouseRecord(4, 2, 1),
        MouseRecord(5, 2, 1, MOVED),
        MouseRecord(5, 2, 0),
        MouseRecord(5, 2, 2, DOUBLE_CLICK),
        MouseRecord(7, 3, 120 << 16, WHEELED),
        MouseRecord(7, 3, -120 << 16, WHEELED),
    ]
    assert events_of(records) == [
        Mouse(0, 4, 2, False),
        Mouse(32, 5, 2, False),
        Mouse(0, 5, 2, True),
        Mouse(2, 5, 2, False),
        Mouse(64, 7, 3, False),
        Mouse(65, 7, 3, False),
    ]


def test_a_paste_is_one_event_with_or_without_marks():
    first, second = GLIDER[:12], GLIDER[12:]
    assert events_of(typed(first), typed(second), [], typed("q")) == [Pasted(GLIDER), Key("q")]
    marked = [typed("\x1b[200~"), [], typed(first), [], typed(second + "\x1b[201~")]
    assert events_of(*marked) == [Pasted(GLIDER)]


def test_shift_alone_and_a_moving_pointer_are_no_input():
    console = FakeConsole([KeyRecord(True, 1, 0x10, 0, SHIFT), MouseRecord(1, 1, 0, MOVED)])
    assert not WindowsScreen(console).has_input()


def test_a_resize_is_noticed_once():
    screen = WindowsScreen(FakeConsole([], lambda console: console.window.resize(30, 100)))
    repaints = [(screen.has_input(), screen.repaints)[1] for _ in range(3)]
    assert (repaints, screen.size()) == ([0, 1, 1], (100, 30))


@pytest.mark.parametrize("escape_input", [True, False])
def test_the_game_gets_the_mouse_and_each_key_at_once(escape_input):
    console = FakeConsole(escape_input=escape_input)
    line_input, echo, quick_edit = 0x2, 0x4, 0x40
    with open_screen(console):
        assert console.input & InputMode.MOUSE_INPUT
        assert console.input & InputMode.PROCESSED_INPUT
        assert not console.input & (line_input | echo | quick_edit)
    assert console.is_restored()


@pytest.mark.parametrize("ending", [KeyboardInterrupt, ZeroDivisionError])
def test_the_console_is_restored_however_the_game_ends(ending):
    console = FakeConsole(typed("unread"))
    with pytest.raises(ending), open_screen(console):
        raise ending
    assert console.is_restored()
    assert not console.script


@pytest.mark.parametrize("call", ["set_input_mode", "set_output_mode", "write", "discard_input"])
def test_the_console_is_restored_if_ctrl_c_comes_while_leaving(call):
    console = FakeConsole()

    def interrupt(*_):
        delattr(console, call)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), open_screen(console):
        setattr(console, call, interrupt)
    assert console.is_restored()


@pytest.mark.parametrize("escape_codes", [True, False])
def test_asking_for_escape_codes_changes_nothing(escape_codes):
    console = FakeConsole(escape_codes=escape_codes)
    assert has_escape_codes(console) is escape_codes
    assert console.output == USUAL_OUTPUT_MODE


def test_plain_gol_hands_over_to_the_explorer_and_ends_on_q(monkeypatch):
    seen = []

    def once_it_shows(text, records):
        def look(console):
            if text not in console.window.text():
                assert len(console.writes) < 100, console.window.text()
                console.script.appendleft(look)
                return []
            seen.append(console.window.text())
            return records

        return look

    console = FakeConsole(
        once_it_shows("gen 0", typed(" ")),
        once_it_shows("paused", [MouseRecord(3, 0, 1), MouseRecord(3, 0, 0)]),
        once_it_shows("pop 1", typed("u")),
        once_it_shows("pop 0", typed("q")),
        typed("\x1b[?61c"),  # The console's answer about its graphics, which leaving waits for.
    )
    monkeypatch.setattr(game, "open_screen", lambda: open_screen(console))
    game.play_in_terminal(Settings(side=3, density=0, wait=60), 1, DEFAULT_GLYPHS)
    assert ["🟪" in text.splitlines()[0] for text in seen] == [False, False, True, False]
    assert console.is_restored()


QUICK_EDIT, EXTENDED_FLAGS = 0x40, 0x80


class EditingConsole(FakeConsole):
    """Like conhost, this console changes quick edit only for a mode with the extended flags."""

    def __init__(self, mode, has_quick_edit):
        super().__init__()
        self.input, self.has_quick_edit = mode, has_quick_edit

    def set_input_mode(self, mode):
        if mode & EXTENDED_FLAGS:
            self.has_quick_edit = bool(mode & QUICK_EDIT)
        return super().set_input_mode(mode)


@pytest.mark.parametrize(("mode", "has_quick_edit"), [(0x7, True), (0x1F7, True), (0x1B7, False)])
def test_quick_edit_is_restored_even_if_the_mode_did_not_show_it(mode, has_quick_edit):
    console = EditingConsole(mode, has_quick_edit)
    with open_screen(console):
        assert not console.has_quick_edit
    assert (console.input, console.has_quick_edit) == (mode, has_quick_edit)


def test_a_large_frame_is_written_in_pieces_that_python_does_not_cut():
    console, pieces = FakeConsole(), []
    console.write = pieces.append
    frame = "🟪" * 20_001
    WindowsScreen(console).write(frame)
    assert "".join(pieces) == frame
    assert max(len(piece.encode()) for piece in pieces) < 32_766
