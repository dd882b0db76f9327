"""Questions to the player and from them, and what the answers do."""

from attrs import evolve

from gol.application import picker, playback
from gol.application.modes import Panel, Picker, Prompt, Question
from gol.application.numbers import parse_generations
from gol.application.state import GameState, SaveAs
from gol.domain.universe import Progress

LONGEST_ANSWER = 1000


def ask(state: GameState, question: Question) -> GameState:
    return evolve(state, mode=Prompt(question))


def quit_or_ask(state: GameState) -> GameState:
    return ask(state, Question.QUIT_UNSAVED) if state.story.unsaved else evolve(state, over=True)


def show_identification(state: GameState, progress: Progress) -> GameState:
    from gol.domain.analysis import identify  # Plain `gol` starts sooner without it.

    return evolve(state, mode=Panel(identify(state.universe, progress=progress)))


def edit(state: GameState, typed: str = "", deleted: int = 0) -> GameState:
    if not isinstance(mode := state.mode, Prompt | Picker):
        return state
    text = (mode.text[: max(0, len(mode.text) - deleted)] + typed)[:LONGEST_ANSWER]
    if isinstance(mode, Picker):
        return picker.search(state, mode.choices, text)
    return evolve(state, mode=evolve(mode, text=text))


def confirm(state: GameState, progress: Progress) -> GameState:
    done = evolve(state, mode=None)
    match state.mode:
        case Picker() as listing:
            return picker.choose(state, listing)
        case Prompt(Question.QUIT_UNSAVED):
            return evolve(done, over=True)
        case Prompt(Question.GENERATION, text) if text.strip():
            return playback.go_to(done.paused(), parse_generations(text), progress)
        case Prompt(Question.FILE_NAME | Question.OVERWRITE as question, text) if text.strip():
            return evolve(done, errand=SaveAs(text.strip(), question is Question.OVERWRITE))
    return done
