"""The note that says how to make a soup again."""

from gol.domain.soup import Soup


def soup_options(soup: Soup) -> str:
    width, height = soup.size
    return f"--size {width}x{height} --seed {soup.seed} --density {soup.density}"


def soup_note(soup: Soup) -> str:
    """Return a line for a comment or a log, which gives the options that make this soup."""
    return f"A soup: {soup_options(soup)}"
