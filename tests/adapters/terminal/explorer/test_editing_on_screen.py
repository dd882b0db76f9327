"""Real keys and clicks, through the controls, the other ports and the display."""

import pytest
from attrs import evolve

import gol
from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.input.bindings import WATCHING
from gol.adapters.terminal.explorer.input.controls import TerminalControls
from gol.adapters.terminal.explorer.status_line import words_for
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.apply import apply
from gol.application.explorer.effects import run_effect
from gol.application.explorer.frame import frame_of
from gol.application.explorer.start import initial_state
from gol.application.universes.spec import UniverseSpec
from gol.bootstrap.explorer import LazyPorts
from gol.domain.soup import Soup
from gol.domain.universes.universe import no_progress

from support.fakes import FakeClock, FakeRandom
from support.game import explorer_settings
from support.glyphs import glyph
from support.systems import ESCAPE_IN_A_NAME
from support.terminals import Emulator, FakeScreen


class Terminal:
    def __init__(self, pattern):
        self.screen = screen = FakeScreen()
        self.display = TerminalDisplay(screen, Glyphs(glyph("#"), glyph(".")), True)
        self.controls = TerminalControls(
            screen, FakeClock(), TerminalWindow(1, 1), self.display.button_at, graphics=lambda: None
        )
        self.ports, self.emulator = LazyPorts(screen), Emulator(80, 24)
        settings = explorer_settings(pattern=pattern, window=self.controls.window())
        self.state = initial_state(settings, FakeRandom())
        self.type("")

    def type(self, text):
        self.screen.typed = text.encode()
        while command := self.controls.poll(self.state.mode):
            state = apply(self.state, command)
            while effect := state.effect:
                state = evolve(state, effect=None)
                state = run_effect(
                    UniverseSpec(), gol.SeededRandom(1), self.ports, state, effect, no_progress
                )
            self.state = state
        self.display.show(frame_of(self.state))
        self.lines = self.emulator.feed("".join(self.screen.writes)).text_lines()
        self.screen.writes.clear()
        return self

    def click(self, text):
        y, line = [(y, line) for y, line in enumerate(self.lines) if text in line][-1]
        place = f"\x1b[<0;{line.index(text) + 1};{y + 1}"
        return self.type(f"{place}M{place}m")


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/row.rle").write_text("x = 3, y = 1, rule = B36/S23:T9,9\n3o!")
    (tmp_path / "mine/cut.rle").write_text("x = 3, y = 3\nbo$2bo")
    (tmp_path / f"mine/bad{ESCAPE_IN_A_NAME}.rle").write_text("hello")
    return Terminal(gol.load("glider"))


def test_the_status_line_gives_size_and_place(terminal):
    assert "at 1, 1" in terminal.type("e").lines[-1]
    status = terminal.type("vllj").lines[-1]
    assert all(
        text in status for text in ["3x2", "at 3, 2", "y: copy", "x: move", "d: erase", "s: save"]
    )


def test_a_blank_page_says_how_to_draw(terminal):
    assert "click or e: draw" in Terminal(gol.load("empty")).lines[-1]
    assert "draw" not in terminal.lines[-1]


def test_a_copy_by_mouse_alone(terminal):
    terminal.click("? help").click("Help").click("Time and").click("v   ")
    terminal.type("\x1b[<0;1;1M\x1b[<32;70;20M\x1b[<0;70;20m")
    terminal.click("y: copy").click("r: rotate")
    assert terminal.state.universe.population == 5
    assert terminal.type("\x1b[<0;9;4M\x1b[<0;9;4m").state.universe.population == 10


def test_a_rule_by_mouse_alone(terminal):
    terminal.click("? help").type("k").click("R   ").type("\x1b[<65;1;1M" * 6)
    assert terminal.click("bacteria").click("bacteria").state.pattern.rule == "B34/S456"


@pytest.mark.parametrize(
    ("keys", "rule", "grid"),
    [
        ("Rhighl\t\r", "B36/S23", None),
        ("R23/36\r", "B36/S23", None),
        ("RDay & Night:T30,20\r", "B3678/S34678", "T30,20"),
        ("Rlife:K9*,9\rRseeds\r", "B2/S", "K9*,9"),
        ("Rlife:T9,9\rRlife:P0,0\r", "B3/S23", None),
        ("Omine/r\t\r", "B36/S23", "T9,9"),
    ],
)
def test_rules_and_grids(terminal, keys, rule, grid):
    pattern = terminal.type(keys).state.pattern
    assert (pattern.rule, pattern.grid) == (rule, grid)


@pytest.mark.parametrize(
    ("name", "count"), [("xs4_33", 4), ("empty", 0), ("Heavyweight spaceship", 13)]
)
def test_any_pattern_opens(terminal, name, count):
    assert terminal.type(f"O{name}\r").state.universe.population == count


@pytest.mark.parametrize(
    ("name", "says"), [("cut", "cut short"), ("bad", f"bad\\x{ord(ESCAPE_IN_A_NAME):x}.rle: ")]
)
def test_what_is_wrong_with_a_file_is_shown(terminal, name, says):
    assert says in "".join(terminal.type(f"Omine/{name}\r").lines)


def test_the_caret_is_shown_where_it_is(terminal):
    terminal.type("s\x1b[H\x1b[C\x1b[3~")
    assert terminal.lines[-1].startswith("Save as: gider.rle")
    assert [c.data for c in terminal.emulator.cells()[-1] if c.reverse] == ["i"]


def test_notes_are_wrapped_and_safe():
    notes = {"name": "a\x1b[2J", "author": "Guy", "comments": ("word " * 30 + "end",)}
    text = "\n".join(Terminal(evolve(gol.load("glider"), **notes)).type("I").lines)
    assert all(part in text for part in ["Name    a\\x1b[2J", "Author  Guy", "word end"])


def test_the_help_begins_with_the_rules_and_has_every_key_on_some_page(terminal):
    first = "".join(terminal.type("?").lines)
    assert all(words in first for words in ["2 or 3", "exactly 3", "pause", "quit", "1/4"])
    pages = first + "".join(line for _ in range(3) for line in terminal.type("j").lines)
    assert [binding.label for binding in WATCHING if binding.does not in pages] == []


def test_a_settled_soup_hints_at_a_new_one():
    terminal = Terminal(evolve(gol.load("blinker"), soup=Soup((3, 1), 1, 0.5)))
    assert "r: new soup" not in terminal.lines[-1]
    assert terminal.type("nn").click("r: new soup").state.universe.generation == 0


def test_save_does_not_offer_a_file_that_it_could_not_write(tmp_path):
    (path := tmp_path / "a.txt").write_text("#N Ship\nx = 3, y = 3\nbo$2bo$3o!\n")
    assert Terminal(gol.load("block")).type(f"O{path}\rs").state.mode.text == "ship.rle"


def test_a_file_in_this_folder_wins_over_one_of_its_name_on_gol_path(tmp_path, monkeypatch):
    (tmp_path / "all").mkdir()
    (tmp_path / "all" / "glider.rle").write_text("x = 3, y = 3\nbo$2bo$3o!\n")
    (tmp_path / "glider.rle").write_text("x = 3, y = 1\n3o!\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GOL_PATH", "all")
    terminal = Terminal(gol.load("block"))
    assert terminal.type("Oglider.rle\r").state.universe.population == 3
    assert terminal.type("Oglider.rle\t\r").state.universe.population == 5


def test_a_soup_is_listed_and_previewed():
    terminal = Terminal(gol.load("block")).type("Osoup:abc")
    assert frame_of(terminal.state).population == 120


def test_the_click_that_closes_a_panel_does_not_put_down_the_stamp():
    terminal = Terminal(gol.load("block")).type("pglider\r?")
    terminal.type("\x1b[<0;2;1M\x1b[<0;2;1m")
    assert (terminal.state.universe.population, len(terminal.state.mode.stamp)) == (4, 5)
    assert terminal.type("\x1b[<0;8;5M\x1b[<0;8;5m").state.universe.population == 9


def test_a_change_of_grid_is_named_in_the_list_and_afterwards():
    terminal = Terminal(gol.load("block")).type("Rlife:t20")
    assert any("B3/S23:T20,20" in line for line in terminal.lines)
    assert words_for(terminal.type("\r").state.notice) == "rule B3/S23:T20,20; u undoes it"
    assert (
        words_for(terminal.type("Rlife:P0,0\r").state.notice)
        == "rule B3/S23 on the plane; u undoes it"
    )


def test_a_stamp_from_another_rule_says_so():
    terminal = Terminal(gol.load("block")).type("Rhighlife\rpglider\r")
    assert any("made for B3/S23" in line for line in terminal.lines)


@pytest.mark.parametrize("change", ["e e", "Rhighlife\r", "nZ"])
@pytest.mark.parametrize("opening", ["", "Osoup.rle\r"], ids=["fresh", "reopened"])
def test_a_changed_soup_is_saved_without_its_recipe(terminal, tmp_path, opening, change):
    terminal.type(f"rssoup.rle\r{opening}ssame.rle\r{change}schanged.rle\r")
    assert "--seed" in (tmp_path / "same.rle").read_text()
    assert "--seed" not in (tmp_path / "changed.rle").read_text()


def test_the_question_before_overwriting_shows_every_loss(terminal, monkeypatch):
    losses = [f"this is loss number {number} of those that the file has" for number in range(12)]
    monkeypatch.setattr(terminal.ports.files, "warnings_for", lambda *_: losses)
    lines = terminal.type("smine/row.rle\r").lines
    assert "Overwrite it?" in lines[-1]
    assert "; ".join(losses) in " ".join(lines)
