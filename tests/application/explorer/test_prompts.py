import pytest
from attrs import evolve

from gol.application.explorer.commands import Action, Move, Paste, Type

from support.game import Game, ports_with
from support.pictures import famous


@pytest.mark.parametrize(
    ("edits", "text"),
    [
        ([Move(-1, 0), Move(-1, 0), Move(1, 0)], "my ab/c|d"),
        ([Action.TO_START, Move(-1, 0), Action.DELETE, Action.DELETE_NEXT], "|y ab/cd"),
        ([Action.TO_START, Action.TO_END, Action.DELETE], "my ab/c|"),
        ([Action.DELETE_WORD], "my ab/|"),
        ([Action.DELETE_WORD] * 2, "my |"),
        ([Move(-1, 0), Action.DELETE_ALL], "|d"),
    ],
)
def test_editing_at_the_caret(edits, text):
    assert Game(Action.SAVE, Type("my ab/cd"), *edits, Type("|")).frame.mode.text == text


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ([Action.SAVE], "my-ship.rle"),
        ([Paste("block"), Action.MARK, Action.SAVE], "my-ship.rle"),
        ([Action.SAVE, Type("b")], "b"),
        ([Action.SAVE, Action.TO_START, Type("b")], "bmy-ship.rle"),
        ([Action.SAVE, Type("b.mc"), Action.CONFIRM, Action.SAVE], "b.mc"),
        ([Action.CLEAR, Action.SAVE], ""),
    ],
)
def test_save_offers_the_current_name(script, text):
    pattern = evolve(famous("glider"), name="../My ship\x1b")
    assert Game(*script, pattern=pattern).frame.mode.text == text


@pytest.mark.parametrize(
    ("typed", "text", "notice"),
    [
        ("g", "gun", "gun1  gun2"),
        ("s", "ships/", None),
        ("z", "z", "no file begins like that"),
    ],
)
def test_completing_a_file_name(typed, text, notice):
    ports = ports_with("gun1", "gun2", "ships/")
    frame = Game(Action.SAVE, Type(typed), Action.COMPLETE, ports=ports).frame
    assert (frame.mode.text, frame.notice) == (text, notice)
