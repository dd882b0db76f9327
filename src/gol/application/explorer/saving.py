"""Saving: to the file that the player names, and until then to a recovery file."""

from itertools import count
from math import inf

from attrs import evolve

from gol.application.explorer.commands import Action, Command, Effect, Move, Point, Save
from gol.application.explorer.modes.answer import Answer
from gol.application.explorer.modes.prompts import Prompt, Question
from gol.application.explorer.notices import followed_by
from gol.application.explorer.ports import EffectPorts, Files
from gol.application.explorer.state import GameState
from gol.application.ports import Clock
from gol.domain.errors import GolError
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress, Universe

_DELAY = 0.5  # Edits that come within this many seconds share one write.


def save_or_ask(state: GameState, save: Save, files: Files, progress: Progress) -> GameState:
    """Write a file. If one would be replaced, ask first, and say what the new one would lack."""
    name, overwrite, part = save
    pattern = part or state.pattern
    try:
        if not overwrite and files.exists(name):
            notice = followed_by(None, files.warnings_for(pattern, name))
            prompt = Prompt(Question.OVERWRITE, Answer.of(name), part)
            return evolve(state.opening(prompt), notice=notice)
        warnings = files.save(pattern, name, progress)
    except GolError as error:
        return ask_to_save_again(state, save, str(error))
    state = _after_save(state, save, files)
    return evolve(state, notice=followed_by(state.notice, warnings))


def ask_to_save_again(state: GameState, save: Save, cause: str) -> GameState:
    """Ask for a name again after a failure, so that a key typed ahead cannot hide it."""
    state = state.opening(Prompt(Question.FILE_NAME, Answer.of(save.name), save.part))
    return evolve(state, notice=f"not saved: {cause}")


def _after_save(state: GameState, save: Save, files: Files) -> GameState:
    """Record which drawing the file now holds, and tell the player if one is still in no file."""
    name, _, part = save
    revision = state.revision
    is_whole = not part and revision.is_as_drawn and files.keeps_universe(state.pattern, name)
    # Anything less than the whole drawing counts as edit 0, because it may have overwritten that.
    saved = {**state.saved, files.real_path(name): revision.edit if is_whole else 0}
    state = evolve(state, saved=saved, notice=f"saved {name}")
    if state.is_unsaved(revision):
        start = revision.timeline.start
        later = "" if revision.is_as_drawn else f", but you drew at generation {start:,}"
        state = evolve(state, notice=f"saved {name}{later}; the drawing is still unsaved")
    return state if part else evolve(state, revision=evolve(revision, file_name=name))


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
