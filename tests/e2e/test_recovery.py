"""A drawing outlives the real command, however that ends."""

import shlex
import signal

import pytest

import gol as library

from support.terminals import eventually

RULE = """@RULE Fading
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
1,0,0,0,0,2
"""


@pytest.fixture
def play(pty, tmp_path):
    def start(*arguments, state="state"):
        game = pty(*arguments, env={"XDG_STATE_HOME": str(tmp_path / state)})
        game.see("? help")
        return game

    return start


def draw(game, keys="ellll ", population=6):
    game.type(keys)
    game.see(f"pop {population}")
    return game


def files_in(tmp_path):
    return sorted((tmp_path / "state/gol").glob("drawing-*"))


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_restores_the_terminal_and_then_names_the_file(play, tmp_path, ending):
    game = draw(play("glider", "--paused"))
    game.process.send_signal(number := getattr(signal, ending))
    assert (game.finish(), game.restored()) == (-number, True)
    (path,) = files_in(tmp_path)
    assert library.load(path).population == 6
    last_words = game.output.rpartition(b"\x1b[?1049l")[2].decode()
    assert f"open it with: gol {shlex.quote(str(path))}" in last_words


def test_a_closed_terminal_leaves_the_file(play, tmp_path):
    game = draw(play("glider", "--paused"))
    game.hang_up()
    eventually(lambda: game.process.poll() is not None)
    assert [library.load(path).population for path in files_in(tmp_path)] == [6]


@pytest.mark.parametrize("then", ["", "e ", "eg1e9\r"], ids=["paused", "running", "jumping"])
def test_a_kill_leaves_the_file(play, tmp_path, then):
    game = play("r-pentomino", "--rule", "B2/S", "--paused")
    game.type("ellll " + then)
    game.until(lambda: files_in(tmp_path))
    game.process.kill()
    game.process.wait()
    drawing = library.load(*files_in(tmp_path))
    assert (drawing.rule, drawing.generation, drawing.population) == ("B2/S", 0, 6)


def test_the_file_holds_a_rule_that_came_in_a_file_and_the_grid(play, tmp_path):
    (rule := tmp_path / "Fading.rule").write_text(RULE)
    game = play("empty", "--rule", rule.name, "--size", "9x7", "--edges", "wrap")
    draw(game, "e2 ", population=1).type("\x03")
    game.finish()
    rule.unlink()
    drawing = library.load(*files_in(tmp_path))
    assert (drawing.rule, drawing.grid, drawing.rows()[3][4]) == ("Fading", "T9,7", 2)


def test_a_pattern_too_large_to_list_is_kept(play, tmp_path):
    nodes = ["**$**$", *(f"{level}" + f" {level - 3}" * 4 for level in range(4, 21))]
    (tmp_path / "blocks.mc").write_text("\n".join(["[M2]", *nodes, ""]))
    game = play("blocks.mc", "--paused")
    game.type("e ")
    game.until(lambda: files_in(tmp_path))
    assert abs(library.load(*files_in(tmp_path)).population - 4**18) == 1


def test_two_games_keep_their_own_files(play, tmp_path):
    first, second = draw(play("glider", "--paused")), draw(play("empty"), population=1)
    eventually(lambda: len(files_in(tmp_path)) == 2)
    first.type("qy")
    assert (first.finish(), b"open it with" in first.output) == (0, False)
    assert [library.load(path).population for path in files_in(tmp_path)] == [1]
    second.type("sa.rle\rq")
    assert (second.finish(), files_in(tmp_path)) == (0, [])


def test_plain_gol_writes_only_after_an_edit(play, tmp_path):
    game = play()
    game.type(" ")
    game.see("paused")
    game.type("\x03")
    game.finish()
    assert not (tmp_path / "state").exists()
    game = play("-w", "60s")
    game.type("ce ")
    game.see("pop 1 ")
    game.type("\x03")
    game.finish()
    assert library.load(*files_in(tmp_path)).population == 1


def test_a_folder_that_cannot_be_made_is_told_of_once(play, tmp_path):
    (tmp_path / "file").touch()
    game = draw(play("glider", "--paused", state="file"))
    game.see("no recovery file")
    game.output.clear()
    draw(game, "l ", population=7).type("\x03")
    game.finish()
    assert b"recovery" not in game.output
    assert b"open it with" not in game.output
