"""This adapter fits the searcher in `search/` to its port."""

from functools import lru_cache

from gol.adapters.native import _engine
from gol.application.universes.compiled import SoupSettler


@lru_cache(2)
def native_soup_settler(circuits: tuple[bytes, bytes]) -> SoupSettler:
    """Return a rule's settler. It is kept between batches, as it remembers the shapes it meets."""
    return _engine.Searcher(circuits)
