"""What is known of a pattern, in words, for commands, files and the game."""

from collections import Counter
from collections.abc import Sequence

from gol.adapters.rendering.text import BARS
from gol.domain.analysis.identification import CensusEntry, Identification, Measures
from gol.domain.rules.catagolue_spelling import with_rule
from gol.domain.rules.rule import Rule
from gol.domain.text import shortened

_SPARKLINE_LENGTH = 40
_LONGEST_CODE, _SHORT_CODE = 66, 20
_MOST_LISTED = 4
_RARE = 2  # The text gives the places of a kind of object if there are no more of it than this.
_COMPASS = [
    ["north-west", "north", "north-east"],
    ["west", "", "east"],
    ["south-west", "south", "south-east"],
]


def describe(found: Identification) -> list[str]:
    """Return a sentence that says what the pattern is, a line for each detail, and its census."""
    lines = summary(found)
    if found.has_other_objects_now:
        lines.append(now_listed(found))
        if found.census:
            lines.append("Becomes")
        else:
            rarest = [
                entry for entry in (found.objects or ())[-_MOST_LISTED:] if entry.count <= _RARE
            ]
            lines += census_table(rarest, found.rule)
    return lines + census_table(found.parts, found.rule)


def summary(found: Identification) -> list[str]:
    """Return the lines of a description that come before its lists of objects."""
    lines = [_sentence(found)]
    if found.apgcode:
        lines.append(f"Apgcode     {_code(found.apgcode, found.rule)}")
    lines += _growth_lines(found)
    low, high = min(found.populations), max(found.populations)
    if low < high:
        lines.append(f"Population  {_sparkline(found.populations)}  {low:,} to {high:,}")
    if found.measures:
        lines += _measure_lines(found.measures)
    if found.crosses_twist:
        lines.append(
            "Its cells reach a twisted or shifted edge, where objects cannot be told apart."
        )
    return lines


def now_listed(found: Identification) -> str:
    """Return the line that lists the commonest of the objects that are there now."""
    return f"Has now     {_listed(found.objects or (), found.rule)}"


def _growth_lines(found: Identification) -> list[str]:
    if not found.growth:
        return []
    lines = [f"Growth      {found.growth.code}"]
    parts = Counter((part.name or "", part.code) for part in found.growing_parts)
    lines += [f"Made of     {n} x {f'{name} {code}'.lstrip()}" for (name, code), n in parts.items()]
    if found.speed:
        lines.append(f"Speed       {found.speed}")
    flight = found.growth.flight
    if flight and flight.period != found.period:
        source = "puffer" if flight.moves else "gun"
        lines.append(
            f"Period      {flight.period} for the {source}, {found.period} for its population"
        )
    return lines


def _measure_lines(measures: Measures) -> list[str]:
    lines = []
    if measures.heat is not None:
        lines.append(f"Heat        {_rounded(measures.heat)}")
    if measures.mod:
        lines.append(f"Mod         {measures.mod:,}")
    if measures.box:
        lines.append("Box         {:,} x {:,}".format(*measures.box))
    if measures.volatility is not None:
        cells = f"rotor {measures.rotor:,}, stator {measures.stator:,}"
        lines.append(f"Volatility  {_rounded(measures.volatility)} ({cells})")
    return lines


def _code(apgcode: str, rule: Rule, longest: int = _LONGEST_CODE) -> str:
    """Write an apgcode so that it opens under its rule, unless it is too long to show whole."""
    return with_rule(apgcode, rule) if len(apgcode) <= longest else shortened(apgcode, longest)


def _rounded(number: float) -> str:
    """Write a number to two decimal places, without any zeros at the end."""
    return f"{number:,.2f}".rstrip("0").rstrip(".")


def census_table(census: Sequence[CensusEntry], rule: Rule) -> list[str]:
    """Return a line for each kind of object: its count, name, apgcode and, if rare, its places."""
    name_width = max((len(entry.name or "") for entry in census), default=0)
    lines = []
    for entry in census:
        name = (entry.name or "").ljust(name_width)
        line = f"{entry.count:>10,}  {name}  {_code(entry.apgcode, rule)}"
        if entry.places and entry.count <= _RARE:
            line += "  at " + " and ".join(f"({x}, {y})" for x, y in entry.places)
        lines.append(line)
    return lines


def _sentence(found: Identification) -> str:
    name = f"{found.name}: " if found.name else ""
    match found.kind:
        case "grows" if found.fires:
            ships = " and ".join(
                f"{e.name}s" if e.name else with_rule(e.apgcode, found.rule) for e in found.fires
            )
            text = (
                f"a gun that fires {ships}, {found.gain:,} cells in each period of {found.period}"
            )
        case "dies" if found.was_already_settled:
            return "It has no live cells."
        case "dies":
            text = f"it dies at generation {found.settled_at:,}"
        case "settles":
            text = _settling(found)
        case "grows":
            cells = counted(found.gain or 0, "cell")
            text = f"it grows steadily, by {cells} in each period of {found.period}"
        case "unknown":
            text = f"unknown, since {_why_unknown(found)}"
        case "still life":
            text = f"a still life of {counted(found.populations[0], 'cell')}"
        case "oscillator":
            text = f"an oscillator of period {found.period}"
        case "spaceship":
            heading = _heading(*(found.displacement or (0, 0)))
            text = f"a spaceship of period {found.period}, heading {heading} at {found.speed}"
    sentence = name + text
    # A name with hyphens is one that the player can type, so it is not given a capital letter.
    is_typed = "-" in name and not (found.growth and found.growth.name)
    return f"{sentence}." if is_typed else f"{sentence[0].upper()}{sentence[1:]}."


def _why_unknown(found: Identification) -> str:
    """Say which limit ended the watching."""
    watched = counted(len(found.populations) - 1, "generation")
    if found.most_cells:
        cells, limit = found.populations[-1], found.most_cells
        return f"at {cells:,} cells it is too large to watch (the limit is {limit:,})"
    if found.too_slow:
        return f"the limit on work was reached after {watched}"
    return f"nothing was established in {watched}"


def _settling(found: Identification) -> str:
    """Say when a pattern settles, unless that was before it was watched and so is not known."""
    if not found.census:
        return f"it repeats from generation {found.settled_at:,} on"
    objects = counted(sum(entry.count for entry in found.census), "object")
    if found.was_already_settled:
        return f"it has already settled, into {objects}"
    return f"it settles at generation {found.settled_at:,}, into {objects}"


def _heading(dx: int, dy: int) -> str:
    """Return the point of the compass for a move, in which y grows towards the south."""
    return _COMPASS[_sign(dy) + 1][_sign(dx) + 1]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _listed(entries: Sequence[CensusEntry], rule: Rule) -> str:
    """List the first few kinds of object on one line, as in `block x2, glider x1`."""
    shown = [
        f"{entry.name or _code(entry.apgcode, rule, _SHORT_CODE)} x{entry.count:,}"
        for entry in entries[:_MOST_LISTED]
    ]
    others = sum(entry.count for entry in entries[_MOST_LISTED:])
    return ", ".join([*shown, f"and {others:,} more"] if others else shown)


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, as in `1 cell` or `1,024 cells`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _sparkline(populations: Sequence[int]) -> str:
    """Draw evenly spaced samples of the populations as bars. They must not all be equal."""
    low, high = min(populations), max(populations)
    last = len(populations) - 1
    steps = min(_SPARKLINE_LENGTH - 1, last)
    samples = (populations[step * last // steps] for step in range(steps + 1))
    tallest = len(BARS) - 1
    return "".join(BARS[round((sample - low) * tallest / (high - low))] for sample in samples)
