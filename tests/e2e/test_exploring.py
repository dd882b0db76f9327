"""Exploring, with real keys."""

import base64
import re
import time

import pytest

import gol

from support.pictures import GLIDER, moved
from support.terminals import GOL, eventually

ASCII = ("-l", "#", "-d", ".")


def live_cells(text):
    rows = enumerate(text.split("\n")[:-1])
    return {(x, y) for y, row in rows for x, cell in enumerate(row.split()) if cell == "#"}


def test_draw_run_rewind_save_and_reopen(tmux, tmp_path):
    tmux.gol("--density", "0", "--paused", "-w", "50", *ASCII)
    tmux.see("? help")
    assert tmux.flags("mouse_button_flag", "mouse_sgr_flag") == "11"
    for x, y in GLIDER:
        tmux.type(f"\x1b[<0;{3 * x + 2};{y + 1}M\x1b[<0;{3 * x + 2};{y + 1}m")
    tmux.see("pop 5")
    assert live_cells(tmux.text()) == GLIDER

    tmux.type(" ")
    eventually(lambda: re.search(r"gen \d\d", tmux.text()), tmux.text)
    tmux.type("g9\rb")
    tmux.see("gen 8 ")
    assert live_cells(tmux.text()) == moved(GLIDER, 2, 2)

    tmux.type("sglider.rle\r")
    tmux.see("saved glider.rle, but you drew at generation 0")
    tmux.type("q")
    tmux.see("Quit with unsaved edits?")
    tmux.type("y")
    tmux.see("ready>")
    assert gol.load(tmp_path / "glider.rle").generation == 8

    tmux.gol("glider.rle", "--paused", *ASCII)
    tmux.see("gen 8 ")
    assert live_cells(tmux.text()) == moved(GLIDER, 2, 2)
    tmux.type("q")
    tmux.see("ready>")
    assert tmux.flags("mouse_button_flag", "mouse_sgr_flag", "alternate_on") == "000"


def test_paste_mode_is_off_afterwards(tmux):
    # The shell would turn it on and off for itself, so the game is followed by `cat`.
    tmux.gol("-g", "0", "-w", "0", then="echo over; cat -v")
    tmux.see("\nover")
    tmux("set-buffer", "pasted")
    tmux("paste-buffer", "-p")
    tmux.see("pasted")
    assert "200~" not in tmux.text()


def test_paste_stamp_and_copy(pty):
    game = pty("--density", 0, "--paused")
    game.see("paused")
    game.type("\x1b[200~hello\x1b[201~")
    game.see("cannot paste")
    game.type("\x1b[200~x = 3, y = 1\r3o!\x1b[201~\ry")
    game.see("RLE sent to the terminal's clipboard, if")
    copied = re.search(rb"\x1b]52;c;(.*?)\x07", game.output)[1]
    assert base64.b64decode(copied).endswith(b"\n3o!\n")
    game.type("q")
    game.see("unsaved")
    game.type("y")
    assert (game.finish(), game.restored()) == (0, True)


def test_a_failed_save_is_a_message(pty):
    game = pty("-w", 20)
    game.see("gen")
    game.type("snowhere/a.rle\r")
    game.see("there is no folder")
    game.see("Save as: nowhere/a.rle")
    game.type("\x1b")
    game.see("gen")
    game.type("q")
    assert game.finish() == 0


def test_esc_cancels_a_long_jump(pty):
    game = pty("--rule", "seeds", "--edges", "infinite", "--seed", 1, "--paused")
    game.see("paused")
    game.type("g1e6\r")
    game.see("working")
    game.resize(60, 40)
    game.until(lambda: "working" in game.screen.text_lines()[39])
    game.type("\x1b")
    game.see("cancelled")
    assert "gen 0 " in game.screen.text()


def test_a_paused_game_writes_nothing(pty):
    game = pty("--paused", "-w", 0)
    game.until(lambda: game.output.endswith(b"\x1b[?2026l"))
    time.sleep(0.2)
    assert game.read() == b""


def test_a_braille_soup_fills_the_window(pty):
    game = pty("--style", "braille", "--density", 1, "--paused", size=(30, 8))
    game.see("gen")
    assert game.screen.text_lines()[:7] == ["⣿" * 30] * 7


@pytest.mark.parametrize("end", ["\r\n", "\r", "\n", "\r\r"])
def test_a_pasted_picture_has_no_more_rows_for_its_line_ends(pty, end):
    game = pty("--density", 0, "--paused", *ASCII)
    game.see("paused")
    game.type(f"\x1b[200~.O{end}..O{end}OOO{end}\x1b[201~\r")
    game.see("pop 5")
    assert live_cells(game.screen.text()) == moved(GLIDER, 9, 9)


def test_a_save_finishes_before_a_quit_that_was_typed_ahead(pty, tmp_path):
    game = pty("--size", "1024x1024", "--paused")
    game.see("paused")
    game.type("sbig.rle\rq")
    assert game.finish() == 0
    assert gol.load(tmp_path / "big.rle").bounds.size == (1024, 1024)


def test_a_warning_about_the_file_shows_in_the_game(pty, tmp_path):
    (tmp_path / "cut.rle").write_text("x = 3, y = 3\nbo$2bo")
    pty("cut.rle").see("cut short")


@pytest.mark.parametrize("style", ["emoji", "blocks", "braille"])
@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "shift_jis"])
def test_an_encoding_without_the_glyphs_gets_no_question_marks(pty, encoding, style):
    options = ("-s", 9, "--density", 1, "--paused", "--style", style)
    game = pty(*options, command=GOL, env={"PYTHONIOENCODING": encoding})
    game.see("gen")
    picture = game.screen.text().rpartition("gen")[0]
    assert ("#" in picture, "?" in picture) == (True, False)


@pytest.mark.parametrize(("options", "seen"), [([], "#  #"), (["--style", "blocks"], "-l and -d")])
def test_glyphs_choose_the_emoji_style_or_warn(pty, options, seen):
    pty("gosper-glider-gun", "--paused", "-l", "#", *options).see(seen)


@pytest.mark.parametrize(("name", "offer"), [("lab/a.rle", "lab/a.rle"), ("a.txt", "ship.rle")])
def test_save_offers_the_file_on_the_command_line(pty, tmp_path, name, offer):
    (tmp_path / "lab").mkdir()
    (tmp_path / name).write_text("#N Ship\nx = 3, y = 3\nbo$2bo$3o!\n")
    game = pty(name, "--paused", *ASCII)
    game.see("? help")
    game.type("e s")
    game.see(f"Save as: {offer}")


def test_what_is_this_names_a_built_in_pattern(pty):
    game = pty("gosper-glider-gun", "--paused")
    game.see("? help")
    game.type("w")
    game.see("gosper-glider-gun: a gun that fires gliders")
