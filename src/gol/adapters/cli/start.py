"""Where a command starts: which cells, in which world."""

import click
from attrs import evolve, frozen

from gol.adapters.cli.group import COMMANDS
from gol.adapters.cli.messages import warn, working
from gol.adapters.cli.services import Services
from gol.application.seeding import first_soup
from gol.application.world import World, soup_area
from gol.domain.pattern import Pattern


@frozen
class Start:
    services: Services
    word: str | None
    world: World
    side: int | None
    seed: int | None
    density: float

    def pattern(self) -> Pattern:
        """The pattern that was named, or else a soup."""
        with working("loading"):
            return self._soup() if self.word is None else _load(self.word, self.world)

    def advanced(self, generations: int) -> Pattern:
        pattern = self.pattern()
        with working("running", pattern.generation, generations) as progress:
            return evolve(pattern, universe=pattern.universe.advance(generations, progress))

    def _soup(self) -> Pattern:
        source, area = self.services.random_source(self.seed), soup_area(self.world)
        universe, seed = first_soup(self.world, source, self.density)
        recipe = f"--size {area.width}x{area.height} --seed {seed} --density {self.density}"
        return Pattern(universe, comments=(f"A soup: {recipe}",))


def _load(word: str, world: World) -> Pattern:
    # Plain `gol` starts sooner without the file readers.
    from gol.adapters import catalog, sources

    try:
        return sources.load_pattern(word, world, warn)
    except sources.UnknownPatternError as error:
        if word in COMMANDS:
            raise click.UsageError(
                f"{word} is a command, so it comes first: gol {word} ..."
            ) from error
        near = catalog.nearest(word, also=COMMANDS)
        advice = f"did you mean {' or '.join(near)}?" if near else "see `gol patterns`, or `gol -h`"
        raise click.UsageError(f"{error}; {advice}") from error
