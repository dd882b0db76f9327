"""Starting a new soup shortly after the last one has settled."""

from attrs import evolve, frozen

from gol.application.ports import Frame, RandomSource
from gol.application.universes.soups import new_soup
from gol.application.viewing.fixed_view import FixedView
from gol.application.viewing.timeline import Timeline
from gol.domain.analysis.periods import population_periods
from gol.domain.geometry import Size
from gol.domain.limits import DEFAULT_WATCH_LIMIT
from gol.domain.universes.universe import no_progress

# A settled board stays in view for this many seconds, but within these numbers of steps.
_PAUSE_SECONDS = 2.0
_FEWEST_STEPS, _MOST_STEPS = 2, 60
_STEADY_STEPS = 180  # A population must repeat for this many steps to count as settled.
_REMEMBERED_STEPS = 240
# Most rules with more states or a wider range never settle, so their soups last for this many
# generations. On the plane they also grow at the speed of light, and soon take too long to step.
_LONGEST_ON_A_BOARD, _LONGEST_ON_THE_PLANE = 2000, 500


@frozen
class Settling:
    """The latest populations, and the number of steps since the game settled."""

    populations: tuple[int, ...] = ()
    settled_steps: int = 0

    def after_step(self, timeline: Timeline, is_soup: bool) -> "Settling":
        """Take note of the step that has brought the timeline to its present."""
        populations = (*self.populations[-_REMEMBERED_STEPS:], timeline.now.population)
        has_settled = _has_settled(timeline, is_soup, populations)
        return Settling(populations, self.settled_steps + 1 if has_settled else 0)

    def calls_for_restart(self, wait: float) -> bool:
        """Return whether the game has been settled for long enough, at this wait between steps."""
        steps = min(_MOST_STEPS, _PAUSE_SECONDS / wait) if wait else _MOST_STEPS
        return self.settled_steps > max(_FEWEST_STEPS, steps)


def _has_settled(timeline: Timeline, is_soup: bool, populations: tuple[int, ...]) -> bool:
    universe = timeline.now
    if timeline.period or not universe.population:
        return True
    is_unbounded = universe.topology.board is None
    if is_soup and is_unbounded and universe.generation > DEFAULT_WATCH_LIMIT:
        return True  # A rare soup grows for ever.
    longest = _LONGEST_ON_THE_PLANE if is_unbounded else _LONGEST_ON_A_BOARD
    is_restless = universe.rule.states > 2 or universe.rule.radius > 1
    if is_soup and is_restless and universe.generation > longest:
        return True
    # Gliders keep a plane from ever repeating, and a torus for a long time.
    is_level = any(not growth for _, growth in population_periods(populations, _STEADY_STEPS))
    return is_level and universe.topology.edges != "dead"


@frozen
class Restarting:
    """A `Playable` that restarts a game without a player. The explorer restarts its own."""

    view: FixedView
    source: RandomSource
    size: Size | None
    """The size of new soups on the infinite plane, or None to fill the view."""
    density: float
    wait: float
    timeline: Timeline | None = None
    settling: Settling = Settling()

    def frame(self) -> Frame:
        return self.view.frame()

    def step(self) -> "Restarting":
        view = self.view.step()
        timeline = self.timeline or Timeline.starting(self.view.universe)
        timeline = timeline.record(view.universe, no_progress)
        settling = self.settling.after_step(timeline, is_soup=view.soup is not None)
        if settling.calls_for_restart(self.wait):
            return evolve(self, view=self._new_soup(), timeline=None, settling=Settling())
        return evolve(self, view=view, timeline=timeline, settling=settling)

    def _new_soup(self) -> FixedView:
        board = self.view.universe.topology.board
        size = board.size if board else self.size or self.view.dots.size
        soup = new_soup(self.view.universe, size, self.source, self.density)
        return evolve(self.view, universe=soup.universe, soup=soup.soup)
