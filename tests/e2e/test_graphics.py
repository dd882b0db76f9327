"""The real command in a pseudo-terminal that answers promptly, late or never."""

import re
import time

import pytest

from support.graphics import (
    KITTY,
    PLAIN,
    QUESTION,
    SIXEL,
    kitty_ids_left,
    kitty_pictures,
    sixel_pictures,
)
from support.preferences import moved_to, preferences_in
from support.terminals import GOL, eventually

BRAILLE = re.compile("[\u2801-\u28ff]")
TOO_BIG_FOR_BLOCKS = ["--size", "80x80", "--paused"]
BUSY = ["--style", "pixels", "--size", "800x460", "-w", "0", "--seed", "1"]


@pytest.fixture
def start(pty):
    return lambda answers, *arguments, **options: pty(*arguments, answers=answers, **options)


def has_braille(terminal):
    return BRAILLE.search(terminal.output.decode(errors="replace"))


def assert_left_clean(terminal):
    assert terminal.restored()
    assert not kitty_ids_left(terminal.output)
    assert terminal.left_for_the_shell() == b""


def test_plain_gol_asks_nothing_even_when_a_key_ends_it(start):
    game = start(KITTY)
    game.until(lambda: b"\x1b[?2026l" in game.output)
    game.type("q")
    assert game.finish() == 0
    assert not QUESTION.search(game.output)


@pytest.mark.parametrize(("answers", "decode"), [(KITTY, kitty_pictures), (SIXEL, sixel_pictures)])
def test_a_paused_game_draws_one_picture_and_then_writes_nothing(start, answers, decode):
    game = start(answers, *TOO_BIG_FOR_BLOCKS, "--style", "pixels")
    game.see("paused")
    game.read(0.1)
    assert game.read(0.3) == b""
    assert len(decode(game.output)) == 1
    game.type("q")
    assert game.finish() == 0
    assert_left_clean(game)


def test_a_prompt_terminal_sees_no_braille_first(start):
    game = start(KITTY, *TOO_BIG_FOR_BLOCKS)
    while not kitty_pictures(game.output):
        assert game.read(10)  # Unlike `until`, this answers at once.
    assert not has_braille(game)


def test_a_silent_terminal_gets_braille_and_a_late_answer_brings_pixels(start):
    game = start(KITTY, *TOO_BIG_FOR_BLOCKS, is_prompt=False)
    game.until(lambda: has_braille(game))
    game.answer()
    game.until(lambda: kitty_pictures(game.output))


def test_the_screensaver_outlives_an_answer_that_comes_in_pieces(start):
    game = start(KITTY, "--screensaver", is_prompt=False, size=(20, 6))
    game.until(lambda: b"\x1b[?2026l" in game.output)
    for byte in game.owed():
        game.type(bytes([byte]))
        game.read(0.005)
    game.is_prompt = True
    frames = game.output.count(b"\x1b[?2026l")
    game.until(lambda: game.output.count(b"\x1b[?2026l") > frames + 3)
    assert game.process.poll() is None


@pytest.mark.parametrize("keys", ["", "q", "\x03"])
def test_a_quick_exit_leaves_no_late_answer_for_the_shell(start, keys):
    game = start(
        KITTY, "glider", *(["--paused"] if keys else ["-g", "0", "-w", "0"]), is_prompt=False
    )
    game.until(lambda: b"\x1b[c" in game.output)
    game.type(keys)
    time.sleep(0.3)
    game.answer()
    game.finish()
    assert_left_clean(game)


def test_the_screen_is_given_back_before_the_wait_for_an_answer(start):
    game = start(KITTY, "glider", "-g", "0", "-w", "0", is_prompt=False)
    game.until(lambda: b"\x1b[?1049l" in game.output)
    game.answer()
    assert game.finish() == 0
    assert game.output.endswith(b"\x1b[?1049l")  # The answer was not echoed.
    assert_left_clean(game)


def test_preferred_pixels_are_braille_until_a_late_answer(start, tmp_path):
    preferences_in(tmp_path).write_text('style = "pixels"')
    game = start(KITTY, "glider", "--paused", is_prompt=False, env=moved_to(tmp_path))
    game.until(lambda: has_braille(game))
    game.answer()
    game.until(lambda: kitty_pictures(game.output))


@pytest.mark.parametrize(("answers", "decode"), [(KITTY, kitty_pictures), (SIXEL, sixel_pictures)])
def test_a_suspend_takes_the_picture_away_and_resuming_brings_it_back(start, answers, decode):
    shell = ["sh", "-mc", '"$@"; echo stopped; read line; echo "<$line>"; fg', "sh", *GOL]
    game = start(answers, *TOO_BIG_FOR_BLOCKS, "--style", "pixels", command=shell)
    game.see("paused")
    game.type("\x1a")
    game.until(lambda: b"stopped" in game.output)
    assert game.restored()
    assert not kitty_ids_left(game.output)
    game.type("typed\n")
    game.until(lambda: len(decode(game.output)) == 2)
    assert b"<typed>" in game.output
    game.type("q")
    assert game.finish() == 0
    assert_left_clean(game)


@pytest.mark.parametrize("answers", [KITTY, SIXEL])
@pytest.mark.parametrize("key", ["q", "\x03"])
def test_an_exit_in_the_middle_of_a_picture_ends_it(start, answers, key):
    game = start(answers, *BUSY)
    game.until(lambda: len(game.output) > 100_000)
    game.stop_reading_until_full()
    game.type(key)
    time.sleep(0.1)
    game.finish()
    last_start = max(game.output.rfind(b"\x1bP"), game.output.rfind(b"\x1b_"))
    assert last_start < game.output.rfind(b"\x1b\\") < game.output.rfind(b"\x1b[?1049l")
    assert game.restored()
    assert game.left_for_the_shell() == b""


@pytest.mark.parametrize("key", ["\x1a", "\x03"])
def test_a_signal_key_that_is_repeated_while_leaving_loses_nothing(start, key):
    game = start(KITTY, *BUSY)
    game.until(lambda: len(game.output) > 100_000)
    game.stop_reading_until_full()
    for _ in range(3):
        game.type(key)
        time.sleep(0.1)
    if key == "\x1a":  # With no shell to wait for, the game goes on at once.
        game.until(lambda: game.output.count(b"\x1b[?1049h") > 1)
        game.type("q")
    game.finish()
    assert game.restored()
    assert game.left_for_the_shell() == b""


def test_a_terminal_that_is_not_reading_holds_up_no_key_and_gets_the_last_frame(start, tmp_path):
    game = start(KITTY, *BUSY)
    game.until(lambda: len(game.output) > 100_000)
    time.sleep(0.3)
    game.type(" sout.rle\r")
    eventually((tmp_path / "out.rle").exists)
    before = len(kitty_pictures(game.output))
    game.see("out.rle")
    assert len(kitty_pictures(game.output)) - before <= 4


def test_the_last_generation_is_shown_before_the_game_ends(start):
    game = start(KITTY, *BUSY, "-g", "20")
    assert game.finish() == 0
    game.output = game.output[: game.output.rfind(b"\x1b[?2026l\x1b[m")]
    assert re.search(r"\b20\b", game.text().splitlines()[-1])


def test_the_size_of_a_character_is_read_again_after_a_resize(start):
    game = start(KITTY, "glider", "--paused", "--style", "pixels")
    game.until(lambda: kitty_pictures(game.output))
    game.resize(80, 24, character=(5, 10))
    game.until(lambda: kitty_pictures(game.output)[-1].width <= 400)
    assert kitty_pictures(game.output)[0].width > 400


@pytest.mark.parametrize(
    ("env", "cause"), [({}, b"neither"), ({"GOL_GRAPHICS": "yes"}, b"GOL_GRAPHICS is 'yes'")]
)
def test_pixels_that_cannot_be_had_are_refused(start, env, cause):
    game = start(PLAIN, "--style", "pixels", env=env)
    assert game.finish() != 0
    assert cause in game.output.rpartition(b"\x1b[?1049l")[2]
    assert_left_clean(game)
