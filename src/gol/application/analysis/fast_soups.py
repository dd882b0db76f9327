"""The census of soups by the compiled engine, which settles nearly all of them.

The engine gives each soup's ash as shapes, and knows nothing of apgcodes. Each shape is given a
census here the first time that it is met. A soup is left for `settle` if the engine gives up on
it, or if one of its shapes has no census.
"""

from collections import Counter
from collections.abc import Iterable

from attrs import define, field

from gol.application.universes.compiled import SoupSettler
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis.apgsearch import soup_rows
from gol.domain.analysis.known_shapes import KnownShapes, forget_latest, labels_alone
from gol.domain.analysis.object_names import Label
from gol.domain.analysis.shapes import States, base_rule
from gol.domain.bits import unpacked
from gol.domain.geometry import cells_of, spans_of_rows
from gol.domain.rules.rule import Rule
from gol.domain.universes.universe import Universe

_SHAPE_ROW_BYTES = 8
# How many shapes keep their labels between batches, and how many their far larger census too.
_MOST_LABELLED = 5_000
_MOST_KNOWN = 200


@define
class FastTally:
    """What the compiled engine made of some soups, given by their numbers."""

    counts: Counter[Label] = field(factory=Counter)
    first_soups: dict[str, int] = field(factory=dict)
    settled_by: list[tuple[int, int]] = field(factory=list)
    """For each counted soup, a generation at which it had settled, and its number."""
    left_over: list[int] = field(factory=list)
    """The soups that are not counted."""


def settler_for(spec: UniverseSpec, rule: Rule) -> SoupSettler | None:
    """Return the compiled engine's way to settle soups, or None if it has none for this rule."""
    base = base_rule(rule)
    if not base or len(base.tables) > 1 or not spec.load_compiled:
        return None
    compiled = spec.load_compiled()
    return compiled.soup_settler(base, rule.states) if compiled else None


def tally_fast(
    seed: str,
    numbers: Iterable[int],
    symmetry: str,
    settler: SoupSettler,
    plane: Universe,
    known: KnownShapes,
) -> FastTally:
    """Run soups by the compiled engine. The plane is empty, and supplies the rule."""
    tally, shape_counts = FastTally(), Counter[bytes]()
    labels: dict[bytes, list[Label]] = {}  # For the shapes of the counted soups.

    def label_new_shapes(shapes: list[bytes], number: int) -> bool:
        """Label the shapes that this soup is the first to make, unless one has no census."""
        new = {shape: _labels_of(shape, plane, known) for shape in shapes if shape not in labels}
        if not all(new.values()):
            return False
        labels.update(new)
        for shape_labels in new.values():
            for code, _ in shape_labels:
                tally.first_soups.setdefault(code, number)
        return True

    for number in numbers:
        ash = settler.settle(*soup_rows(f"{seed}{number}", symmetry))
        if ash is None:
            tally.left_over.append(number)
            continue
        generation, shapes = ash
        if labels.keys() >= set(shapes) or label_new_shapes(shapes, number):
            shape_counts.update(shapes)
            tally.settled_by.append((generation, number))
        else:
            tally.left_over.append(number)
    for shape, count in shape_counts.items():
        for label in labels[shape]:
            tally.counts[label] += count
    # Rare shapes never stop coming, so a worker that kept them would grow for as long as it ran.
    forget_latest(known.clusters, _MOST_KNOWN)
    forget_latest(known.labels, _MOST_LABELLED)
    return tally


def _labels_of(shape: bytes, plane: Universe, known: KnownShapes) -> list[Label]:
    """Return the labels of a shape's objects. There are none if it has no census."""
    labels = known.labels.get(shape)
    if labels is None:
        labels = known.labels[shape] = labels_alone(_states_of(shape, plane.rule), plane, known)
    return labels


def _states_of(shape: bytes, rule: Rule) -> States:
    """Return the state of each cell of a shape, whose planes are as `SoupSettler` gives them."""
    worths = [1, *(1 << bit for bit in range((rule.states - 2).bit_length()))]
    rows = unpacked(shape, _SHAPE_ROW_BYTES)
    height = len(rows) // len(worths)
    states: States = {}
    for top, worth in zip(range(0, len(rows), height), worths, strict=True):
        for cell in cells_of(spans_of_rows(rows[top : top + height], 0, 0)):
            states[cell] = states.get(cell, 0) + worth
    return states
