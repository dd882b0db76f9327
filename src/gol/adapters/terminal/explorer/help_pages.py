"""The help begins with the rules and the first keys, and groups the other keys on further pages."""

from collections.abc import Iterable

from gol.adapters.terminal.explorer.input.bindings import FIRST_KEYS, FURTHER_KEYS, Binding
from gol.adapters.terminal.explorer.panels import Line, wrapped
from gol.application.explorer.commands import Move

_RULES = (
    "In Life, each cell has 8 neighbours, and all the cells change at once.",
    "A live cell survives if 2 or 3 neighbours are alive, and otherwise dies.",
    "A dead cell is born if exactly 3 neighbours are alive.",
)


def help_panel(page: int, columns: int, rows: int) -> list[Line]:
    """Return a title and one page of the help. A group that does not fit takes several pages."""
    rules = [Line(" ", line) for rule in _RULES for line in wrapped(rule, columns - 1)]
    groups = {"Help": [*rules, *_key_lines(FIRST_KEYS)]}
    groups |= {title: _key_lines(bindings) for title, bindings in FURTHER_KEYS.items()}
    pages = [
        (title, lines[start : start + rows])
        for title, lines in groups.items()
        for start in range(0, len(lines), rows)
    ]
    page %= len(pages)
    title, lines = pages[page]
    return [Line(f"{title} ({page + 1}/{len(pages)}; down for more)", on_click=Move(0, 1)), *lines]


def _key_lines(bindings: Iterable[Binding]) -> list[Line]:
    return [Line(f" {key.label:<17}", key.does, names_keys=True) for key in bindings]
