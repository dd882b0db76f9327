"""The real command asks before a file loses anything, and outlives a jump that fills memory."""

import os
import sys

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
def test_saving_keeps_the_marks(gol, tmp_path, name):
    (tmp_path / name).write_text(FILES[name])
    later = library.load(name).advance()
    assert gol("run", name, "-g", 1, "-o", name) == (0, "", "")
    assert library.load(name) == later
    assert later.states > 2


@pytest.mark.parametrize("edit", ["", "pblock\r\r", "Z"])
def test_the_player_is_told_what_the_file_would_lose(pty, tmp_path, edit):
    path, text = tmp_path / "two.rle", "x = 3, y = 1\n3o!\nx = 2, y = 1\n2o!\n"
    path.write_text(text)
    game = pty(path.name, "--paused")
    game.see("read only the first")
    game.type(f"{edit}s\r")
    game.see("Overwrite it?")
    game.see("would lose a second pattern")
    game.type("n\x03")
    game.finish()
    assert path.read_text() == text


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
