"""Random keys, clicks, pastes and resizes. MONKEY_INPUTS=10000 makes it a long run."""

import os

import pytest

from support.monkey import ESCAPE, random_inputs

COUNT = int(os.environ.get("MONKEY_INPUTS", 400))


@pytest.mark.parametrize(
    ("seed", "arguments"),
    list(
        enumerate(
            [
                "",
                "acorn",
                "--style braille --edges wrap --restart -w 0",
                "--rule B017/S01:T0,15",
                "glider --rule tlife:K20*,16",
                "--rule 345/2/14 --edges wrap",
            ]
        )
    ),
)
def test_nothing_breaks_the_game_or_the_terminal(pty, seed, arguments):
    game = pty(*arguments.split(), "--seed", seed, "--max-memory", "64M")
    game.see("gen")
    game.emulating = False
    for event in random_inputs(seed, COUNT):
        if isinstance(event, str):
            assert "/" not in event  # So that a save never leaves the test's folder.
            game.type(event)
        else:
            game.resize(*event)
        while game.read(0.002) and game.read():
            pass
    assert game.process.poll() is None, game.output[-300:]

    game.until(lambda: game.type(f"{ESCAPE}qy") or game.process.poll() is not None)
    assert (game.finish(), game.restored()) == (0, True)
