"""`gol patterns`."""

import click

from gol.adapters.patterns import catalog
from gol.application.interaction.picker import mentions
from gol.domain.errors import GolError


@click.command()
@click.argument("search", nargs=-1)
def patterns(search: tuple[str, ...]) -> None:
    """List the built-in patterns.

    With SEARCH, only those whose name, kind, description or discoverer mentions it.
    """
    words = " ".join(search)
    entries = [entry for entry in catalog.entries() if mentions(entry.keywords, words)]
    if not entries:
        raise GolError(f"no built-in pattern mentions {words!r}; `gol patterns` lists them all")
    width = max(len(entry.name) for entry in entries)
    for entry in entries:
        print(f"{entry.name:<{width}}  {entry.kind:<10}  {entry.about}")
