"""This module reads the `@TREE` section of a rule file.

Each line is a node: its level, and then a branch for each state. The branches of level 1 are
states, and the others are earlier nodes of the level below, which are numbered from 0.
"""

from gol.domain.rules.decision_tree import MOORE_ORDER, VON_NEUMANN_ORDER, DecisionTree
from gol.domain.rules.rule_files.lines import Line, Section

_ORDERS = {4: VON_NEUMANN_ORDER, 8: MOORE_ORDER}


def read_tree(section: Section) -> DecisionTree:
    """Return the tree that a section holds, or raise a `GolError` that names the faulty line."""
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
