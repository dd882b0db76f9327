"""Recovery files, which hold each drawing until it is saved or given up."""

from itertools import count
from math import inf

from gol.application.explorer.commands import Action, Command, Effect, Move, Point
from gol.application.explorer.ports import EffectPorts
from gol.application.explorer.state import GameState
from gol.application.ports import Clock
from gol.domain.errors import GolError
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe

_DELAY = 0.5  # Edits that come within this many seconds share one write.


class Recovery:
    """A file for each drawing at risk, in which it outlives Ctrl-C, a closed terminal or a kill.

    A drawing is known by the `id` of its universe, which is immutable.
    """

    def __init__(self, clock: Clock, ports: EffectPorts) -> None:
        self._clock, self._ports = clock, ports
        self._wanted: dict[int, Pattern] = {}
        self._written: dict[int, Universe] = {}
        """What each file holds, by the file's number."""
        self._due = inf
        self._failure: str | None = None
        self._has_told = False

    def track(self, state: GameState) -> None:
        """Take note of a state's drawings. If there is none to write, spare files go at once."""
        drawings = [] if state.over else [revision.drawing for revision in state.at_risk]
        wanted = {id(drawing.universe): drawing for drawing in drawings}
        if wanted.keys() != self._wanted.keys():
            self._wanted = wanted
            self._due = min(self._due, self._clock.now() + _DELAY)
            if not self._unwritten():
                self.flush()

    def prepare_for(self, job: Command | Effect) -> None:
        """Write before any job but more drawing, as it may take long or use up the memory."""
        if isinstance(job, Move | Point) or job is Action.MARK:
            self.flush_if_due()
        elif self._due < inf:
            self.flush()

    def flush_if_due(self) -> None:
        if self._due < inf and self._clock.now() >= self._due:
            self.flush()

    def flush(self) -> None:
        """Bring the files up to date. After a failure, the next edit tries again."""
        self._due = inf
        try:
            for drawing in self._unwritten():
                unused = next(number for number in count(1) if number not in self._written)
                number = max(self._spare(), default=unused)
                self._ports.recovery_files.write(number, drawing)
                self._written[number] = drawing.universe
            for number in self._spare():
                self._ports.recovery_files.remove(number)
                del self._written[number]
        except GolError as error:
            self._failure = f"no recovery file: {error}"
        except MemoryError:
            self._failure = "no recovery file: out of memory"

    def take_failure(self) -> str | None:
        """Return why a drawing has no file, but only once in a game."""
        if self._has_told or not (self._failure and self._unwritten()):
            return None
        self._has_told = True
        return self._failure

    def paths(self) -> list[str]:
        return [self._ports.recovery_files.path(number) for number in self._written]

    def _unwritten(self) -> list[Pattern]:
        written = set(map(id, self._written.values()))
        return [drawing for key, drawing in self._wanted.items() if key not in written]

    def _spare(self) -> list[int]:
        """Return the numbers of the files whose drawings were saved, given up or drawn over."""
        return [number for number, held in self._written.items() if id(held) not in self._wanted]
