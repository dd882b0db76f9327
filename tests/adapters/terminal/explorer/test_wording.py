"""The terminal has words for each of the explorer's notices."""

import pytest

from gol.adapters.terminal.explorer.wording import words_for
from gol.application.explorer import notices
from gol.application.explorer.notices import Remark


def test_each_remark_has_words_of_its_own():
    assert len({words_for(remark) for remark in Remark}) == len(Remark)


@pytest.mark.parametrize("remark", [Remark.CLEARED, Remark.ERASED, Remark.OPENED, Remark.NEW_SOUP])
def test_losing_cells_says_how_to_undo(remark):
    assert words_for(remark).endswith("; u undoes it")


@pytest.mark.parametrize(
    ("notice", "words"),
    [
        (notices.NotSaved(Remark.CANCELLED), "not saved: cancelled"),
        (notices.MadeForOtherRule("B36/S23"), "made for B36/S23"),
        (notices.FellOffBoard(1200), "1,200 of its cells fell off the board"),
        (notices.StampTooLarge(2000, 1000), "a stamp holds up to 1,000 cells, and that is 2,000"),
        (notices.Completions(("gun1", "gun2")), "gun1  gun2"),
        (notices.Completions(()), "no file begins like that"),
        (notices.with_warnings(notices.Saved("a"), ["one", "two"]), "saved a; one; two"),
        (notices.with_warnings(None, ["one"]), "one"),
    ],
)
def test_the_details_of_a_notice_are_worded(notice, words):
    assert words_for(notice) == words
