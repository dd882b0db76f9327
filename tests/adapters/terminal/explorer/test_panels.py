import pytest
from attrs import evolve

import gol
from gol.adapters.terminal.explorer.input.bindings import FIRST_KEYS, FURTHER_KEYS
from gol.adapters.terminal.explorer.panels import help_panel, objects_panel
from gol.application.explorer.modes.panel import Panel, Row
from gol.domain.analysis.identify import identify


@pytest.mark.parametrize("columns", [24, 36, 50, 80])
def test_the_help_cuts_no_description(columns):
    for page, keys in enumerate([FIRST_KEYS, *FURTHER_KEYS.values()]):
        _, *lines = help_panel(page, columns, rows=200)
        assert all(len(line.lead + line.rest) <= columns for line in lines)
        text = "".join(line.rest for line in lines).replace(" ", "")
        assert all(key.does.replace(" ", "") in text for key in keys)


def test_the_panel_of_objects_gives_each_apgcode_its_rule():
    universe = gol.parse("x = 13, y = 2, rule = B36/S23\n2o8b3o$2o!").universe
    found = evolve(identify(universe), rule=universe.rule)
    panel = Panel(found, rows=tuple(Row(entry, 0) for entry in found.parts))
    assert "xs4_33/b36s23" in str(objects_panel(panel, found, 80, 40))
