import pytest

from gol.application.explorer.commands import Action, Choose, Paste, Type
from gol.application.explorer.modes.prompts import Question
from gol.application.universes.spec import UniverseSpec
from gol.domain.rules.history import HistoryRule, SuperRule
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rulestring import parse_rule
from gol.domain.universes.pattern import Pattern

from support.game import Game, ports_with
from support.pictures import famous
from support.states import universe_with

HIGHLIFE = parse_rule("B36/S23")
DRAW = [Paste("glider"), Action.MARK]


def opening(name):
    return Action.OPEN, Type(name), Action.CONFIRM


def rule(text):
    return Action.RULE, Type(text), Action.CONFIRM


def test_a_pattern_is_previewed_in_place_of_the_board_and_nothing_changes():
    assert Game(Action.OPEN, Type("gosper")).frame.population == 36
    assert Game(Action.OPEN, Type("gosper"), Action.CANCEL).frame == Game().frame


def test_it_opens_fitted_on_its_own_grid_and_can_be_undone():
    game = Game(*opening("gosper"))
    assert (len(game.cells), game.frame.topology.edges) == (36, "infinite")
    assert Game(*opening("gosper"), Action.UNDO).frame == Game().frame


def test_it_is_read_with_the_games_engine_and_budget_only():
    spec = UniverseSpec(rule=HIGHLIFE, size=(9, 9), reference=True, max_memory=7)
    ports = Game(*opening("glider"), spec=spec).ports
    assert ports.patterns.specs[-1] == UniverseSpec(reference=True, max_memory=7)


def test_opening_over_unsaved_work_asks_first():
    script = [*DRAW, *opening("block")]
    assert Game(*script).frame.mode.question is Question.OPEN_UNSAVED
    assert Game(*script, Action.CANCEL).cells == Game(*DRAW).cells
    assert Game(*script, Action.CONFIRM).frame.population == 4
    assert not Game(*script, Action.CONFIRM, Action.QUIT).quit


@pytest.mark.parametrize("picker", [Action.PICK, Action.OPEN])
class TestEitherPicker:
    @pytest.mark.parametrize("confirm", [[], [Action.CONFIRM]])
    def test_a_broken_file_is_told_and_it_stays_usable(self, picker, confirm):
        script, ports = [Action.CLEAR, picker, Type("bad"), *confirm], ports_with("bad")
        assert Game(*script, ports=ports).frame.notice == "bad is no pattern"
        again = [Action.DELETE_ALL, Type("block"), Action.CONFIRM, Action.MARK]
        assert Game(*script, *again, ports=ports).frame.population == 4

    def test_warnings_are_shown(self, picker):
        ports = ports_with()
        ports.patterns.warnings = ["cut short"]
        assert "cut short" in Game(picker, Action.CONFIRM, ports=ports).frame.notice

    def test_a_large_file_is_read_only_when_taken(self, picker):
        ports = ports_with()
        ports.patterns.slow = {"gosper-glider-gun"}
        assert (Game(picker, ports=ports).frame.notice, ports.patterns.specs) == (
            "too large to preview",
            [],
        )
        assert len(Game(picker, Action.CONFIRM, ports=ports).ports.patterns.specs) == 1

    @pytest.mark.parametrize("key", [Action.COMPLETE, Action.CONFIRM])
    def test_a_folder_is_entered(self, picker, key):
        mode = Game(picker, Type("sh"), key, ports=ports_with("ships/", "ships/a")).frame.mode
        assert (mode.text, mode.matches[-1].name) == ("ships/", "ships/a")

    def test_with_nothing_to_complete_the_next_is_chosen(self, picker):
        assert Game(picker, Action.COMPLETE).frame.mode.index == 1

    def test_choosing_twice_takes_it(self, picker):
        assert Game(Action.CLEAR, picker, Choose(2), Choose(2), Action.MARK).frame.population == 4


def test_saving_offers_the_file_that_was_opened():
    ports = ports_with()
    ports.files.contents["mine.mc"] = famous("glider")
    assert Game(*opening("mine"), Action.SAVE, ports=ports).frame.mode.text == "mine.mc"


@pytest.mark.parametrize("pattern", [None, famous("glider")])
def test_a_new_rule_keeps_the_cells_the_generation_and_the_grid(pattern):
    before, after = (Game(Action.STEP, *s, pattern=pattern) for s in ([], rule("high")))
    assert (after.frame.rule, after.frame.generation) == (HIGHLIFE, 1)
    assert (after.cells, after.frame.topology) == (before.cells, before.frame.topology)
    assert Game(*rule("high"), Action.UNDO, pattern=pattern).frame.rule == CONWAY


def test_a_huge_pattern_takes_a_new_rule():
    huge = famous("gosper-glider-gun").advance(10**12)
    frame = Game(*rule("highlife"), pattern=huge).frame
    assert (frame.population, frame.rule) == (huge.population, HIGHLIFE)


def test_a_suffix_changes_the_grid():
    frame = Game(*rule("life:T8,8"), pattern=famous("glider")).frame
    assert (frame.topology.suffix, frame.population) == ("T8,8", 5)


@pytest.mark.parametrize(("text", "says"), [("zebra", "zebra"), ("life:T2,2", "does not fit")])
def test_a_bad_rule_can_be_corrected(text, says):
    frame = Game(*rule(text), pattern=famous("glider")).frame
    assert (says in frame.notice, frame.mode.text, frame.population) == (True, text, 5)


def test_the_name_of_a_rule_is_completed():
    assert Game(Action.RULE, Type("hi"), Action.COMPLETE).frame.mode.text == "highlife"


def test_a_new_rule_is_unsaved_work_only_for_a_drawing():
    save = [Action.SAVE, Type("a"), Action.CONFIRM]
    assert Game(*rule("high"), Action.QUIT).quit
    assert not Game(*DRAW, *save, *rule("high"), Action.QUIT).quit
    assert Game(*DRAW, *rule("high"), *save, Action.QUIT).quit


@pytest.mark.parametrize("rule", ["B36/S23", "345/2/4"])
def test_the_marks_of_a_history_rule_do_not_become_cells_of_a_smaller_rule(rule):
    cells = {(0, 0): 1, (1, 0): 2, (2, 0): 3}
    marked = Pattern(universe_with(cells, HistoryRule(parse_rule("B3/S23"))))
    game = Game(Action.RULE, Type(rule), Action.CONFIRM, Action.CONFIRM, pattern=marked)
    assert (game.frame.rule, game.frame.population) == (parse_rule(rule), 2)


@pytest.mark.parametrize(("rule", "kept"), [("B3/S23", 3), ("LifeHistory", 4)])
def test_the_live_cells_of_a_super_rule_survive_a_smaller_rule_despite_a_wall(rule, kept):
    cells = {(0, 0): 1, (1, 0): 3, (2, 0): 13, (3, 0): 14, (9, 0): 6}
    marked = Pattern(universe_with(cells, SuperRule(CONWAY)))
    game = Game(Action.RULE, Type(rule), Action.CONFIRM, Action.CONFIRM, pattern=marked)
    assert game.frame.population == kept


@pytest.mark.parametrize("picker", [Action.PICK, Action.OPEN])
@pytest.mark.parametrize(
    ("name", "asked"),
    [("xp2_7", HIGHLIFE), ("soup:a", HIGHLIFE), ("xp2_7/b3s23", None), ("soup:C1/a/b2s", None)],
)
def test_a_bare_apgcode_or_soup_takes_the_boards_rule(picker, name, asked):
    game = Game(*rule("B36/S23"), picker, Type(name), Action.CONFIRM)
    assert game.ports.patterns.specs[-1].rule == asked
