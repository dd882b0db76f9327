"""The real command warns before it drops marks, and outlives a jump that uses up its memory."""

import os
import sys
import warnings

import pytest

import gol as library

from support.terminals import GOL

MARKED = {
    "history.rle": "x = 4, y = 1, rule = LifeHistory\n3AD!\n",
    "envelope.rle": "x = 4, y = 1, rule = B36/S23History\n3AB!\n",
    "super.rle": "x = 3, y = 1, rule = LifeSuper\n2ApA!\n",
    "history.mc": "[M2]\n#R LifeHistory\n1 1 3 0 0\n2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n",
}
UNMARKED = {
    "plain.rle": "#C BCD\nx = 4, y = 1, rule = LifeHistory\n.3A!\nBCD\n",
    "plain.mc": "[M2]\n#R LifeHistory\n1 1 1 0 0\n2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n",
}
FILES = MARKED | UNMARKED


@pytest.mark.parametrize("name", FILES)
def test_saving_warns_only_if_the_file_had_marks(gol, tmp_path, name):
    (tmp_path / name).write_text(FILES[name])
    with warnings.catch_warnings(record=True, action="always") as caught:
        pattern = library.load(name).advance()
        library.save(pattern.rotate() | pattern, "copy.rle")
    assert ["marks" in str(warning.message) for warning in caught] == [True] * (name in MARKED)
    for output in ([], ["-o", name]):
        done = gol("run", name, "-g", 1, *output)
        assert (done.status, "marks" in done.err) == (0, name in MARKED)


def test_the_player_can_decline_to_drop_the_marks(pty, tmp_path):
    path = tmp_path / "super.rle"
    path.write_text(MARKED[path.name])
    game = pty(path.name, "--paused")
    game.see("only its live cells are kept")
    game.type("s\r")
    game.see("Overwrite it?")
    game.see("drops the History or Super marks")
    game.type("nq")
    assert (game.finish(), path.read_text()) == (0, MARKED[path.name])


def test_the_explorer_saves_the_marks_of_a_history_rule(pty, tmp_path):
    path = tmp_path / "history.rle"
    path.write_text(MARKED[path.name])
    game = pty(path.name, "--paused")
    game.see("? help")
    game.type("scopy.rle\rq")
    assert game.finish() == 0
    assert library.load(tmp_path / "copy.rle", marks=True).rows() == [[1, 1, 1, 4]]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
@pytest.mark.usefixtures("each_engine")
def test_a_drawing_can_be_saved_after_a_jump_has_run_out_of_memory(pty, tmp_path):
    limited = ["sh", "-c", 'ulimit -v 80000 && exec "$@"', "sh", *GOL]
    engine = {"GOL_ENGINE": os.environ["GOL_ENGINE"]}
    # The rule makes the cells grow chaotically for ever.
    game = pty("r-pentomino", "--rule", "B2/S", "--paused", command=limited, env=engine)
    game.see("? help")
    game.type("elll eg1e9\r")
    game.see("out of memory")
    game.type("sa.rle\rq")
    assert (game.finish(), library.load(tmp_path / "a.rle").population) == (0, 6)
