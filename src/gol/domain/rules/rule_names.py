"""The common names of rules, as LifeWiki, LifeViewer and MCell have them."""

import re
from functools import cache

NAMED = {
    "life": "B3/S23",
    "2x2": "B36/S125",
    "34-life": "B34/S34",
    "amoeba": "B357/S1358",
    "anneal": "B4678/S35678",
    "assimilation": "B345/S4567",
    "bacteria": "B34/S456",
    "blinkers": "B345/S2",
    "bugs": "B3567/S15678",
    "coagulations": "B378/S235678",
    "coral": "B3/S45678",
    "corrosion-of-conformity": "B3/S124",
    "day-and-night": "B3678/S34678",
    "diamoeba": "B35678/S5678",
    "dotlife": "B3/S023",
    "drylife": "B37/S23",
    "eightlife": "B3/S238",
    "electrified-maze": "B45/S12345",
    "flock": "B3/S12",
    "fredkin": "B1357/S02468",
    "gems": "B3457/S4568",
    "gems-minor": "B34578/S456",
    "gnarl": "B1/S1",
    "h-trees": "B1/S012345678",
    "highlife": "B36/S23",
    "holstein": "B35678/S4678",
    "honeylife": "B38/S238",
    "iceballs": "B25678/S5678",
    "land-rush": "B36/S234578",
    "life-without-death": "B3/S012345678",
    "live-free-or-die": "B2/S0",
    "long-life": "B345/S5",
    "lowdeath": "B368/S238",
    "lowlife": "B3/S13",
    "majority": "B45678/S5678",
    "maze": "B3/S12345",
    "maze-with-mice": "B37/S12345",
    "mazectric": "B3/S1234",
    "mazectric-with-mice": "B37/S1234",
    "morley": "B368/S245",
    "pedestrian-life": "B38/S23",
    "plow-world": "B378/S012345678",
    "pseudo-life": "B357/S238",
    "replicator": "B1357/S1357",
    "seeds": "B2/S",
    "serviettes": "B234/S",
    "slow-blob": "B367/S125678",
    "snowlife": "B3/S1237",
    "stains": "B3678/S235678",
    "vote": "B5678/S45678",
    "walled-cities": "B45678/S2345",
    "antilife": "B0123478/S01234678",
    "inverselife": "B012345678/S34678",
    "neon-blobs": "B08/S4",
    "hexagonal-life": "B2/S34H",
    "fredkin-hex": "B135/S0246H",
    "alife": "B3/S234iw",
    "dlife": "B3-n/S23",
    "glidelife": "B34ek5ak/S2-c34z",
    "goat-flock": "B2in3/S123a",
    "just-friends": "B2-a/S12",
    "salad": "B2i34c/S2-i3",
    "taulife": "B3-nr/S2-i34-aij",
    "tdrylife": "B37/S2-i34q",
    "thighlife": "B36/S2-i34q",
    "tlife": "B3/S2-i34q",
    "snowflakes": "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
    "leaplife": "B2n3/S23-q",
    "banners": "2367/3457/5",
    "belzhab": "23/23/8",
    "belzhab-sediment": "145678/23/8",
    "bloomerang": "234/34678/24",
    "bombers": "345/24/25",
    "brain-6": "6/246/3",
    "brians-brain": "/2/3",
    "burst": "0235678/3468/9",
    "burst-ii": "235678/3468/9",
    "caterpillars": "124567/378/4",
    "chenille": "05678/24567/6",
    "circuit-genesis": "2345/1234/8",
    "cooties": "23/2/8",
    "ebb-and-flow": "012478/36/18",
    "ebb-and-flow-ii": "012468/37/18",
    "faders": "2/2/25",
    "fireworks": "2/13/21",
    "flaming-starbows": "347/23/8",
    "frogs": "12/34/3",
    "frozen-spirals": "356/23/6",
    "glisserati": "035678/245678/7",
    "glissergy": "035678/245678/5",
    "incredible-machines": "345/2/6",
    "lava": "12345/45678/8",
    "lines": "012345/458/3",
    "living-on-the-edge": "345/3/6",
    "meteor-guns": "01245678/3/8",
    "nova": "45678/2478/25",
    "orthogo": "3/2/4",
    "prairie-on-fire": "345/34/6",
    "rainzha": "2/23/8",
    "rake": "3467/2678/6",
    "sedimental": "45678/25678/4",
    "snake": "03467/25/6",
    "softfreeze": "13458/38/6",
    "spirals": "2/234/5",
    "star-wars": "345/2/4",
    "sticks": "3456/2/6",
    "swirl": "23/34/8",
    "thrillgrill": "1234/34/48",
    "transers": "345/26/5",
    "transers-ii": "0345/26/6",
    "wanderers": "345/34678/5",
    "worms": "3467/25/6",
    "xtasy": "1456/2356/16",
    "bosco": "R5,C0,M1,S34..58,B34..45,NM",
    "bugsmovie": "R10,C0,M1,S123..212,B123..170,NM",
    "globe": "R8,C0,M0,S163..223,B74..252,NM",
    "majorly": "R7,C0,M1,S113..225,B113..224,NM",
    "modern-art": "R10,C255,M1,S2..3,B3..3,NM",
    "waffle": "R7,C0,M1,S100..200,B75..170,NM",
}
# Understood, but not listed.
_ALIASES = {
    "life": ["conway", "conways life", "conways game of life", "game of life"],
    "anneal": ["vote 4/5", "twisted majority"],
    "life-without-death": ["inkspot", "flakes", "lwod"],
    "bosco": ["boscos rule"],
    "brians-brain": ["brain"],
    "morley": ["move"],
    "serviettes": ["persian rug"],
}
# Variants of Life, not listed either, so that a search for "conway" does not offer them.
_UNLISTED = {
    "conway--": "B3/S2-ei3",
    "conway++": "B3/S234c",
    "conway+-1": "B3/S23-inqy4aikqtwz",
    "conway+-2": "B3/S2-ak34aikqtwz5inqy",
}
# The names that are not written as capitalised words.
_WRITTEN = (
    "2x2, DotLife, DryLife, EightLife, H-trees, HighLife, HoneyLife, LowDeath, LowLife, SnowLife, "
    "AntiLife, InverseLife, GlideLife, tlife, tDryLife, tHighLife, LeapLife, BelZhab, "
    "BelZhab Sediment, Brian's Brain, Burst II, Ebb and Flow II, Transers II, OrthoGo, SediMental, "
    "SoftFreeze, ThrillGrill, Bosco's Rule"
)
_SMALL_WORDS = ("and", "of", "on", "or", "the", "with", "without")
_IGNORED_MARK = r"[\s'\N{RIGHT SINGLE QUOTATION MARK}_]"
_JOINING_HYPHENS = r"(?<![+-])-++(?=[a-z0-9])"


def rule_named(name: str) -> str | None:
    """Return the spelling of the rule that has this name, or None if no rule has it."""
    return _spellings_by_name().get(normalised_name(name))


@cache
def _spellings_by_name() -> dict[str, str]:
    return {
        normalised_name(name): spelling
        for known, spelling in (NAMED | _UNLISTED).items()
        for name in [known, *_ALIASES.get(known, [])]
    }


def common_name(spelling: str) -> str | None:
    """Return the name of a rule as a heading would have it, or None if it has no name."""
    name = next((name for name, known in NAMED.items() if known == spelling), None)
    if name is None:
        return None
    words = (word if word in _SMALL_WORDS else word.capitalize() for word in name.split("-"))
    written = (each for each in _WRITTEN.split(", ") if rule_named(each) == spelling)
    return next(written, " ".join(words))


def normalised_name(name: str) -> str:
    """Drop what people type in different ways: case, spaces, apostrophes and joining marks.

    A hyphen at the end or after a plus is a minus, and is kept: `Conway--` is not `Conway`.
    """
    name = name.lower().replace("&", "and").replace("\N{MULTIPLICATION SIGN}", "x")
    return re.sub(_JOINING_HYPHENS, "", re.sub(_IGNORED_MARK, "", name))
