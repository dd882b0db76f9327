"""Saving to the file that the player names, and the questions that come with it."""

from attrs import evolve

from gol.application.explorer.commands import Save
from gol.application.explorer.modes.answer import Answer
from gol.application.explorer.modes.prompts import Prompt, Question
from gol.application.explorer.notices import followed_by
from gol.application.explorer.ports import Files
from gol.application.explorer.state import GameState
from gol.domain.errors import GolError
from gol.domain.universes.universe import Progress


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
