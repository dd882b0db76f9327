"""Moving a whole quadtree by one row, at a cost that follows its nodes and not its cells."""

from gol.domain.quadtree import LEAF_LEVEL, LEAF_MASK, LEAF_SIDE, STRIDE, Forest, Node


def slid(root: Node, forest: Forest, down: bool) -> Node:
    """The same cells, one row down or up from the centre."""
    root = forest.padded(root, root.level + 1)
    gap = forest.empty(root.level)
    upper, lower = (gap, root) if down else (root, gap)
    return forest.trimmed(_straddling(upper, lower, down, forest, {}))


def _straddling(
    upper: Node, lower: Node, down: bool, forest: Forest, known: dict[tuple[Node, Node], Node]
) -> Node:
    """Of two stacked squares: the lower with a row from above, or the upper with one from below."""
    if not (upper.population or lower.population):
        return forest.empty(upper.level)
    if (upper, lower) not in known:
        if upper.level == LEAF_LEVEL:
            both = upper.bits | lower.bits << LEAF_SIDE * STRIDE
            node = forest.leaf(both >> (LEAF_SIDE - 1 if down else 1) * STRIDE & LEAF_MASK)
        else:
            layers = [
                upper.quarters[:2],
                upper.quarters[2:],
                lower.quarters[:2],
                lower.quarters[2:],
            ]
            top, middle, bottom = layers[1:] if down else layers[:3]
            pairs = zip(top + middle, middle + bottom, strict=True)
            node = forest.join(*[_straddling(a, b, down, forest, known) for a, b in pairs])
        known[upper, lower] = node
    return known[upper, lower]
