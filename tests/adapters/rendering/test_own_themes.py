"""One's own colours make a theme, and a background goes with any theme."""

import pytest

from gol.adapters.patterns.find_rule import typed_spec
from gol.adapters.rendering.own_themes import make_theme
from gol.adapters.rendering.shades import JUST_DIED, NEWBORN, OLDEST, Shading
from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.themes import THEMES
from gol.domain.errors import GolError
from gol.domain.rules.life_like import CONWAY


def by_shade(theme):
    return Shading(CONWAY, theme).colours()[: NEWBORN + 1]


@pytest.mark.parametrize("text", ["#33cc66", "#3C6", " 33CC66 "])
def test_one_colour_is_that_of_every_age(text):
    assert set(by_shade(make_theme(text))[OLDEST:]) == {(0x33, 0xCC, 0x66)}


@pytest.mark.parametrize("between", [0, 1, 14])
def test_several_colours_go_from_newborn_to_old(between):
    colours = by_shade(make_theme("red," + "lime," * between + " Sky Blue"))
    assert (colours[NEWBORN], colours[OLDEST]) == ((255, 0, 0), (135, 206, 235))
    assert ((0, 255, 0) in colours) == bool(between)


def test_a_trail_fades_into_the_new_background():
    trail = by_shade(make_theme("ember", "white"))[JUST_DIED::-1]
    brightness = [sum(colour) for colour in trail if colour]
    assert trail[0] == by_shade(THEMES["ember"])[JUST_DIED]
    assert brightness == sorted(brightness)
    assert brightness[-1] > 700


@pytest.mark.parametrize("colours", ["classic", "age", "grey", "orange,red"])
@pytest.mark.parametrize("background", [None, "black"])
def test_every_state_has_a_colour_of_its_own(colours, background):
    by_state = state_colours(typed_spec("345/2/4", None).rule, make_theme(colours, background))
    assert len(set(by_state)) == 4
    assert by_state[0] == (background and (0, 0, 0))


def test_the_states_of_a_rule_file_take_several_colours_in_turn():
    by_state = state_colours(typed_spec("WireWorld", None).rule, make_theme("blue,red,lime"))
    assert by_state == [None, (0, 0, 255), (255, 0, 0), (0, 255, 0)]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["red,ornage"], "'ornage' is no colour; did you mean orange?"),
        (["embr"], "did you mean ember?"),
        (["#12345"], "'#12345' is no colour; give a name"),
        (["red,"], "'' is no colour"),
        (["red,ember"], "'ember' is no colour; give a name"),
        (["age", "whte"], "did you mean white?"),
        (["red," * 16 + "red"], "the limit is 16"),
    ],
)
def test_a_bad_colour_is_named(texts, message):
    with pytest.raises(GolError) as caught:
        make_theme(*texts)
    assert message in str(caught.value)
