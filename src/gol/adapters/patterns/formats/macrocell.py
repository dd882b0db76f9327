"""Macrocell, `.mc`: a quadtree, a node a line. Its cells are never listed one by one."""

import re
from collections.abc import Iterator

from gol.adapters.patterns.formats.document import Document, FileCells, notes
from gol.adapters.patterns.formats.lines import LineError, lines_of, on_line, quoted
from gol.application.universes import node_list_of
from gol.domain.errors import GolError
from gol.domain.grid import Grid, digits_of
from gol.domain.limits import COORDINATE_BITS
from gol.domain.pattern import Branch, NodeList, Pattern, level_of
from gol.domain.rules.rulestring import format_rule, history_alive

_PICTURE = re.compile(r"(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?")
_BRANCH = re.compile(r"\s+".join([r"([0-9]{1,20})"] * 5))
_TO_DIGITS = str.maketrans(".*", "01")
_TO_PICTURE = str.maketrans("01", ".*")


def read(text: str, document: Document) -> FileCells:
    nodes: list[Grid | Branch] = []
    for number, _, line in lines_of(text):
        with on_line(number):
            if line[0] == "#":
                _read_comment(line, document)
            elif not line.startswith("[M2]"):
                nodes.append(_read_node(line, nodes, document.history))
                last_line = number
    if not nodes:
        raise GolError("the file is cut short: it has no nodes")
    if _ends_in_mid_line(text, nodes):
        raise LineError(last_line, "the file is cut short, inside this line")
    used = {number for node in nodes if isinstance(node, Branch) for number in node.quarters}
    if "#FRAME" not in text and len(used - {0}) < len(nodes) - 1:
        raise LineError(last_line, "the file is cut short: its last node does not hold the others")
    return NodeList(nodes)


def write(pattern: Pattern) -> Iterator[str]:
    yield "[M2] (gol)"
    yield f"#R {format_rule(pattern.universe)}"
    yield f"#G {pattern.generation}"
    yield from notes(pattern, "#N ", "#O ", "#C ")
    # Golly needs a node, even if it is empty.
    for node in node_list_of(pattern.universe).nodes or [Grid.empty(8, 8), Branch(4, (0, 0, 0, 1))]:
        if isinstance(node, Grid):
            rows = (digits_of(row).rstrip("0") for row in node.rows)
            yield "$".join(rows).rstrip("$").translate(_TO_PICTURE) + "$"
        else:
            yield " ".join(map(str, [node.level, *node.quarters]))


def _ends_in_mid_line(text: str, nodes: list[Grid | Branch]) -> bool:
    """Whether a last line that has no line end could have gone on."""
    if not text[-1].isdigit() or not isinstance(last := nodes[-1], Branch):
        return text[-1] in ".*$"
    typed, earlier = str(last.quarters[-1]), enumerate(nodes[:-1], 1)
    fitting = (str(number) for number, node in earlier if level_of(node) == last.level - 1)
    return any(number != typed and number.startswith(typed) for number in fitting)


def _read_comment(line: str, document: Document) -> None:
    if re.match(r"#R(?:\s|\S*$)", line):
        document.set_rule(line[2:])
    elif re.match(r"#G[\s0-9]", line):
        document.set_generation(line[2:].strip())
    elif not line.startswith("#FRAME"):
        document.add_tagged(line)


def _read_node(line: str, earlier: list[Grid | Branch], history: bool) -> Grid | Branch:
    if _PICTURE.fullmatch(line):
        rows = line.translate(_TO_DIGITS).split("$")[:8]
        return Grid(8, (*(int(row[::-1] or "0", 2) for row in rows), *[0] * (8 - len(rows))))
    if not (match := _BRANCH.fullmatch(line)) or not int(match[1]):
        cut = "; is the file cut short?" if re.fullmatch(r"[0-9\s]+", line) else ""
        raise GolError(f"{quoted(line)} is no Macrocell node{cut}")
    level, *numbers = map(int, match.groups())
    if level > COORDINATE_BITS + 1:
        raise GolError(f"level {level} is past the limit of 2^{COORDINATE_BITS} on coordinates")
    if level == 1:
        cells = [_is_alive(state, history) for state in numbers]
        return Grid.from_cells([cells[:2], cells[2:]])
    for number in filter(None, numbers):
        _check_quarter(number, level - 1, earlier)
    return Branch(level, tuple(numbers))


def _is_alive(state: int, history: bool) -> bool:
    if state > 1 and not history:
        raise GolError(f"state {state} belongs to a many-state rule, and gol runs two states")
    return history_alive(state)


def _check_quarter(number: int, level: int, earlier: list[Grid | Branch]) -> None:
    if number > (count := len(earlier)):
        raise GolError(f"this node refers forward, to node {number}; only {count} came before")
    if (found := level_of(earlier[number - 1])) != level:
        raise GolError(f"node {number} is of level {found}, not {level}")
