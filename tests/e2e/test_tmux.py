"""What only a real terminal can show: scrollback, job control, and glyph widths."""

import re

import pytest

from support.terminals import eventually


def test_the_screen_and_scrollback_survive(tmux):
    tmux.type("seq 100\r")
    tmux.see("100\nready>")
    tmux.gol()
    tmux.see("gen 1")
    tmux.keys("C-c")
    eventually(lambda: tmux.text().endswith("ready>"), tmux.text)
    history = tmux.text("-S", "-")
    assert "\n".join(map(str, range(1, 101))) in history
    assert "⬜" not in history
    assert tmux.flags("alternate_on", "cursor_flag", "wrap_flag") == "011"


def test_ctrl_z_gives_the_shell_back_and_fg_the_same_game(tmux):
    tmux.gol("-w", "60s")
    tmux.see("seed")
    game = tmux.text()
    tmux.keys("C-z")
    tmux.see("Stopped")
    assert tmux.flags("alternate_on", "cursor_flag") == "01"
    tmux.type("fg\r")
    eventually(lambda: tmux.text() == game, tmux.text)
    tmux.type("q")
    tmux.see("ready>")


def test_a_game_sent_to_the_background_waits_for_fg(tmux):
    tmux.gol("-w", "60s")
    tmux.see("seed")
    game = tmux.text()
    tmux.keys("C-z")
    tmux.see("Stopped")
    tmux.type("bg; wait; fg\r")
    eventually(lambda: tmux.text() == game, tmux.text)


@pytest.mark.parametrize("glyph", ["❤️", "👍🏽", "#"])
def test_any_glyph_leaves_its_neighbours_whole(tmux, glyph):
    tmux.gol("-s", "12", "-l", glyph, "-d", ".", "--seed", "1", "-w", "200ms")
    # A busy machine can miss one generation, so any from the second on will do.
    later = re.compile(r"(?s).*gen ([2-9]|\d\d+) .*")
    found = eventually(lambda: later.search(tmux.text()), tmux.text, pause=0.05)
    *rows, status = found[0].split("\n")
    assert [row.count(glyph[0]) + row.count(".") for row in rows] == [12] * 12
    assert f"pop {''.join(rows).count(glyph[0])} " in status
