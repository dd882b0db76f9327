"""Each built-in pattern does what its fields say, and its description agrees with them."""

import re
from collections import Counter
from fractions import Fraction
from math import gcd

import pytest
from attrs import evolve

import gol
from gol.adapters.patterns import catalog
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis import apgcode
from gol.domain.analysis.identify import identify
from gol.domain.analysis.object_names import NAMES
from gol.domain.geometry import cells_of, spans_of, spans_of_rows

from support.engines import on_this_engine
from support.pictures import GLIDER, moved

NUMBERS = re.findall(
    r"\w+", "zero one two three four five six seven eight nine ten eleven twelve thirteen"
)
FIELDS = {
    "still life": set(),
    "oscillator": {"period"},
    "spaceship": {"period", "speed"},
    "gun": {"period"},
    "puffer": {"period", "speed"},
    "rake": {"period", "speed"},
    "reflector": {"period", "turn"},
    "methuselah": {"lifespan"},
    "spacefiller": set(),
    "growth": set(),
    "other": {"lifespan"},
}
ANY_RULE = {entry.rule for entry in catalog.entries()}


def those(*kinds, rules=(None,)):
    """Choose the entries of these kinds, in Life unless other rules are given."""
    chosen = [entry for entry in catalog.entries() if entry.kind in kinds and entry.rule in rules]
    return pytest.mark.parametrize("entry", chosen, ids=lambda entry: entry.name)


def start(entry):
    """Open a pattern on the fastest engine. Other tests hold that the engines agree."""
    return entry.load(on_this_engine(UniverseSpec())).universe


def cells(universe):
    return set(cells_of(universe.spans()))


def cells_in(universe, area):
    return set(cells_of(spans_of_rows(universe.window(area).rows, area.x, area.y)))


def recurrence(universe):
    """Return the least period, and how far the cells move in it."""
    box, now = universe.bounds, universe
    first = universe.state_window(box)
    for period in range(1, 200):
        now = now.advance(1)
        dx, dy = now.bounds.x - box.x, now.bounds.y - box.y
        if now.population == universe.population and now.state_window(now.bounds) == first:
            return period, dx, dy
    return None


def speed(period, dx, dy):
    short, long = sorted((abs(dx), abs(dy)))
    if 0 < short < long:
        return f"({long},{short})c/{period} oblique"
    fraction = f"{long // gcd(long, period)}c/{period // gcd(long, period)}".removeprefix("1")
    fraction = fraction.removesuffix("/1")
    return f"{fraction} {'diagonal' if short else 'orthogonal'}"


def repeats(universe, area, period, dx=0, dy=0):
    """Tell whether the area's cells come back, moved by (dx, dy), while the population grows."""
    later, here = universe.advance(period), universe.window(area).rows
    there = later.window(evolve(area, x=area.x + dx, y=area.y + dy)).rows
    return any(here) and here == there and later.population > universe.population


def shorter(period):
    """Return divisors of the period, of which one is a period if any shorter period exists."""
    return [period // prime for prime in (2, 3, 5, 7, 11, 13, 23, 47) if period % prime == 0]


def moving_part(universe, period):
    """Return the cells of a reflector itself, of the arriving glider, and of the leaving one."""
    late = universe.advance(1200 // period * period)
    box = universe.bounds
    fixed = cells_in(late, box.resized(box.width + 20, box.height + 20))
    return fixed, cells(universe) - fixed, cells(late) - fixed


def alone(some):
    return gol.load("empty").universe.paste(spans_of(some))


def test_there_are_many_of_every_kind():
    assert len(catalog.entries()) >= 150
    assert {entry.kind for entry in catalog.entries()} == set(FIELDS) == set(catalog.KINDS)


def test_no_name_has_two_meanings():
    names = [name for entry in catalog.entries() for name in (entry.name, *entry.aliases)]
    assert all(name == catalog.slug(name) for name in names)
    assert [name for name, count in Counter([*names, catalog.EMPTY]).items() if count > 1] == []


def test_every_alias_opens_its_pattern():
    for entry in catalog.entries():
        for alias in entry.aliases:
            assert catalog.find(alias.upper().replace("-", " ")) is entry
            assert gol.load(alias).population


@pytest.mark.parametrize(("code", "name"), NAMES.items(), ids=list(NAMES.values()))
def test_what_identify_names_is_listed_and_lies_as_its_apgcode_does(code, name):
    entry = catalog.find(name)
    if entry.apgcode or entry.name != catalog.slug(name):
        assert set(gol.load(name).cells()) == set(apgcode.decode(code))
        assert gol.load(name).name == name


def test_the_descriptions_agree_with_the_fields():
    for entry in catalog.entries():
        given = {key for key in ("period", "speed", "lifespan", "turn") if getattr(entry, key)}
        assert given == FIELDS[entry.kind], entry.name
        assert bool(entry.rle) != bool(entry.apgcode), entry.name
        for words, field in [
            (r"(?:period|every) (\d+)", entry.period),
            (r"generation ([\d,]*\d)", entry.lifespan),
            (r"(\d+) degrees", entry.turn),
            (r"(\S*c/\d+ \w+)", entry.speed),
        ]:
            for figure in re.findall(words, entry.about):
                assert figure in (str(field), f"{field:,}" if field != entry.speed else field)
        for count in re.findall(rf"\b(\d+|{'|'.join(NUMBERS)}) cells", entry.about.lower()):
            expected = int(count) if count.isdigit() else NUMBERS.index(count)
            assert start(entry).population == expected, entry.name


@those("still life", "oscillator", rules=ANY_RULE)
def test_periods(entry):
    assert recurrence(start(entry)) == (entry.period or 1, 0, 0)


@those("spaceship", rules=ANY_RULE)
def test_speeds(entry):
    found = recurrence(start(entry))
    assert (found[0], speed(*found)) == (entry.period, entry.speed)


@those("gun")
def test_guns(entry):
    area, running = start(entry).bounds, start(entry).advance(4 * entry.period)
    assert repeats(running, area, entry.period)
    assert not any(repeats(running, area, period) for period in shorter(entry.period))


@those("puffer", "rake")
def test_puffers_and_rakes(entry):
    times, divisor, direction = re.fullmatch(r"(\d*)c/(\d+) (\w+)", entry.speed).groups()
    pace, box = Fraction(int(times or 1), int(divisor)), start(entry).bounds
    age = max(8, 2400 // entry.period) * entry.period
    running, far = start(entry).advance(age), int(pace * age)
    # The trail is looked at too, since it may have a longer period than the engine.
    front = box.resized(box.width + far, box.height + far)
    ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    ways = [(x, y) for x, y in ways if bool(x and y) == (direction == "diagonal")]

    def holds(period):
        step = int(pace * period)
        fronts = ((evolve(front, x=front.x + x * far, y=front.y + y * far), x, y) for x, y in ways)
        return any(repeats(running, area, period, x * step, y * step) for area, x, y in fronts)

    assert holds(entry.period)
    assert not any(map(holds, shorter(entry.period)))
    left_behind = cells_in(running, box.resized(box.width + 60, box.height + 60))
    assert bool(left_behind) == (entry.kind == "puffer")


@those("reflector")
def test_reflectors(entry):
    fixed, coming, going = moving_part(start(entry), entry.period)
    assert recurrence(alone(fixed)) == (entry.period, 0, 0)
    assert len(coming) == len(going) == len(GLIDER)
    (_, x1, y1), (_, x2, y2) = recurrence(alone(coming)), recurrence(alone(going))
    assert all((x1, y1, x2, y2))
    assert x1 * x2 + y1 * y2 == {90: 0, 180: -2}[entry.turn]


@those("methuselah", "other")
def test_lifespans(entry):
    found = identify(start(entry).advance(max(0, entry.lifespan - 20)))
    assert found.settled_at == entry.lifespan
    assert found.kind == ("dies" if "vanish" in entry.about else "settles")


@those("growth", "spacefiller")
def test_growth(entry):
    """In twice the time, a line gains twice as many cells, and an area four times as many."""
    age, factor = (2**13, 2) if entry.kind == "growth" else (2**8, 4)
    first = start(entry).advance(age)
    second = first.advance(age)
    third = second.advance(2 * age)
    gains = second.population - first.population, third.population - second.population
    assert gains[1] / gains[0] == pytest.approx(factor, rel=0.15)


@those("growth", rules=ANY_RULE - {None})
def test_growth_in_other_rules(entry):
    first = start(entry).advance(40)
    second = first.advance(160)
    assert start(entry).population < first.population < second.population


@pytest.mark.parametrize(
    ("name", "row", "electrons"),
    [("clock", 1, 24), ("diodes", 1, 24), ("diodes", 5, 0), ("or", 3, 20), ("xor", 4, 15)],
)
def test_what_reaches_the_end_of_a_wireworld_circuit(name, row, electrons):
    """In 240 generations, the gates' two clocks fire 15 and 10 times, and 5 of those together."""
    now = start(catalog.find(f"wireworld-{name}"))
    end, heads = evolve(now.bounds, x=now.bounds.right - 1, y=row, width=1, height=1), 0
    for _ in range(240):
        now = now.advance(1)
        heads += now.state_window(end).data == b"\1"
    assert heads == electrons


def test_the_ant_builds_its_highway():
    """The highway gains twelve cells in every 104 steps."""
    building = start(catalog.find("langtons-ant")).advance(10_400)
    assert building.advance(1040).population - building.population == 120


def test_the_eater_swallows_a_glider():
    eater = gol.load("eater").universe
    meal = eater.paste(spans_of(moved(GLIDER, -5, -6)))
    assert meal.population == 12
    assert meal.advance(40).has_cells_of(eater)
