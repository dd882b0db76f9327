"""Pictures by kitty's protocol and by sixel, decoded back into pixels."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gol.adapters.terminal.graphics.kitty import Kitty
from gol.adapters.terminal.graphics.sixel import Sixel
from gol.domain.state_grid import StateGrid

from support.graphics import kitty_commands, kitty_ids_left, kitty_pictures, sixel_pictures

SIZES = (10, 20), (1000, 1000)
KITTY, SIXEL = Kitty(*SIZES), Sixel(*SIZES)
# Sixel's hundredths hold each of these exactly.
COLOURS = [tuple(round(n * 255 / 100) for n in (i % 100, i // 100 * 40, 7)) for i in range(256)]


def noise(width, height, colours, seed=0, run=1):
    source = random.Random(seed)
    data = b"".join(bytes([source.randrange(colours)]) * run for _ in range(width * height))
    return StateGrid(width, height, data[: width * height])


@pytest.mark.parametrize(("graphics", "decode"), [(KITTY, kitty_pictures), (SIXEL, sixel_pictures)])
@given(
    width=st.integers(1, 70),
    height=st.integers(1, 20),
    colours=st.sampled_from([1, 2, 3, 4, 5, 16, 17, 256]),
    seed=st.integers(0, 99),
    run=st.sampled_from([1, 7, 200]),
)
def test_a_picture_decodes_to_its_pixels(graphics, decode, width, height, colours, seed, run):
    pixels = noise(width, height, colours, seed, run)
    [picture] = decode(graphics.show(pixels, COLOURS[:colours], 0))
    assert picture.size == (width, height)
    assert picture.tobytes() == b"".join(bytes(COLOURS[index]) for index in pixels.data)


def test_a_large_picture_goes_to_kitty_in_silent_pieces():
    pixels = noise(200, 100, 256)
    text = KITTY.show(pixels, COLOURS, 0)
    assert len(kitty_commands(text)) > 5
    assert all(keys["q"] == "2" for keys, _ in kitty_commands(text))
    assert kitty_pictures(text)[0].getpixel((199, 99)) == COLOURS[pixels.data[-1]]


def test_kitty_holds_one_picture_and_deletes_the_older_only_afterwards():
    text = ""
    for number in range(5):
        shown = KITTY.show(noise(4, 4, 2), COLOURS[:2], number)
        assert [keys["a"] for keys, _ in kitty_commands(shown)] == ["T", "d"]
        text += shown
        assert len(kitty_ids_left(text)) == 1
    assert not kitty_ids_left(text + KITTY.erase())


def test_sixel_keeps_to_the_registers_with_the_nearest_colours():
    colours = [(0, 0, 0), (5, 5, 5), (255, 0, 0), (250, 0, 0), (0, 0, 255)]
    text = Sixel(*SIZES, registers=3).show(StateGrid(5, 1, bytes(range(5))), colours, 0)
    assert text.count(";2;") == 3
    [picture] = sixel_pictures(text)
    assert [picture.getpixel((x, 0)) for x in range(5)] == [colours[i] for i in (0, 0, 2, 2, 4)]


def test_sixel_sends_runs_as_counts():
    assert len(SIXEL.show(StateGrid(900, 6, b"\1" * 5400), COLOURS[:2], 0)) < 80
