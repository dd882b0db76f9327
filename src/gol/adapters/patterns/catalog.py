"""The built-in patterns, from `catalog.toml`."""

import difflib
import re
import textwrap
import tomllib
import warnings
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from attrs import evolve, frozen

from gol.adapters.patterns import search_path
from gol.adapters.patterns.formats import catagolue
from gol.adapters.patterns.read import read_pattern
from gol.adapters.patterns.search_path import slug as slug
from gol.application.universes.build import build_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis import apgcode
from gol.domain.analysis.catagolue_names import catagolue_names
from gol.domain.analysis.object_names import NAMES
from gol.domain.life import RULESTRING
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe

EMPTY = "empty"
KINDS = (
    "still life",
    "oscillator",
    "spaceship",
    "gun",
    "puffer",
    "rake",
    "reflector",
    "methuselah",
    "spacefiller",
    "growth",
    "other",
)


@frozen
class Entry:
    """A built-in pattern. The head of `catalog.toml` explains the fields."""

    name: str
    kind: str
    about: str
    rule: str | None = None
    rle: str | None = None
    apgcode: str | None = None
    aliases: tuple[str, ...] = ()
    discoverer: str | None = None
    year: int | None = None
    period: int | None = None
    speed: str | None = None
    lifespan: int | None = None
    turn: int | None = None

    @property
    def keywords(self) -> str:
        """The text in which a search of the catalog looks for its words."""
        words = (
            self.name,
            *self.aliases,
            self.kind,
            self.about,
            self.discoverer,
            self.year,
            self.rule,
        )
        return " ".join(str(word) for word in words if word)

    @cached_property
    def population(self) -> int:
        """The number of live cells, counted without building a universe."""
        if self.apgcode:
            return len(apgcode.decode(self.apgcode))
        return sum(int(run or 1) for run in re.findall(r"([0-9]*)[oA-X]", self.rle or ""))

    def load(self, spec: UniverseSpec) -> Pattern:
        if self.apgcode:
            pattern = catagolue.load(self.apgcode, spec)
        else:
            # With a header the text is plain RLE, which is read without loading `tidy`.
            header = f"x = 0, y = 0, rule = {self.rule or RULESTRING}\n"
            pattern = read_pattern(header + (self.rle or ""), spec, warnings.warn)
            pattern = evolve(pattern, name=self.name)
        comments = tuple(textwrap.wrap(self.about, 67))
        return evolve(pattern, author=self.discoverer, comments=comments)


@cache
def entries() -> tuple[Entry, ...]:
    table = tomllib.loads(Path(__file__).with_name("catalog.toml").read_text(encoding="utf-8"))
    return tuple(
        Entry(name, aliases=tuple(fields.pop("aliases", ())), **fields)
        for name, fields in table.items()
    )


def find(name: str) -> Entry | None:
    wanted = slug(name)
    return next((e for e in entries() if wanted == e.name or wanted in e.aliases), None)


def load(name: str, spec: UniverseSpec) -> Pattern | None:
    """Return the pattern that a built-in name stands for, or None for any other name."""
    wanted, entry = slug(name), find(name)
    if wanted == EMPTY:
        return Pattern(build_universe((), spec)[0])
    code = next((code for code, known in NAMES.items() if slug(known) == wanted), None)
    # A common name comes before an alias. So "lightweight spaceship" faces the way that its
    # apgcode does, which differs from the entry "lwss".
    if code and not (entry and entry.name == wanted):
        return catagolue.load(code, spec)
    return entry.load(spec) if entry else None


def catagolue_codes() -> dict[str, str]:
    """Return the apgcode for the `slug` of each of Catagolue's names.

    These names are not among `names`, so a file on `GOL_PATH` may take any of them.
    """
    return {slug(name): code for code, name in catagolue_names().items()}


def with_population(population: int) -> dict[str, Universe]:
    """Return the built-in patterns of Life that have this many live cells, by name."""
    matching = (entry for entry in entries() if not entry.rule and entry.population == population)
    return {entry.name: entry.load(UniverseSpec()).universe for entry in matching}


def names() -> list[str]:
    """Return every name that `load` knows, each as a `slug`."""
    own = [entry.name for entry in entries()]
    aliases = [alias for entry in entries() for alias in entry.aliases]
    return list(dict.fromkeys([*own, EMPTY, *aliases, *map(slug, NAMES.values())]))


def nearest(word: str, also: Iterable[str] = ()) -> list[str]:
    """Return up to three names, of patterns or from `also`, that a mistyped word may have meant."""
    files = search_path.listing(names()).files
    known, wanted = list(dict.fromkeys([*also, *names(), *files, *catagolue_codes()])), slug(word)
    containing = [name for name in known if len(wanted) > 2 and wanted in name]
    return list(dict.fromkeys(containing + difflib.get_close_matches(wanted, known)))[:3]
