"""A rule from a file, and the readers of its `@TREE`, `@COLORS` and `@NAMES`."""

import re
from collections.abc import Mapping
from functools import cached_property

from attrs import evolve, field, frozen

from gol.domain.errors import GolError
from gol.domain.rules.decision_tree import MOORE_ORDER, VON_NEUMANN_ORDER, DecisionTree
from gol.domain.rules.rule import Rgb, Rule
from gol.domain.rules.rule_files.sections import Line, Section, lines_of, sections_of
from gol.domain.rules.rule_files.table import NEIGHBORHOODS, Table, read_table
from gol.domain.rules.rule_files.table_tree import tree_of_table, tree_under
from gol.domain.state_grid import StateGrid
from gol.domain.text import excerpt, shortened

EXTENSIONS = (".rule", ".table", ".tree")
"""In Golly's order of preference. The older two hold the body of one section, and nothing else."""

_LOOKS = ("@COLORS", "@NAMES", "@ICONS")
_DEFINITIONS = ("@TABLE", "@TREE")
_ORDERS = {4: VON_NEUMANN_ORDER, 8: MOORE_ORDER}
_LONGEST_STATE_NAME = 40
_LONGEST_NAME = 250  # With `.rule` after it, this is as long as a file's name can be.


@frozen(cache_hash=True)
class FileRule(Rule):
    """A rule from a rule file. Only its name and its definition are compared."""

    name: str
    definition: Table | DecisionTree = field(repr=False)
    text: str = field(eq=False, repr=False)
    """A whole `.rule` file that gives this rule, with any colours that it took from another."""
    colours: Mapping[int, Rgb] = field(eq=False, repr=False)
    state_names: Mapping[int, str] = field(eq=False, repr=False)
    embedded: bool = field(default=False, eq=False)
    """Whether the rule is saved with a pattern, since its name alone would not find it."""
    found_as: str | None = field(default=None, eq=False)
    """The path or the name of its file, if that is needed to find it."""

    has_dying_states = False

    @property
    def states(self) -> int:
        return self.definition.states

    @cached_property
    def is_hexagonal(self) -> bool:
        hexagon = NEIGHBORHOODS["hexagonal"].neighbors
        if isinstance(self.definition, Table):
            return self.definition.neighbors == hexagon
        # A tree has no word for hexagons. It asks about eight neighbours, and ignores two.
        return self.tree.cells_that_matter() - {(0, 0)} == set(hexagon)

    @property
    def spelling(self) -> str:
        return self.found_as or self.name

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
    if implied := _implied_heading(text, file_name):
        text = f"{implied}\n{text}"
    sections = sections_of(text, file_name, first_line=0 if implied else 1)
    heading = next((heading for heading in sections if heading in _DEFINITIONS), None)
    if heading is None:
        raise GolError(f"{file_name} defines no rule, because it has no @TABLE or @TREE section")
    section = sections[heading]
    definition = read_table(section) if heading == "@TABLE" else _read_tree(section)
    if state := definition.next_state(StateGrid.from_rows([[0]]), 0, 0):
        cause = f"empty space turns to state {state}, and gol runs only rules that leave it empty"
        raise section.heading.fault(cause)

    name = _name(sections.get("@RULE"), file_name)
    whole = f"@RULE {name}\n{text}" if implied else text
    return FileRule(name, definition, whole, *_read_looks(sections, definition.states))


def defines_rule(text: str, file_name: str) -> bool:
    """Return whether a file has a table or a tree, and not only colours or names."""
    headings = [_implied_heading(text, file_name), *sections_of(text, file_name)]
    return any(heading in _DEFINITIONS for heading in headings)


def with_looks(rule: FileRule, text: str, *, replace: bool) -> FileRule:
    """Return the rule with the colours, names and icons of another file, in its `text` too.

    Unless `replace` is set, it takes only the sections that it lacks. If there are none to take,
    the same object is returned.
    """
    own, offered = sections_of(rule.text, rule.name), sections_of(text, rule.name)
    taken = {key: offered[key] for key in _LOOKS if key in offered and (replace or key not in own)}
    if not taken:
        return rule
    replaced = {line.number for key in own.keys() & taken for line in _whole(own[key])}
    lines = [line for number, line in enumerate(lines_of(rule.text), 1) if number not in replaced]
    lines += [line.text for section in taken.values() for line in _whole(section)]
    colours, names = _read_looks(own | taken, rule.states)
    return evolve(rule, text="\n".join(lines), colours=colours, state_names=names)


def colours_in(text: str, states: int) -> dict[int, Rgb]:
    return _read_looks(sections_of(text, "@RULE"), states)[0]


def _whole(section: Section) -> list[Line]:
    return [section.heading, *section.lines]


def _implied_heading(text: str, file_name: str) -> str | None:
    """Return the heading of the section that a `.table` or `.tree` file is the body of."""
    heading = "@" + file_name.rpartition(".")[2].upper()
    return heading if heading in _DEFINITIONS and not sections_of(text, file_name) else None


def _read_looks(
    sections: Mapping[str, Section], states: int
) -> tuple[dict[int, Rgb], dict[int, str]]:
    """Return the colours and the names. As in Golly, a line that makes no sense is passed over."""
    colours, names = sections.get("@COLORS"), sections.get("@NAMES")
    return (
        _read_colours(colours, states) if colours else {},
        _read_state_names(names, states) if names else {},
    )


def _name(section: Section | None, file_name: str) -> str:
    """Return the word after `@RULE` or, if there is none, the name of the file."""
    words = section.heading.text.partition("#")[0].split() if section else []
    name = words[1] if words[1:] else re.split(r"[/\\]", file_name)[-1].rsplit(".", 1)[0]
    # The name is written into patterns, where a colon starts the grid, and is looked up as a file.
    if name.isprintable() and re.fullmatch(rf"[^\s:/\\]{{1,{_LONGEST_NAME}}}", name):
        return name
    cause = (
        f"{excerpt(name, 40)} cannot name a rule; after @RULE, write up to {_LONGEST_NAME}"
        " printable characters with no space, colon or slash"
    )
    raise section.heading.fault(cause) if section else GolError(f"{file_name}: {cause}")


def _read_tree(section: Section) -> DecisionTree:
    """Return the tree that a section holds, or raise a `GolError` that names the faulty line.

    Each line is a node: its level, and then a branch for each state. The branches of level 1 are
    states, and the others are earlier nodes of the level below, which are numbered from 0.
    """
    settings, lines = section.split_settings(["num_states", "num_neighbors", "num_nodes"])
    states = settings["num_states"].count_of_states(settings["num_states"].text)
    neighbors, size = settings["num_neighbors"], settings["num_nodes"]
    order = _ORDERS.get(neighbors.integer(neighbors.text))
    if order is None:
        raise neighbors.fault(f"a tree has 4 or 8 neighbors, and not {neighbors.text}")

    levels: list[int] = []
    nodes = []
    for line in lines:
        first, *words = line.text.split()
        level = line.integer(first)
        if not 1 <= level <= len(order):
            raise line.fault(f"level {level} is out of range; the tree has 1 to {len(order)}")
        if len(words) != states:
            raise line.fault(f"a node needs {states} branches, and this has {len(words)}")
        if level == 1:
            nodes.append(tuple(line.state(word, states) for word in words))
        else:
            nodes.append(tuple(_earlier_node(line, word, level - 1, levels) for word in words))
        levels.append(level)

    if len(nodes) != size.integer(size.text):
        raise size.fault(f"num_nodes is {size.text}, but the tree has {len(nodes)}")
    if levels[-1:] != [len(order)]:
        last = lines[-1] if lines else size
        raise last.fault(f"the tree must end with its root, a node of level {len(order)}")
    return DecisionTree(states, order, tuple(nodes))


def _earlier_node(line: Line, word: str, level: int, levels: list[int]) -> int:
    node = line.integer(word)
    if node >= len(levels):
        raise line.fault(f"node {node} is used before it is defined")
    if levels[node] != level:
        raise line.fault(f"node {node} is of level {levels[node]}, where level {level} is needed")
    return node


def _read_colours(section: Section, states: int) -> dict[int, Rgb]:
    """Return the colours of lines like `2 255 128 0`, and of gradients like `0 0 255 255 0 0`."""
    colours = {}
    for line in section.without_comments():
        match _leading_bytes(line.text):
            case [r1, g1, b1, r2, g2, b2, *_]:
                for state in range(1, states):
                    share = (state - 1) / max(1, states - 2)
                    colours[state] = (_mix(r1, r2, share), _mix(g1, g2, share), _mix(b1, b2, share))
            case [state, red, green, blue, *_] if state < states:
                colours[state] = (red, green, blue)
    return colours


def _read_state_names(section: Section, states: int) -> dict[int, str]:
    """Return the names of lines like `1 electron head`, short and with no control characters."""
    names = {}
    for line in section.lines:
        match = re.fullmatch(r"([0-9]{1,3})\s(.*)", line.text)
        if match and int(match[1]) < states:
            words = ("".join(filter(str.isprintable, word)) for word in match[2].split())
            if name := " ".join(filter(None, words)):
                names[int(match[1])] = shortened(name, _LONGEST_STATE_NAME)
    return names


def _leading_bytes(text: str) -> list[int]:
    """Return the numbers from 0 to 255 with which a text begins."""
    numbers = []
    for word in re.findall(r"[0-9]+|[^\s,]", text):
        if not re.fullmatch(r"[0-9]{1,3}", word) or int(word) > 255:
            break
        numbers.append(int(word))
    return numbers


def _mix(start: int, end: int, share: float) -> int:
    return int(start + (end - start) * share + 0.5)
