"""Rules with more states in pipes, GIFs and SVGs."""

import re

import pytest
from PIL import Image, ImageSequence

from gol import record
from gol.adapters.pictures.notebook import svg_of
from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS, Glyph, Glyphs
from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.state_glyphs import PlainText, state_glyphs
from gol.adapters.rendering.themes import THEMES
from gol.application.viewing.fixed_view import whole_view
from gol.application.viewing.restart import Settling
from gol.application.viewing.timeline import Timeline
from gol.application.viewing.viewport import BLOCKS, EMOJI
from gol.domain.rules.generations import parse_generations_rule
from gol.domain.rules.rule_files import built_in_rule
from gol.domain.topology import Topology
from gol.domain.universes.pattern import Pattern
from gol.library.pattern import public

from support.glyphs import glyph
from support.states import universe_with

STAR_WARS, LONG_DYING = map(parse_generations_rule, ["345/2/4", "345/2/256"])
WIREWORLD = built_in_rule("WireWorld")


def row_of_states(rule):
    """Return a board of two rows, whose upper one has the states 0 to 3."""
    cells = {(state - 2, -1): state for state in (1, 2, 3)}
    return Pattern(universe_with(cells, rule, Topology("P", 4, 2)))


@pytest.mark.parametrize(
    ("rule", "style", "glyphs", "line"),
    [
        (STAR_WARS, EMOJI, DEFAULT_GLYPHS, "⬜️ 🟪 🟦 🟫 "),
        (WIREWORLD, EMOJI, DEFAULT_GLYPHS, "⬛ ⬜ 🟦 🟫 "),
        (STAR_WARS, EMOJI, Glyphs(glyph("#"), glyph(".")), ".  #  2  3  "),
        (STAR_WARS, EMOJI, Glyphs(Glyph("🟦", 2, True, 2), DEFAULT_GLYPHS.dead), "⬜️ 🟦 🟪 🟫 "),
        (STAR_WARS, BLOCKS, DEFAULT_GLYPHS, " ▀⠑⠁"),
    ],
)
def test_a_pipe_tells_states_apart(rule, style, glyphs, line):
    assert (
        next(PlainText(rule, style, glyphs).lines(whole_view(row_of_states(rule)).frame())) == line
    )


def test_no_state_looks_empty_however_many_there_are():
    empty, *others = (each.text[0] for each in state_glyphs(LONG_DYING, DEFAULT_GLYPHS))
    assert (len(others), empty in others) == (255, False)


@pytest.mark.parametrize("theme", ["classic", "trails"])
@pytest.mark.parametrize("rule", [STAR_WARS, WIREWORLD])
def test_a_gif_has_the_colours_of_the_states(rule, theme, tmp_path):
    pattern, path = public(row_of_states(rule)), tmp_path / "states.gif"
    record(pattern, path, generations=1, theme=theme, scale=1)
    colours = state_colours(rule, THEMES[theme])
    with Image.open(path) as image:
        first, second = (frame.convert("RGB") for frame in ImageSequence.Iterator(image))
    assert [first.getpixel((x, 0)) for x in (1, 2, 3)] == colours[1:]
    assert [second.getpixel((x, 0)) for x in (1, 2)] == colours[2:]


def test_an_svg_has_a_path_for_each_state():
    paths = re.findall(r'd="M(\d) 0h1v1H\dz" fill="#(\w+)"', svg_of(row_of_states(WIREWORLD)))
    assert paths == [(str(x), bytes(WIREWORLD.colours[x]).hex()) for x in (1, 2, 3)]


@pytest.mark.parametrize(("generation", "is_soup"), [(500, True), (501, True), (501, False)])
def test_a_soup_that_never_settles_is_restarted(generation, is_soup):
    universe = universe_with({}, STAR_WARS).cleared(generation).paste([(0, 0, 3)])
    settling = Settling().after_step(Timeline.starting(universe), is_soup)
    assert settling.settled_steps == (is_soup and generation > 500)
