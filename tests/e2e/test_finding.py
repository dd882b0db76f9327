"""The search for a predecessor, with real keys."""

import signal

import gol

from support.terminals import GOL_WITH_PROGRESS


def test_ctrl_c_keeps_the_smallest_so_far(pty, tmp_path):
    gol.save(target := gol.soup(24, 24, seed=1).advance(1), tmp_path / "a.rle")
    work = pty("before", "a.rle", "--smallest", "-o", "b.rle", command=GOL_WITH_PROGRESS)
    work.see("searching for fewer")
    work.type("\x03")
    assert work.finish() == -signal.SIGINT
    assert "Traceback" not in work.screen.text()
    assert gol.load(tmp_path / "b.rle").advance(1) == target


def test_the_game_steps_to_a_predecessor_and_undoes_that(pty):
    game = pty("glider", "--paused")
    game.see("pop 5")
    game.type("B")
    game.see("a predecessor")
    game.type("n")
    game.see("gen 1  pop 5")
    game.type("u")
    game.see("gen 0  pop 5")


def test_esc_cancels_the_search_for_a_predecessor(pty):
    game = pty("--size", "60x60", "--edges", "wrap", "--seed", 1, "--paused")
    game.see("gen 0")
    game.type("B")
    game.see("Esc: cancel")
    game.type("\x1b")
    game.see("cancelled")
