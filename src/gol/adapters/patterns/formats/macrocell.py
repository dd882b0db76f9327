"""Macrocell (`.mc`): a quadtree with one node on each line, which can hold huge patterns.

A leaf is a picture of 8x8 cells. A branch is five numbers: its level, which makes it 2^level cells
a side, and then its north-west, north-east, south-west and south-east quarters. A quarter is the
number of an earlier node, counted from 1, or 0 if it is empty. The last node is the root. A
glider in the south-east quarter of a 16x16 square:

    [M2]
    .*$..*$***$
    4 0 0 0 1

Under any rule that Golly's two-state HashLife does not run, there are no pictures. The lowest nodes
are of level 1, and their four numbers are the states of their cells, as in `1 0 3 2 1`.

Reading and writing go node by node, and never list the cells. Plain nodes are offered to the
compiled engine first.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from gol.adapters.patterns.formats.document import Document, notes
from gol.adapters.patterns.formats.embedded_rule import embedded_lines
from gol.adapters.patterns.formats.scanning import LineError, lines_of, on_line
from gol.application.universes.build import Cells
from gol.application.universes.engines import node_list_of
from gol.domain.errors import GolError
from gol.domain.grid import Grid, digits_of
from gol.domain.limits import COORDINATE_BITS
from gol.domain.rules.rule import BitRule
from gol.domain.state_grid import StateGrid
from gol.domain.text import excerpt
from gol.domain.universes.node_list import Branch, ListedNode, NodeList, level_of
from gol.domain.universes.pattern import Pattern

# A leaf, like `.*$..*$***$`: up to 8 rows of up to 8 cells, each ended by `$`.
_LEAF = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
# The five numbers of a branch, like `4 0 1 0 2`.
_BRANCH = re.compile(r"\s+".join([r"([0-9]{1,20})"] * 5))
_TO_DIGITS = str.maketrans(".*", "01")
_TO_PICTURE = str.maketrans("01", ".*")


def read(text: str, document: Document) -> Cells:
    nodes: list[ListedNode] = []
    for number, offset, line in lines_of(text):
        with on_line(number):
            if line[0] == "#":
                _read_comment(line, document)
            elif not line.startswith("[M2]"):
                engine = None if nodes else document.compiled()
                if engine and (tree := engine.read_macrocell(document.rule, text[offset:])):
                    return tree
                nodes.append(_read_node(line, nodes, document))
                last_line = number
    if not nodes:
        raise GolError("the file is cut short: it has no nodes")
    if _ends_in_mid_line(text, nodes):
        raise LineError(last_line, "the file is cut short, inside this line")
    # A file with #FRAME lines is one of Golly's timelines, which has a root for each frame.
    if "#FRAME" not in text and _has_several_roots(nodes):
        raise LineError(last_line, "the file is cut short: its last node does not hold the others")
    return NodeList(nodes)


def write(pattern: Pattern) -> Iterator[str]:
    yield "[M2] (gol)"
    yield f"#R {pattern.universe.rulestring}"
    yield f"#G {pattern.generation}"
    yield from notes(pattern, "#N ", "#O ", "#C ")
    nodes = node_list_of(pattern.universe).nodes
    # Golly needs a root even for an empty pattern.
    if not isinstance(pattern.universe.rule, BitRule):
        nodes = _down_to_level_one(nodes) or [Branch(1, (0, 0, 0, 0)), Branch(2, (0, 0, 0, 1))]
    for node in nodes or [Grid.empty(8, 8), Branch(4, (0, 0, 0, 1))]:
        if isinstance(node, Grid):
            rows = (digits_of(row).rstrip("0") for row in node.rows)
            yield "$".join(rows).rstrip("$").translate(_TO_PICTURE) + "$"
        elif isinstance(node, Branch):
            yield " ".join(map(str, [node.level, *node.quarters]))
    yield from embedded_lines(pattern, "#C ")


def _down_to_level_one(nodes: Sequence[ListedNode]) -> list[Branch]:
    """Return the same tree as branches alone, in which the quarters at level 1 are states."""
    numbers: dict[Branch, int] = {}

    def number_of(level: int, quarters: tuple[int, ...]) -> int:
        return numbers.setdefault(Branch(level, quarters), len(numbers) + 1) if any(quarters) else 0

    @cache
    def number_of_square(level: int, states: bytes) -> int:
        if level == 1:
            return number_of(1, tuple(states))
        half = 1 << (level - 1)
        pieces = [states[start : start + half] for start in range(0, len(states), half)]
        west, east = b"".join(pieces[::2]), b"".join(pieces[1::2])
        area = half * half
        quarters = west[:area], east[:area], west[area:], east[area:]
        return number_of(level, tuple([number_of_square(level - 1, q) for q in quarters]))

    new_numbers = [0]
    for node in nodes:
        if isinstance(node, Branch):
            new_numbers.append(
                number_of(node.level, tuple([new_numbers[n] for n in node.quarters]))
            )
        elif isinstance(node, StateGrid):
            new_numbers.append(number_of_square(level_of(node), node.data))
    return list(numbers)


def _has_several_roots(nodes: list[ListedNode]) -> bool:
    """Return whether any node but the last is a quarter of no other node."""
    used = {number for node in nodes if isinstance(node, Branch) for number in node.quarters}
    return len(used - {0}) < len(nodes) - 1


def _ends_in_mid_line(text: str, nodes: list[ListedNode]) -> bool:
    """Return whether the text stops, without a line end, where its last node could have gone on.

    A leaf could always have had more cells. A branch that ends in `1` could have ended in `12`,
    but only if there is a node 12 of the right level.
    """
    last = nodes[-1]
    if not text[-1].isdigit() or not isinstance(last, Branch):
        return text[-1] in ".*$"
    written = str(last.quarters[-1])
    earlier = enumerate(nodes[:-1], 1)
    fitting = (str(number) for number, node in earlier if level_of(node) == last.level - 1)
    return any(number != written and number.startswith(written) for number in fitting)


def _read_comment(line: str, document: Document) -> None:
    # The space may be missing after the tag, as in `#RB3/S23` and `#G100`.
    if re.match(r"#R(?:\s|\S*$)", line):
        document.set_rule(line[2:])
    elif re.match(r"#G[\s0-9]", line):
        document.set_generation(line[2:].strip())
    elif line.startswith("#FRAME"):
        document.losses.append("the other frames of its timeline")
    else:
        document.add_tagged(line)


def _read_node(line: str, earlier: list[ListedNode], document: Document) -> ListedNode:
    """Return the leaf or the branch that a line describes, given the nodes before it."""
    if _LEAF.fullmatch(line):
        digits = line.translate(_TO_DIGITS).split("$")[:8]
        rows = [int(row[::-1] or "0", 2) for row in digits]
        rows += [0] * (8 - len(rows))  # A leaf leaves out the empty rows at its bottom.
        return Grid(8, tuple(rows))
    if not (match := _BRANCH.fullmatch(line)) or not int(match[1]):
        cut = "; is the file cut short?" if re.fullmatch(r"[0-9\s]+", line) else ""
        raise GolError(f"{excerpt(line)} is no Macrocell node{cut}")
    level, *numbers = map(int, match.groups())
    if level > COORDINATE_BITS + 1:
        raise GolError(f"level {level} is past the limit of 2^{COORDINATE_BITS} on coordinates")
    if level == 1:
        return _read_states(numbers, document)
    for number in filter(None, numbers):
        _check_quarter(number, level - 1, earlier)
    return Branch(level, tuple(numbers))


def _read_states(states: list[int], document: Document) -> StateGrid:
    """Return the 2x2 square with these states. If a History rule runs in two, its marks go."""
    if document.history and document.rule.states == 2:
        return StateGrid(2, 2, bytes(map(document.is_alive, states)))
    document.rule.check_state(max(states))
    return StateGrid(2, 2, bytes(states))


def _check_quarter(number: int, level: int, earlier: list[ListedNode]) -> None:
    """Refuse a quarter unless it is the number of an earlier node of this level."""
    if number > (count := len(earlier)):
        raise GolError(f"this node refers forward, to node {number}; only {count} came before")
    if (found := level_of(earlier[number - 1])) != level:
        raise GolError(f"node {number} is of level {found}, not {level}")
