"""`--explain` is checked against the rule and the window before the game starts."""

import pytest


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ("-s 23", "largest that fits is 22"),
        ("-s 21 --rule bosco", "largest that fits is 20"),
        ("--rule B2-a/S12", "leave out --explain"),
        ("wireworld-clock", "leave out --explain"),
    ],
)
def test_what_counts_cannot_show_is_refused_before_the_screen_is_touched(pty, arguments, fix):
    game = pty("--explain", *arguments.split())
    assert game.finish() == 2
    assert fix in game.output.decode()
    assert b"\x1b" not in game.output
