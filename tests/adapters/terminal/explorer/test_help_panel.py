"""The help says everything in a window of any width."""

import pytest

from gol.adapters.terminal.explorer.input.bindings import FIRST_KEYS, FURTHER_KEYS
from gol.adapters.terminal.explorer.panels import help_panel


@pytest.mark.parametrize("columns", [24, 36, 50, 80])
def test_no_description_is_cut(columns):
    for page, keys in enumerate([FIRST_KEYS, *FURTHER_KEYS.values()]):
        _, *lines = help_panel(page, columns, rows=200)
        assert all(len(line.lead + line.rest) <= columns for line in lines)
        text = "".join(line.rest for line in lines).replace(" ", "")
        assert all(key.does.replace(" ", "") in text for key in keys)
