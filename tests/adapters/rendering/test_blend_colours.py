import pytest

import gol
from gol.adapters.rendering.painter import Painter
from gol.adapters.rendering.shades import shading_for
from gol.adapters.rendering.themes import CLASSIC, THEMES, distance
from gol.application.viewing.fixed_view import FixedView
from gol.domain.geometry import Rect
from gol.domain.state_grid import state_spans_of

RULES = ["B3/S23", "/2/3", "WireWorld", "345/2/256"]
each_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


def universe_of(rule, cells):
    return gol.load("empty", rule=rule).universe.paste_states(state_spans_of(cells))


def colours_of(universe, theme, scale, dots):
    painter = Painter(universe.rule, theme, scale=scale)
    frame = FixedView(universe, Rect(0, 0, dots, 1), scale).frame()
    return [painter.colours[index] for index in painter.paint(frame).data]


@each_theme
@pytest.mark.parametrize("rule", RULES)
def test_fuller_dots_have_other_colours(rule, theme):
    counts = [0, 1, 64, 256]
    cells = [(16 * dot + n % 16, n // 16, 1) for dot, c in enumerate(counts) for n in range(c)]
    assert len(set(colours_of(universe_of(rule, cells), theme, 4, 4))) == 4


@each_theme
@pytest.mark.parametrize("rule", RULES)
def test_one_cell_shows_in_the_largest_dot(rule, theme):
    dot, background = colours_of(universe_of(rule, [(0, 0, 1)]), theme, 250, 2)
    assert distance(dot, background) > 70**2


@each_theme
@pytest.mark.parametrize("rule", RULES)
def test_a_palette_has_room_to_spare(rule, theme):
    colours = shading_for(universe_of(rule, []).rule, theme, 1).colours()
    assert len(colours) == 256
    assert len(set(colours)) <= 250


def test_a_dot_of_two_states_has_the_colour_between_theirs():
    rows = [[1, 1, 1, 3, 3, 3]] * 2
    cells = [(x, y, state) for y, row in enumerate(rows) for x, state in enumerate(row)]
    universe = universe_of("WireWorld", cells)
    head, both, wire = colours_of(universe, CLASSIC, 1, 3)
    assert (head, wire) == (universe.rule.colours[1], universe.rule.colours[3])
    assert both == tuple(round((a + b) / 2) for a, b in zip(head, wire, strict=True))


@pytest.mark.usefixtures("each_engine")
@pytest.mark.parametrize("scale", [0, 1])
@pytest.mark.parametrize("rule", RULES[:2])
def test_the_table_of_next_shades_gives_the_painted_colours(rule, scale):
    cells = [(x, y, 1) for x, y in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]]
    view = FixedView(universe_of(rule, cells), Rect(-4, -4, 12, 12), scale)
    painter = Painter(view.universe.rule, THEMES["trails"], scale=scale)
    table, shades = painter.next_shades(), bytes(144)
    for _ in range(12):
        frame, view = view.frame(), view.step()
        values = painter.values(frame).data
        shades = bytes(table[256 * v + shade] for v, shade in zip(values, shades, strict=True))
        assert painter.paint(frame).data == shades.translate(painter.indices)
    assert any(shade and not value for value, shade in zip(values, shades, strict=True))
