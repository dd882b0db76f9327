"""This module makes a `FileRule` from the text of a rule file."""

import re
from collections.abc import Mapping
from functools import cached_property

from attrs import field, frozen

from gol.domain.errors import GolError
from gol.domain.rules.decision_tree import DecisionTree
from gol.domain.rules.rule import Rule
from gol.domain.rules.rule_files.appearance import Colour, read_colours, read_state_names
from gol.domain.rules.rule_files.lines import Section, quoted, sections_of
from gol.domain.rules.rule_files.read_table import read_table
from gol.domain.rules.rule_files.read_tree import read_tree
from gol.domain.rules.rule_files.table import Table
from gol.domain.rules.rule_files.table_tree import tree_of_table, tree_under
from gol.domain.state_grid import StateGrid

_LONGEST_NAME = 250  # With `.rule` after it, this is as long as a file's name can be.


@frozen(cache_hash=True)
class FileRule(Rule):
    """This `Rule` comes from a rule file. Only its name and its definition are compared."""

    name: str
    definition: Table | DecisionTree = field(repr=False)
    text: str = field(eq=False, repr=False)
    """The text is the whole file, as it was read."""
    _colours: Mapping[int, Colour] = field(eq=False, repr=False)
    _state_names: Mapping[int, str] = field(eq=False, repr=False)
    embedded: bool = field(default=False, eq=False)
    """An embedded rule came inside a pattern's file, and is saved with the pattern."""

    @property
    def states(self) -> int:
        return self.definition.states

    @property
    def colours(self) -> Mapping[int, Colour]:
        return self._colours

    @property
    def state_names(self) -> Mapping[int, str]:
        return self._state_names

    @property
    def has_dying_states(self) -> bool:
        return False

    def __str__(self) -> str:
        return self.name

    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        return self.definition.next_state(grid, x, y)

    @cached_property
    def tree(self) -> DecisionTree:
        given = self.definition
        try:
            if isinstance(given, Table):
                return tree_of_table(given)
            return tree_under(len(given.nodes) - 1, given.nodes, given.states, given.order)
        except GolError as error:
            raise GolError(f"the rule {self.name} is too large to run: {error}") from error


def parse_rule_file(text: str, file_name: str) -> FileRule:
    """Return the rule of a file, or raise a `GolError` with the file's name, the line and why.

    If the file has both a table and a tree, the first of them is used, as in Golly.
    """
    sections = sections_of(text, file_name)
    heading = next((heading for heading in sections if heading in ("@TABLE", "@TREE")), None)
    if heading is None:
        raise GolError(f"{file_name} defines no rule, because it has no @TABLE or @TREE section")
    section = sections[heading]
    definition = read_table(section) if heading == "@TABLE" else read_tree(section)
    if state := definition.next_state(StateGrid.from_rows([[0]]), 0, 0):
        cause = f"empty space turns to state {state}, and gol runs only rules that leave it empty"
        raise section.heading.fault(cause)

    colours, names = sections.get("@COLORS"), sections.get("@NAMES")
    return FileRule(
        _name(sections.get("@RULE"), file_name),
        definition,
        text,
        read_colours(colours, definition.states) if colours else {},
        read_state_names(names, definition.states) if names else {},
    )


def _name(section: Section | None, file_name: str) -> str:
    """Return the word after `@RULE` or, if there is none, the name of the file."""
    words = section.heading.text.partition("#")[0].split() if section else []
    name = words[1] if words[1:] else re.split(r"[/\\]", file_name)[-1].removesuffix(".rule")
    # The name is written into patterns, where a colon starts the grid, and is looked up as a file.
    if name.isprintable() and re.fullmatch(rf"[^\s:/\\]{{1,{_LONGEST_NAME}}}", name):
        return name
    cause = (
        f"{quoted(name)} cannot name a rule; after @RULE, write up to {_LONGEST_NAME}"
        " printable characters with no space, colon or slash"
    )
    raise section.heading.fault(cause) if section else GolError(f"{file_name}: {cause}")
