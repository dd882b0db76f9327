"""Naming objects, by apgcode and by what people call them, and counting each kind."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice, product

from gol.domain.analysis import apgcode
from gol.domain.analysis.census import Census, CensusObject
from gol.domain.analysis.result import CensusEntry
from gol.domain.analysis.shapes import Cells, Space
from gol.domain.geometry import Cell
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.rules.tables import BITS

Label = tuple[str, str | None]
"""An object's apgcode and name."""

_LONGEST_NAMED_PERIOD, _LARGEST_NAMED = 15, 100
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


def common_name(phases: Sequence[Cells], moves: bool, rule: Rule) -> str | None:
    """Under another rule, an object keeps its name if each of its phases evolves as in Life."""
    if len(phases) > _LONGEST_NAMED_PERIOD or len(phases[0]) > _LARGEST_NAMED:
        return None
    name = NAMES.get(apgcode.encode(phases, moves))
    if name and rule != CONWAY:
        met = {n for phase in phases for n in _neighborhoods(phase).values()}
        (life,) = CONWAY.tables
        if any((table ^ life) >> n & 1 for table in rule.tables for n in met):
            return None
    return name


def name_of_apgcode(code: str, rule: Rule) -> str | None:
    """Of the object as the code spells it out."""
    if code not in NAMES or rule == CONWAY:
        return NAMES.get(code)
    phases, (life,) = [frozenset(apgcode.decode(code))], CONWAY.tables
    for _ in range(1, 1 if code[1] == "s" else int(code[2:].partition("_")[0])):
        phases.append(frozenset(c for c, n in _neighborhoods(phases[-1]).items() if life >> n & 1))
    return common_name(phases, code[1] == "q", rule)


def _neighborhoods(cells: Cells) -> Counter[Cell]:
    around: Counter[Cell] = Counter()
    for (x, y), ((dx, dy), bit) in product(cells, BITS.items()):
        around[x - dx, y - dy] += bit
    return around


def code_and_name(phases: Iterable[Cells], first: int, moves: bool, space: Space) -> Label:
    """An apgcode spells out an even generation, where the rule makes a difference of that."""
    every = len(space.tables)
    shapes = (space.outline(phase)[1] for phase in islice(phases, first % every, None, every))
    head = list(islice(shapes, _LONGEST_NAMED_PERIOD + 1))
    code = apgcode.encode(chain(head, shapes), moves, space.symmetries, every)
    return code, common_name(head, moves, space.rule)


def label_of(obj: CensusObject, space: Space) -> Label:
    shapes = tuple(space.outline(phase)[1] for phase in obj.phases)
    is_small = obj.period * len(shapes[0]) <= _LARGEST_NAMED
    label = _remembered_label if is_small else code_and_name
    return label(shapes, obj.since % len(space.tables), any(obj.displacement), space)


_remembered_label = lru_cache(1024)(code_and_name)


def count_objects(objects: Census, space: Space) -> tuple[CensusEntry, ...]:
    return commonest_first(Counter(label_of(obj, space) for obj in objects))


def commonest_first(counts: Counter[Label]) -> tuple[CensusEntry, ...]:
    entries = (CensusEntry(code, name, count) for (code, name), count in counts.items())
    return tuple(sorted(entries, key=lambda e: (-e.count, e.name is None, e.name, e.apgcode)))
