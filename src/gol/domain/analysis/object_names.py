"""The apgcodes and common names of objects, and the count of each kind."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING

from attrs import evolve

from gol.domain.analysis import apgcode
from gol.domain.analysis.catagolue_names import catagolue_names
from gol.domain.analysis.identification import CensusEntry
from gol.domain.analysis.shapes import (
    Space,
    States,
    base_rule,
    neighborhoods,
    sorted_shape,
    stepped,
    turned_states,
)
from gol.domain.geometry import Cell
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.rules.symmetry import SQUARE_SYMMETRIES, Symmetry
from gol.domain.rules.tables import lives

if TYPE_CHECKING:  # The readers of patterns need the names, and not the census.
    from gol.domain.analysis.census import Census, CensusObject

Label = tuple[str, str | None]
"""An object's apgcode and its common name, if it has one."""

_MOST_PLACES = 10
_MOST_CELLS_REMEMBERED = 100  # Summed over an object's phases.

# No named object has a longer period or more cells than these.
_LONGEST_NAMED_PERIOD = 15
_LARGEST_NAMED = 100

# The familiar objects, each of which is a built-in pattern. `catagolue_names` has the others.
NAMES = {
    "xs4_33": "block",
    "xs6_696": "beehive",
    "xs7_2596": "loaf",
    "xs5_253": "boat",
    "xs6_356": "ship",
    "xs4_252": "tub",
    "xs8_6996": "pond",
    "xs7_25ac": "long boat",
    "xs8_35ac": "long ship",
    "xs6_25a4": "barge",
    "xs8_25ak8": "long barge",
    "xs8_69ic": "mango",
    "xs7_178c": "eater",
    "xs12_g8o653z11": "ship-tie",
    "xs14_g88m952z121": "half-bakery",
    "xs10_g8o652z01": "boat-tie",
    "xs6_bd": "snake",
    "xs6_39c": "aircraft carrier",
    "xs14_69bqic": "paperclip",
    "xs9_31ego": "integral sign",
    "xs8_3pm": "shillelagh",
    "xs9_4aar": "hat",
    "xs8_312ko": "canoe",
    "xs14_g88b96z123": "big S",
    "xs18_rhe0ehr": "dead spark coil",
    "xs10_69ar": "loop",
    "xs11_g0s453z11": "elevener",
    "xs15_354cgc453": "moose antlers",
    "xs8_178k8": "tub with tail",
    "xs12_raar": "table on table",
    "xs10_32qr": "block on table",
    "xp2_7": "blinker",
    "xp2_7e": "toad",
    "xp2_318c": "beacon",
    "xp2_2a54": "clock",
    "xp2_31ago": "bipole",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": "pulsar",
    "xp15_4r4z4r4": "pentadecathlon",
    "xp8_gk2gb3z11": "figure eight",
    "xp8_4b23021eaz57840c4d2": "Kok's galaxy",
    "xp14_j9d0d9j": "tumbler",
    "xp2_rhewehr": "spark coil",
    "xp4_37bkic": "mold",
    "xp5_idiidiz01w1": "octagon 2",
    "xp6_ccb7w66z066": "unix",
    "xq4_153": "glider",
    "xq4_6frc": "lightweight spaceship",
    "xq4_27dee6": "middleweight spaceship",
    "xq4_27deee6": "heavyweight spaceship",
    "xq10_o5995ozes88sezw33": "copperhead",
    "xq7_3nw17862z6952": "loafer",
    "xq7_7dfxg88gxfd7zw123u2222u321": "weekender",
    "xs8_rr": "bi-block",
    "xp2_s01110szw222": "traffic light",
    "xs24_y1696z2552wgw2552zy1343": "honey farm",
}


def code_and_name(phases: Iterable[States], first: int, moves: bool, space: Space) -> Label:
    """Return the label of an object, given one period of its phases from generation `first` on.

    Under a rule that alternates two tables, only the even generations are spelled out.
    """
    every = len(space.tables)
    even_phases = islice(phases, first % every, None, every)
    shapes = (space.state_outline(phase)[1] for phase in even_phases)
    # A long period may not fit in memory, so only as many phases are kept as a name could need.
    kept = list(islice(shapes, _LONGEST_NAMED_PERIOD + 1))
    symmetries = space.rule.symmetries
    if len(kept) > 2 and not space.topology.extent:  # With fewer phases, this would save little.
        symmetries = _distinct_orientations(kept[0], symmetries)
    code = apgcode.encode(chain(kept, shapes), moves, symmetries, every, space.rule.states)
    is_spelled_as_in_life = every == 1 and space.rule.symmetries == SQUARE_SYMMETRIES
    if is_spelled_as_in_life and not _name_in_life(code):
        return code, None
    return code, _common_name(kept, moves, space.rule)


def _distinct_orientations(phase: States, symmetries: Iterable[Symmetry]) -> tuple[Symmetry, ...]:
    """Return a symmetry for each way that a phase can look.

    On the plane, two that turn one phase alike do so with all, so only one need be spelled out.
    """
    return tuple({sorted_shape(turned_states(phase, each)): each for each in symmetries}.values())


@lru_cache(1024)
def _remembered_label(
    shapes: tuple[frozenset[tuple[Cell, int]], ...], first: int, moves: bool, space: Space
) -> Label:
    return code_and_name(map(dict, shapes), first, moves, space)


def label_of(obj: CensusObject, space: Space) -> Label:
    """Return the label of an object. Those of small objects are remembered, since they recur."""
    first = obj.since % len(space.tables)
    if obj.period * len(obj.phases[0]) > _MOST_CELLS_REMEMBERED:
        return code_and_name(obj.phases, first, obj.moves, space)
    shapes = tuple(frozenset(space.state_outline(phase)[1].items()) for phase in obj.phases)
    return _remembered_label(shapes, first, obj.moves, space)


def name_of_apgcode(code: str, rule: Rule) -> str | None:
    """Return the common name of the object that an apgcode spells, if it has one under a rule."""
    name = _name_in_life(code)
    if not name or rule.bit_rule == CONWAY:
        return name
    phases = [apgcode.decode_states(code, CONWAY.states)]
    while len(phases) < apgcode.period_of(code):
        phases.append(dict.fromkeys(stepped(phases[-1], CONWAY.tables[0]), 1))
    return _common_name(phases, code.startswith("xq"), rule)


def count_objects(objects: Census, generation: int, space: Space) -> tuple[CensusEntry, ...]:
    """Count the objects of each kind, and say where they are at a generation."""
    return count_placed((label_of(obj, space), obj.place_at(generation, space)) for obj in objects)


def count_placed(objects: Iterable[tuple[Label, Cell]]) -> tuple[CensusEntry, ...]:
    """Count objects, given the label and the place of each, and return the commonest kind first."""
    places: defaultdict[Label, list[Cell]] = defaultdict(list)
    for label, place in objects:
        places[label].append(place)
    counts = Counter({label: len(found) for label, found in places.items()})
    return tuple(
        evolve(entry, places=_first_places(places[entry.apgcode, entry.name]))
        for entry in commonest_first(counts)
    )


def _first_places(places: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(places, key=lambda place: place[::-1])[:_MOST_PLACES])


def commonest_first(counts: Counter[Label]) -> tuple[CensusEntry, ...]:
    """Sort counts into census entries.

    Where counts tie, the objects of `NAMES` come first, by name, and the others follow by apgcode.
    So a census keeps its order when more of its objects are given names.
    """

    def rank(entry: CensusEntry) -> tuple[int, bool, str]:
        familiar_name = entry.name and NAMES.get(entry.apgcode)
        return -entry.count, not familiar_name, familiar_name or entry.apgcode

    entries = (CensusEntry(code, name, count) for (code, name), count in counts.items())
    return tuple(sorted(entries, key=rank))


def _name_in_life(code: str) -> str | None:
    return NAMES.get(code) or catagolue_names().get(code)


def _common_name(phases: Sequence[States], moves: bool, rule: Rule) -> str | None:
    """Return an object's name in Life. It keeps that under any rule in which it evolves alike."""
    if len(phases) > _LONGEST_NAMED_PERIOD or len(phases[0]) > _LARGEST_NAMED:
        return None
    if rule.states > 2 and (moves or len(phases) > 1):  # Its cells take longer to die than in Life.
        return None
    name = _name_in_life(apgcode.encode(phases, moves))
    if name and (rule.bit_rule == CONWAY or _evolves_as_in_life(phases, rule)):
        return name
    return None


def _evolves_as_in_life(phases: Sequence[States], rule: Rule) -> bool:
    """Return whether a rule agrees with Life on every neighbourhood that these phases contain."""
    if not (base := base_rule(rule)):
        return False
    (life,) = CONWAY.tables
    met = {n for phase in phases for n in neighborhoods(phase).values()}
    return all(lives(table, n) == lives(life, n) for table in base.tables for n in met)
