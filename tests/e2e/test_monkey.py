"""Random keys, clicks, pastes and resizes. MONKEY_ANTICS=10000 makes it a long run."""

import os

import pytest

from monkey import ESCAPE, antics

COUNT = int(os.environ.get("MONKEY_ANTICS", 400))


@pytest.mark.parametrize(
    ("seed", "arguments"),
    list(enumerate(["", "acorn", "--style braille --edges wrap --restart -w 0"])),
)
def test_nothing_breaks_the_game_or_the_terminal(pty, seed, arguments):
    game = pty(*arguments.split(), "--seed", seed, "--max-memory", "64M")
    game.see("gen")
    game.emulating = False
    for antic in antics(seed, COUNT):
        if isinstance(antic, str):
            game.type(antic.replace("/", "no/"))  # So that a save never leaves the test's folder.
        else:
            game.resize(*antic)
        while game.read(0.002) and game.read():
            pass
    assert game.process.poll() is None, game.output[-300:]

    game.until(lambda: game.type(f"{ESCAPE}qy") or game.process.poll() is not None)
    assert (game.finish(), game.restored()) == (0, True)
