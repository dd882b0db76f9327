"""The built-in patterns, which are in `patterns.toml`."""

import difflib
import re
import textwrap
import tomllib
import warnings
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve, frozen

from gol.adapters.formats.reading import read_pattern
from gol.application.world import World
from gol.domain.pattern import Pattern


@frozen
class Entry:
    name: str
    kind: str
    about: str
    rle: str
    discoverer: str | None = None

    def load(self, world: World) -> Pattern:
        pattern = read_pattern(self.rle, world, warnings.warn)
        comments = tuple(textwrap.wrap(self.about, 67))
        return evolve(pattern, name=self.name, author=self.discoverer, comments=comments)


def entries() -> list[Entry]:
    table = tomllib.loads(Path(__file__).with_name("patterns.toml").read_text(encoding="utf-8"))
    return [Entry(name, **fields) for name, fields in table.items()]


def find(name: str) -> Entry | None:
    return next((entry for entry in entries() if entry.name == _slug(name)), None)


def search(words: str) -> list[Entry]:
    """The entries that mention all the words anywhere."""
    wanted = _slug(words).split("-")
    return [
        entry
        for entry in entries()
        if all(
            word in f"{entry.name} {entry.kind} {entry.about} {entry.discoverer or ''}".lower()
            for word in wanted
        )
    ]


def nearest(word: str, also: Iterable[str] = ()) -> list[str]:
    """The names, of patterns or from `also`, that a mistyped word may have meant."""
    names, slug = [*also, *(entry.name for entry in entries())], _slug(word)
    containing = [name for name in names if len(slug) > 2 and slug in name]
    return list(dict.fromkeys(containing + difflib.get_close_matches(slug, names)))[:3]


def _slug(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.strip().lower())
