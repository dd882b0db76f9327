"""Rules with more states in a terminal, in each style and theme."""

import random

import pytest

from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS, Glyphs
from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.themes import THEMES
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.commands import Action, Move, Zoom
from gol.application.explorer.state import Look
from gol.application.viewing.viewport import BLOCKS, BRAILLE, EMOJI, TEXT_STYLES
from gol.bootstrap.explorer import LazyPorts
from gol.domain.rules.generations import parse_generations_rule
from gol.domain.rules.rule_files import parse_rule_file
from gol.domain.topology import Topology
from gol.domain.universes.pattern import Pattern

from support.game import Game
from support.glyphs import glyph
from support.states import state_soup, universe_with
from support.terminals import Emulator, FakeScreen

WINDOW = (30, 9)
STAR_WARS, LONG_DYING = map(parse_generations_rule, ["345/2/4", "345/2/256"])
PAINTED = parse_rule_file(
    "@RULE Painted\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
    "0,1,0,0,0,2\n2,1,0,0,0,3\n3,0,0,0,0,0\n@COLORS\n0 1 2 3\n1 255 255 255\n2 250 0 0\n",
    "Painted.rule",
)


def frames_of(cells, rule, *commands, theme="classic", topology=Topology(), **settings):  # noqa: B008
    return Game(
        0.05,
        *[part for command in commands for part in (command, 0.05)],
        pattern=Pattern(universe_with(cells, rule, topology)),
        look=Look(tuple(THEMES), theme),
        window=TerminalWindow(*WINDOW),
        ports=LazyPorts(None),
        **settings,
    ).display.frames


def shown(frames, colour=True, glyphs=DEFAULT_GLYPHS):
    screen = FakeScreen()
    display = TerminalDisplay(screen, glyphs, colour, true_colour=True)
    for frame in frames:
        display.show(frame)
    return Emulator(*WINDOW).feed("".join(screen.writes))


def looks(screen):
    return [
        [(c.data, c.bg, c.reverse, c.data != " " and c.fg) for c in row] for row in screen.cells()
    ]


def inks(screen):
    """Return the colours of the picture's glyphs, from left to right."""
    return [c.fg for row in screen.cells() for c in row if "▀" <= c.data <= "⣿"]


def hexadecimal(colours):
    return [bytes(colour).hex() for colour in colours]


@pytest.mark.parametrize("seed", range(9))
def test_replayed_changes_equal_a_repainted_screen(seed):
    dice, rule = random.Random(seed), (STAR_WARS, PAINTED, LONG_DYING)[seed // 3]
    commands = [
        *[Action.STEP] * 4,
        *[Action.CURSOR, Action.SELECT, Action.LIFT, Action.CONFIRM, Action.CANCEL, Action.THEME],
        *[Zoom(1), Zoom(-1), Move(1, 0), Move(-3, 2)],
    ]
    frames = frames_of(
        state_soup(rule, 12, 10, seed),
        rule,
        *dice.choices(commands, k=14),
        style=TEXT_STYLES[seed % 3],
        topology=Topology("T", 14, 12) if seed % 2 else Topology(),
    )
    screens = changing, repainting = FakeScreen(), FakeScreen()
    glyphs = Glyphs(glyph("#"), glyph(".")) if seed == 3 else DEFAULT_GLYPHS
    displays = [TerminalDisplay(screen, glyphs, seed % 4 != 1, seed < 5) for screen in screens]
    replayed = Emulator(*WINDOW)
    for frame in frames:
        repainting.repaints += 1
        for display in displays:
            display.show(frame)
        replayed.feed("".join(changing.writes))
        changing.writes.clear()
        assert looks(replayed) == looks(Emulator(*WINDOW).feed(repainting.writes[-1]))


ROW = {(-4, 0): 1, (0, 0): 2, (4, 0): 3}


@pytest.mark.parametrize("style", [BLOCKS, BRAILLE])
@pytest.mark.parametrize("theme", ["classic", "ember"])
@pytest.mark.parametrize("rule", [STAR_WARS, PAINTED])
def test_each_state_is_drawn_in_its_colour(rule, theme, style):
    colours = hexadecimal(state_colours(rule, THEMES[theme])[1:])
    assert len(set(colours)) == 3
    assert inks(shown(frames_of(ROW, rule, style=style, theme=theme))) == colours


def test_a_rules_own_colours_come_with_their_background():
    screen = shown(frames_of(ROW, PAINTED, style=BLOCKS))
    assert (inks(screen)[:2], screen.cells()[0][0].bg) == (["ffffff", "fa0000"], "010203")


@pytest.mark.parametrize("states", [(1, 2), (2, 200), (200, 255), (127, 130)])
def test_a_braille_glyph_has_the_colour_of_its_lowest_state(states):
    frames = frames_of({(0, 0): states[1], (0, 1): states[0]}, LONG_DYING, style=BRAILLE)
    assert inks(shown(frames))[-1:] == hexadecimal([state_colours(LONG_DYING)[states[0]]])


def test_a_theme_leaves_a_short_trail_behind_the_last_state():
    frames = frames_of({(0, 0): 3}, STAR_WARS, *[Action.STEP] * 9, style=BLOCKS, theme="ember")
    assert (len(inks(shown(frames[:2]))), inks(shown(frames))) == (1, [])


def test_a_stamp_shows_its_states():
    lift = [Action.CURSOR, Move(-6, -2), Action.SELECT, Move(12, 4), Action.LIFT, Move(1, 0)]
    frames = frames_of(ROW, STAR_WARS, *lift, Zoom(1))
    assert frames[-1].stamping
    assert inks(shown(frames)) == hexadecimal(state_colours(STAR_WARS)[1:])


@pytest.mark.parametrize("style", [EMOJI, BLOCKS])
def test_states_differ_without_colour(style):
    lines = shown(frames_of(ROW, STAR_WARS, style=style), colour=False).text_lines()
    assert len(set("".join(lines[:-1])) - set(" ⬜️")) == 3
