from gol.application.explorer.commands import Action
from gol.domain.universes.pattern import Pattern

from support.game import Game
from support.pictures import famous


def test_a_predecessor_takes_the_place_of_the_board_until_undo():
    blinker = Pattern(famous("block").universe.cleared().paste([(0, 0, 0b111)]))

    def after(*script):
        return Game(*script, pattern=blinker).cells

    assert after(Action.BEFORE) == after(Action.STEP) != after()
    assert after(Action.BEFORE, Action.UNDO) == after()


def test_without_a_predecessor_the_board_stays():
    game = Game(Action.BEFORE, pattern=famous("glider"))
    assert game.frame.notice == "no predecessor"
    assert game.cells == Game(pattern=famous("glider")).cells
