"""These functions convert between a quadtree of states and a `NodeList`, and list no cells.

The centre of a `NodeList` is one row lower than that of a tree, so the cells are shifted by a row
on the way in and out.
"""

from functools import cache

from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, Node
from gol.domain.engines.states.pool import StatePool
from gol.domain.engines.states.trees import shifted_states, state_tree_of
from gol.domain.grid import Grid
from gol.domain.state_grid import StateGrid
from gol.domain.universes.pattern import Branch, ListedNode, NodeList, level_of


def state_tree_of_nodes(listed: NodeList, pool: StatePool) -> Node:
    """Return a tree with the cells of a list that has some nodes. A live cell gets state 1."""
    # A square up to the size of a leaf is kept as its rows, and any other as a node of the tree.
    rows: dict[int, list[bytes]] = {}
    nodes: dict[int, Node] = {}
    for number, node in enumerate(listed.nodes, 1):
        if not isinstance(node, Branch):
            rows[number] = (StateGrid.from_grid(node) if isinstance(node, Grid) else node).rows()
        elif node.level <= LEAF_LEVEL:
            half = 1 << (node.level - 1)
            nw, ne, sw, se = (rows[n] if n else [bytes(half)] * half for n in node.quarters)
            rows[number] = list(map(bytes.__add__, nw + sw, ne + se))
        else:
            gap = pool.empty(node.level - 1)
            nodes[number] = pool.join(*(nodes[n] if n else gap for n in node.quarters))
        if level_of(node) == LEAF_LEVEL:
            nodes[number] = pool.state_leaf(b"".join(rows[number]))
    last = len(listed.nodes)
    if last in rows:
        corner = -len(rows[last]) // 2
        return state_tree_of(StateGrid.from_rows(rows[last]).spans(corner, corner + 1), pool)
    return shifted_states(pool, nodes[last], 0, 1)


def nodes_of_state_tree(root: Node, pool: StatePool) -> NodeList:
    """Return a list with the cells of the tree, in which each different square stands once."""
    listed: list[ListedNode] = []

    @cache
    def number_of(node: Node) -> int:
        if not node.population:
            return 0
        if node.level == LEAF_LEVEL:
            listed.append(StateGrid(LEAF_SIDE, LEAF_SIDE, pool.states_of(node)))
        else:
            quarters = tuple(map(number_of, node.quarters))
            listed.append(Branch(node.level, quarters))
        return len(listed)

    number_of(shifted_states(pool, root, 0, -1))
    return NodeList(listed)
