"""The pixel style, judged by the pictures that a terminal would decode."""

import random
from functools import cached_property

import pytest
from attrs import evolve

import gol
from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS
from gol.adapters.rendering.lattice import Lattice
from gol.adapters.rendering.painter import DARK
from gol.adapters.rendering.themes import CLASSIC, THEMES, distance, rgb
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.screensaver import FullWindow
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.adapters.terminal.graphics.kitty import Kitty
from gol.adapters.terminal.graphics.sixel import Sixel
from gol.application.explorer.commands import Action, Gesture, Move, Point, Resize, Zoom
from gol.application.viewing.viewport import BRAILLE, PIXELS, Viewport
from gol.bootstrap.explorer import LazyPorts
from gol.domain.geometry import Rect
from gol.domain.state_grid import StateGrid

from support.game import Game
from support.graphics import kitty_ids_left, kitty_pictures, sixel_pictures, without_pictures
from support.terminals import FakeScreen

CHARACTER = 8, 16
KITTY, SIXEL = Kitty(CHARACTER, (4000, 4000)), Sixel(CHARACTER, (1000, 1000))
PLAIN = TerminalWindow(40, 16)
WINDOW = PLAIN._replace(graphics=KITTY)  # 320x240 pixels, above the status line.
LIVE, EMPTY, MARK = rgb(CLASSIC.live[0]), rgb(DARK), rgb("ffaf00")
GLIDER, GUN = gol.load("glider"), gol.load("gosper-glider-gun")
HEXAGONAL = gol.load("gosper-glider-gun", rule="B2/S34H")


def pictures_in(text):
    return kitty_pictures(text) + sixel_pictures(text)


class Played(Game):
    """A game, with what it wrote to a terminal."""

    def __init__(self, *commands, window=WINDOW, style=PIXELS, colour=True, **settings):
        script = [part for command in commands for part in (command, 0.05)]
        super().__init__(
            0.05, *script, window=window, style=style, ports=LazyPorts(None), **settings
        )
        screen = FakeScreen()
        display = TerminalDisplay(screen, DEFAULT_GLYPHS, colour)
        for frame in self.display.frames:
            display.show(frame)
        self.writes, self.output = screen.writes, "".join(screen.writes)
        self.view = self.frame.viewport

    @cached_property
    def pictures(self):
        return pictures_in(self.output)

    @cached_property
    def picture(self):
        """The last of the pictures, decoded without the others."""
        return next(filter(None, map(pictures_in, reversed(self.writes))))[-1]

    def cells_in(self, colour):
        """Return the square cells whose middles have this colour in the last picture."""
        picture, side = self.picture, self.view.style.pixels
        return {
            (self.view.x + x // side, self.view.y + y // side)
            for y in range(side // 2, picture.height, side)
            for x in range(side // 2, picture.width, side)
            if distance(picture.getpixel((x, y)), colour) <= 3
        }

    def colour_under(self, place):
        return self.picture.getpixel((place[0] * 8 + 4, place[1] * 16 + 8))

    @property
    def zooms(self):
        views = [frame.viewport for frame in self.display.frames]
        return [(view.style.pixels or view.style.name, view.scale) for view in views]


def two_cells(width, height=1, **options):
    """Return a pattern of this size, which has a cell in two corners."""
    return gol.Pattern.from_cells([(0, 0), (width - 1, height - 1)], **options)


def click(place):
    return Point(Gesture.PRESS, place), Point(Gesture.RELEASE, place)


@pytest.mark.parametrize("graphics", [KITTY, SIXEL])
@pytest.mark.parametrize("steps_out", range(6))
def test_a_picture_decodes_to_the_cells(graphics, steps_out):
    window = PLAIN._replace(graphics=graphics)
    game = Played(Zoom(steps_out), Action.STEP, pattern=GUN, window=window)
    assert game.cells_in(LIVE) == set(GUN.advance(1).cells())
    assert game.picture.size == (320, 240)


@pytest.mark.parametrize(
    ("size", "by_default", "in_pixels"),
    [
        ((3, 3), ("emoji", 0), (48, 0)),
        ((29, 3), ("blocks", 0), (11, 0)),
        ((41, 3), (7, 0), (7, 0)),
        ((3, 48), (5, 0), (5, 0)),
        ((320, 240), (1, 0), (1, 0)),
        ((321, 3), (1, 1), (1, 1)),
    ],
)
def test_a_pattern_gets_the_most_pixels_that_fit(size, by_default, in_pixels):
    assert Played(pattern=two_cells(*size), style=None).zooms == [by_default]
    assert Played(Zoom(3), Action.FIT, Action.FIT, pattern=two_cells(*size)).zooms[-1] == in_pixels


def test_zooming_takes_steps_from_emoji_to_many_cells_a_pixel():
    sizes = "emoji", "blocks", 6, 4, 3, 2, 1
    expected = [*((size, 0) for size in sizes), (1, 1)]
    assert Played(*[Zoom(1)] * 7, pattern=GLIDER, style=None).zooms == expected


def test_braille_stays_for_one_who_asks_for_it():
    game = Played(Zoom(1), Action.FIT, pattern=two_cells(60), style=BRAILLE)
    assert {name for name, _ in game.zooms} == {"braille"}
    assert not game.pictures


@pytest.mark.parametrize("pattern", [GUN, HEXAGONAL])
def test_the_wheel_keeps_the_cell_under_the_pointer(pattern):
    at = 31, 4
    game = Played(*[Zoom(1, at)] * 5, *[Zoom(-1, at)] * 10, pattern=pattern)
    assert len({frame.viewport.cell_at(at) for frame in game.display.frames}) == 1
    assert {(1, 0), (32, 0)} < set(game.zooms)


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H"])
@pytest.mark.parametrize("steps_out", [0, 3, 6, 8, 10])
@pytest.mark.parametrize("place", [(0, 0), (39, 0), (0, 14), (39, 14), (7, 9)])
def test_a_click_draws_under_the_pointer_and_another_erases(rule, steps_out, place):
    script = [Zoom(steps_out), Action.CLEAR, *click(place)]
    pattern = gol.load("block", rule=rule)
    drawn = Played(*script, pattern=pattern)
    assert drawn.cells == {drawn.view.cell_at(place)}
    x, y = place[0] * 8 + 4, place[1] * 16 + 8  # The pointer may be on a grid line.
    around = drawn.picture.crop((x - 2, y - 2, x + 3, y + 3))
    assert LIVE in {colour for _, colour in around.getcolors()}
    erased = Game(*script, *click(place), pattern=pattern, window=WINDOW, style=PIXELS)
    assert not erased.frame.population


def test_the_cursor_zooms_in_only_to_large_cells():
    game = Played(Action.CURSOR, Move(0, -4), pattern=GUN)
    assert game.zooms[-1] == (24, 0)
    assert game.cells_in(MARK) | game.cells_in(rgb("a85400")) == {game.frame.mode.cell}


def test_a_selection_is_outlined_and_a_copy_is_a_stamp():
    script = [Action.SELECT, Action.SELECT_ALL]
    block = gol.load("block")
    assert Played(*script, pattern=block).cells_in(rgb("a85400")) == set(block.cells())
    moved = Played(*script, Action.LIFT, Move(1, 0), pattern=block)
    assert moved.cells_in(MARK) == {(x + 1, y) for x, y in block.cells()}


def test_a_stamp_keeps_its_states_on_a_background_of_its_own():
    pattern = gol.load("glider", rule="345/2/4")
    lying = Played(pattern=pattern)
    lifted = Played(Action.SELECT, Action.SELECT_ALL, Action.LIFT, pattern=pattern)
    assert lifted.cells_in(rgb("b845dc")) == set(pattern.cells())
    assert len(lying.cells_in(EMPTY) - lifted.cells_in(EMPTY)) == 4


def test_a_theme_has_its_background_and_trails():
    game, theme = Played(Action.STEP, pattern=gol.load("blinker"), theme="ink"), THEMES["ink"]
    assert len(game.cells_in(theme.trail_colour(0))) == 2
    assert game.colour_under((0, 0)) == rgb(theme.background)


def test_a_pixel_of_many_cells_is_brighter_the_fuller_it_is():
    full = [(x, y) for x in range(8) for y in range(8)]
    picture = Played(pattern=gol.Pattern.from_cells([*full, (1000, 0)])).picture
    empty, dense, sparse = (colour for _, colour in sorted(picture.getcolors(), reverse=True))
    assert sum(empty) < sum(sparse) < sum(dense)


def test_a_board_stands_out_from_its_surroundings():
    game = Played(Zoom(4), pattern=gol.load("glider", rule="B3/S23:T10,8"))
    assert len(game.cells_in(EMPTY)) == 10 * 8 - 5
    assert len(game.cells_in(LIVE)) == 5


def test_without_colour_cells_are_white_on_black():
    game = Played(Action.CURSOR, Move(2, 0), pattern=GLIDER, colour=False, theme="ember")
    assert game.cells_in((255, 255, 255)) == set(GLIDER.cells())
    assert all(len(set(colour)) == 1 for _, colour in game.picture.getcolors())


def coloured_by(colours, folder):
    """Return a cell of each live state on a board, under a rule that gives them these colours."""
    table = f"n_states:{len(colours)}\nneighborhood:Moore\nsymmetries:none"
    lines = [f"{state} {red} {green} {blue}" for state, (red, green, blue) in enumerate(colours)]
    path = folder / "Own.rule"
    path.write_text("\n".join(["@RULE Own", "@TABLE", table, "@COLORS", *lines]))
    return gol.Pattern.from_rows(
        [range(first, min(first + 16, len(colours))) for first in range(0, len(colours), 16)],
        rule=f"{path}:P16,16",
    )


@pytest.mark.parametrize("graphics", [KITTY, SIXEL])
def test_256_colours_leave_room_for_lines_the_cursor_and_the_surroundings(graphics, tmp_path):
    colours = [(state, 255 - state, 7 * state % 256) for state in range(256)]
    window = PLAIN._replace(graphics=graphics)
    game = Played(Action.SELECT, pattern=coloured_by(colours, tmp_path), window=window)
    shown = [colour for _, colour in game.pictures[0].getcolors()]
    # Three states take the colour of the next, which is at a distance of 51.
    assert max(min(distance(colour, each) for each in shown) for colour in colours) < 80
    assert game.cells_in(rgb("a85400")) == {game.frame.mode.place}


def test_without_colour_cells_may_have_the_colour_of_the_background(tmp_path):
    game = Played(pattern=coloured_by([(0, 0, 0)] * 2, tmp_path), colour=False)
    assert {colour for _, colour in game.picture.getcolors()} == {(0, 0, 0), (40, 40, 40)}


@pytest.mark.parametrize("command", [Action.HELP, Action.GRAPH, Action.ABOUT])
def test_a_picture_ends_where_a_panel_begins(command):
    game = Played(command, pattern=GUN, window=TerminalWindow(60, 30, SIXEL))
    rows, spare = divmod(game.picture.height, 16)
    text = without_pictures(game.writes[-1])
    assert [row for row in range(30) if ansi.whole_line(row, "") in text] == [*range(rows, 30)]
    assert not spare


def test_a_picture_keeps_to_the_terminals_limit_and_zooms_about_its_own_middle():
    window = TerminalWindow(200, 60, evolve(SIXEL, largest=(200, 100)))
    game = Played(Zoom(3), Zoom(-2), pattern=GUN, window=window)
    assert {picture.size for picture in game.pictures} == {(200, 100)}
    assert game.cells_in(LIVE) == set(GUN.cells())


def test_the_screensavers_soup_fills_all_but_the_last_row():
    game = Played(window=FullWindow(40, 16, SIXEL), screensaver=True)
    assert game.picture.size == (320, 240)
    assert (game.frame.board, game.zooms) == (Rect(0, 0, 80, 60), [(4, 0)])


def test_only_the_first_frame_clears_and_only_changes_are_sent():
    script = [Action.STEP, Move(1, 0), Action.STEP, Action.FASTER, Zoom(1)]
    game = Played(*script, pattern=gol.load("block"))
    assert game.output.count(ansi.clear_screen()) == 1
    assert len(game.pictures) == 3
    assert len(kitty_ids_left(game.output)) == 1


def test_each_picture_takes_the_other_id_even_after_one_that_was_not_sent():
    game = Played(Move(1, 0), Action.FASTER, Move(1, 0), Move(1, 0), pattern=GUN)
    held = [kitty_ids_left(text) for text in game.writes if kitty_pictures(text)]
    assert held[0] == held[2] != held[1] == held[3]


def test_zooming_in_to_text_leaves_no_picture():
    game = Played(Zoom(-1), pattern=two_cells(50), style=None)
    assert game.zooms == [(6, 0), ("blocks", 0)]
    assert not kitty_ids_left(game.output)


@pytest.mark.parametrize("size", [(1, 1), (2, 2), (200, 1)])
@pytest.mark.parametrize("pattern", [GUN, HEXAGONAL])
def test_a_view_outlasts_a_window_with_no_room(size, pattern):
    tiny = TerminalWindow(*size, KITTY)
    game = Played(Resize(tiny), Action.CURSOR, Resize(WINDOW), Action.FIT, pattern=pattern)
    assert game.cells == set(pattern.cells())


def test_late_graphics_fit_a_view_that_has_not_been_moved():
    game = Played(Resize(WINDOW), pattern=two_cells(300), window=PLAIN, style=None)
    assert game.zooms == [("braille", 2), (1, 0)]


def test_late_graphics_keep_the_cells_of_a_view_that_has_been_moved():
    game = Played(Move(3, 0), Resize(WINDOW), pattern=two_cells(1200), window=PLAIN, style=None)
    before, after = (frame.viewport.cells for frame in game.display.frames[-2:])
    assert after.size == before.size
    assert abs(after.x - before.x) <= 32


def test_undo_brings_back_a_view_from_before_the_graphics():
    script = [Action.RESEED, Resize(WINDOW), Action.UNDO]
    game = Played(*script, pattern=two_cells(1200), window=PLAIN, style=None)
    assert game.view.cells.size == game.display.frames[0].viewport.cells.size


def test_late_graphics_do_not_restart_the_screensaver():
    late = Resize(FullWindow(40, 16, KITTY))
    game = Played(Action.STEP, late, window=FullWindow(40, 16), style=None, screensaver=True)
    assert game.frame.generation == 1


def test_the_six_neighbours_of_a_hexagon_are_equally_far_from_it():
    def middle_of(cell):
        pattern = gol.Pattern.from_cells([cell], rule="B2/S34H:P5,5")
        picture = Played(Zoom(2), pattern=pattern).picture
        left, top, right, bottom = picture.point(lambda part: 255 * (part > 128)).getbbox()
        pixels = [(x, y) for x in range(left, right) for y in range(top, bottom)]
        live = [complex(*pixel) for pixel in pixels if picture.getpixel(pixel) == LIVE]
        return sum(live) / len(live)

    centre = middle_of((0, 0))
    neighbours = [(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)]
    gaps = [abs(middle_of(cell) - centre) for cell in neighbours]
    assert gaps == pytest.approx([24] * 6, abs=0.5)


@pytest.mark.parametrize("seed", range(20))
def test_fitted_hexagons_are_whole(seed):
    chance = random.Random(seed)
    width, height = chance.randint(2, 25), chance.randint(2, 25)
    corners = [(x, y) for x in (0, width - 1) for y in (0, height - 1)]
    game = Played(pattern=gol.Pattern.from_cells(corners, rule="B2/S34H"))
    assert game.view.style.slanted
    one = Lattice((1, 1), game.view.style.pixels, True).pixels(StateGrid(1, 1, b"\1"), line=2)
    assert (4 * one.data.count(1), LIVE) in game.picture.getcolors()


@pytest.mark.parametrize("move", [Move(1, 0), Move(-1, 0), Move(0, 1), Move(0, -1)])
def test_the_cursor_stays_whole_among_hexagons(move):
    game = Played(Action.CLEAR, Action.CURSOR, *[move] * 20, pattern=HEXAGONAL)
    counts = [{c: n for n, c in picture.getcolors()}.get(MARK) for picture in game.pictures[2:]]
    assert counts[0]
    assert set(counts) == {counts[0]}


def test_hexagons_pan_straight_down():
    game = Played(Move(0, 1), pattern=HEXAGONAL)
    before, after = (p.point(lambda part: 255 * (part > 128)).getbbox() for p in game.pictures)
    assert before[::2] == after[::2]
    assert before[1] > after[1]


def test_hexagons_give_way_to_squares_below_six_pixels():
    view = evolve(Viewport.in_style(WINDOW, PIXELS), rule=HEXAGONAL.universe.rule)
    assert [evolve(view, zoom=view.zoom_with(side)).style.slanted for side in (6, 5)] == [1, 0]


@pytest.mark.parametrize("seed", range(16))
def test_the_screen_always_has_the_picture_that_a_fresh_one_would(seed):
    chance = random.Random(seed)
    commands = [
        *[Action.STEP, Action.CURSOR, Action.MARK, Action.CANCEL, Action.HELP, Action.ROTATE],
        *[Action.SELECT, Action.SELECT_ALL, Action.LIFT, Action.FIT, Action.FOLLOW, Action.UNDO],
        *[Action.PICK, Action.CONFIRM, Action.EXPLAIN, Move(1, 0), Move(-3, 2)],
        *[Zoom(1), Zoom(4), Zoom(-1), Zoom(-3, (2, 2)), *click((9, 4))],
        *[Resize(PLAIN), Resize(WINDOW), Resize(WINDOW), Resize(TerminalWindow(23, 9, KITTY))],
    ]
    rule = ["B3/S23", "B2/S34H:T20,9", "345/2/4:P30,30", "B2/S34H"][seed % 4]
    style = PIXELS if seed % 3 else None
    game = Played(
        *chance.choices(commands, k=40), pattern=gol.load("acorn", rule=rule), style=style
    )
    screen = FakeScreen()
    display = TerminalDisplay(screen, DEFAULT_GLYPHS, colour=True)
    for frame in game.display.frames:
        fresh = FakeScreen()
        display.show(frame)
        TerminalDisplay(fresh, DEFAULT_GLYPHS, colour=True).show(frame)
        expected = kitty_pictures(fresh.writes[0])
        assert len(kitty_ids_left("".join(screen.writes))) == len(expected)
        if expected:
            assert kitty_pictures([w for w in screen.writes if "a=T" in w][-1]) == expected


def test_a_pipe_refuses_pixels(gol):
    done = gol("--style", "pixels", "-g", 0)
    assert (done.status, done.out) == (2, "")
    assert "--style pixels needs a terminal" in done.err
