"""`gol patterns`: the patterns that can be opened by name."""

import json

import click

from gol.adapters.cli.streams import warn
from gol.adapters.patterns import catalog, search_path
from gol.adapters.patterns.catalog import Entry
from gol.adapters.rendering.text import printable
from gol.domain.errors import GolError
from gol.domain.text import mentions

_FILE = "file"
_KINDS = (*catalog.KINDS, _FILE)
_WIDEST_NAME = 32  # One long file name should not push every description off the screen.


def _kinds(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> set[str]:
    """Read the values of `--kind`, each of which may be in the singular or the plural."""
    known = {catalog.slug(kind) + plural: kind for kind in _KINDS for plural in ("", "s")}
    for word in given:
        if catalog.slug(word) not in known:
            raise click.BadParameter(f"{word!r} is no kind; use {', '.join(_KINDS)}")
    return {known[catalog.slug(word)] for word in given}


@click.command()
@click.argument("search", nargs=-1)
@click.option(
    "--kind",
    "kinds",
    metavar="KIND",
    multiple=True,
    callback=_kinds,
    help=f"Only this kind; may be repeated: {', '.join(_KINDS)}.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON array.")
def patterns(search: tuple[str, ...], kinds: set[str], as_json: bool) -> None:
    """List the built-in patterns, and the files on GOL_PATH.

    With SEARCH, list only those whose name, kind, description, discoverer or year mentions it.
    """
    words, kinds = " ".join(search), kinds or set(_KINDS)
    everything: list[tuple[Entry, str | None]] = [(entry, None) for entry in catalog.entries()]
    if _FILE in kinds:
        everything += _files()
    found = [(e, path) for e, path in everything if e.kind in kinds and mentions(e.keywords, words)]
    # A pattern with exactly the name that was typed comes first. The others keep their order.
    found.sort(key=lambda pair: not _is_called(pair[0], words))
    if as_json:
        print(json.dumps([_facts(entry, path) for entry, path in found]))
    elif found:
        print(_table([entry for entry, _ in found]))
    elif not words:
        raise GolError(f"{search_path.VARIABLE} names no folder or zip file with patterns in it")
    else:
        which = "built-in pattern" if kinds == set(_KINDS) else " or ".join(sorted(kinds))
        raise GolError(f"no {which} mentions {words!r}; `gol patterns` lists them all")


def _is_called(entry: Entry, name: str) -> bool:
    return catalog.slug(name) in (catalog.slug(entry.name), *entry.aliases)


def _files() -> list[tuple[Entry, str | None]]:
    """Return an entry and a path for each file on GOL_PATH, and warn of any problem there."""
    files, problems = search_path.listing(catalog.names())
    for problem in problems.values():
        warn(problem)
    return [(Entry(f.name, _FILE, printable(f.within)), f.path) for f in files.values()]


def _facts(entry: Entry, path: str | None) -> dict[str, object]:
    """Return the object that `--json` prints for one pattern."""
    keys = "name", "aliases", "kind", "about", "discoverer", "year"
    figures = "period", "speed", "lifespan", "turn"
    return {**{key: getattr(entry, key) for key in (*keys, *figures)}, "path": path}


def _table(entries: list[Entry]) -> str:
    name_width = min(_WIDEST_NAME, max(len(entry.name) for entry in entries))
    kind_width = max(10, *(len(entry.kind) for entry in entries))
    return "\n".join(f"{e.name:<{name_width}}  {e.kind:<{kind_width}}  {e.about}" for e in entries)
