"""The comments of a pattern, and the note that says how to make a soup again."""

from typing import TYPE_CHECKING

from gol.adapters.rendering.text import printable
from gol.domain.soup import Soup

if TYPE_CHECKING:
    from gol.domain.universes.pattern import Pattern


def soup_options(soup: Soup) -> str:
    """Return the options that make this soup, or the library's call if no options can."""
    (width, height), seed, density = soup.size, soup.seed, soup.density
    if soup.is_inset:
        return f"gol.soup({width}, {height}, {seed=}, {density=}, rule={soup.rule!r})"
    options = f"--size {width}x{height} --seed {seed} --density {density}"
    if soup.edges:
        options += f" --edges {soup.edges}"
    if soup.rule:
        from gol.adapters.shell import quoted  # The simple game has no rule to quote.

        options += f" --rule {quoted(printable(soup.rule))}"
    return options


def soup_note(soup: Soup) -> str:
    """Return a line for a comment or a log, which gives the options that make this soup."""
    return f"A soup: {soup_options(soup)}"


def comments_of(pattern: "Pattern") -> tuple[str, ...]:
    """Return a pattern's comments. If it is a soup, a note on how to make it comes first."""
    recipe = [soup_note(pattern.soup)] if pattern.soup else []
    return *recipe, *pattern.comments
