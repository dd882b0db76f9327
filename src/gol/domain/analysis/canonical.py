"""This module puts the parts of a periodic pattern in an order that depends only on its shape.

As for an apgcode, every phase is tried in every orientation, and the least shape wins. The parts
are then numbered by their first cells in that shape. If two shapes tie, the pattern is symmetric,
and either order serves.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from gol.domain.analysis.shapes import Cells, Space, shape_of, turned_cells
from gol.domain.geometry import Cell
from gol.domain.rules.symmetry import Symmetry

_Phase = dict[int, list[Cell]]
"""A phase holds the cells of each part in one generation, by the part's label."""


def canonical_order(
    parts: Mapping[int, Sequence[Cells]], first: int, space: Space
) -> tuple[Symmetry, dict[int, int]]:
    """Return the symmetry that turns the parts to their least shape, and each part's rank there.

    Each part is given by its label, with its cells in every generation from `first` on.
    """

    def shape(view: tuple[_Phase, Symmetry]) -> list[Cell]:
        phase, symmetry = view
        return sorted(shape_of(turned_cells(chain(*phase.values()), symmetry)))

    phases = _distinct_phases(parts, first, space)
    phase, symmetry = min(((each, turn) for each in phases for turn in space.symmetries), key=shape)
    in_order = sorted(phase, key=lambda label: min(turned_cells(phase[label], symmetry)))
    return symmetry, {label: rank for rank, label in enumerate(in_order)}


def _distinct_phases(
    parts: Mapping[int, Sequence[Cells]], first: int, space: Space
) -> Iterator[_Phase]:
    """Yield each phase once, in one piece even if it lies across a seam.

    Under a rule that alternates two tables, only the even generations count.
    """
    seen: set[Cells] = set()
    for generation, cells_of_parts in enumerate(zip(*parts.values(), strict=True), first):
        (left, top), shape = space.outline(frozenset(chain(*cells_of_parts)))
        if space.rule.in_step(generation) and shape not in seen:
            seen.add(shape)
            yield {
                label: space.measured_from((left, top), cells)
                for label, cells in zip(parts, cells_of_parts, strict=True)
            }
