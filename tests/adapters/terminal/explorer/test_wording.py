"""The terminal's words for the explorer's notices."""

import pytest

from gol.adapters.terminal.explorer.status_line import words_for
from gol.application.explorer.notices import Hint, followed_by


def test_each_hint_has_words_of_its_own():
    assert len({words_for(hint) for hint in Hint}) == len(Hint)


@pytest.mark.parametrize(
    ("notice", "words"),
    [
        (None, ""),
        (("cleared", Hint.UNDO), "cleared; u undoes it"),
        (followed_by(("opened", Hint.UNDO), ["one"]), "opened; u undoes it; one"),
        (followed_by("saved a", ["one", "two"]), "saved a; one; two"),
        (followed_by(None, ["one"]), "one"),
    ],
)
def test_the_parts_of_a_notice_are_joined(notice, words):
    assert words_for(notice) == words
