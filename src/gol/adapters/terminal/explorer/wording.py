"""The words for the explorer's notices."""

from gol.application.explorer import notices
from gol.application.explorer.notices import Notice, Remark
from gol.application.explorer.replacing import spelling

_UNDO_HINT = "u undoes it"
_MOST_NAMES_LISTED = 40

_REMARKS = {
    Remark.CLEARED: f"cleared; {_UNDO_HINT}",
    Remark.ERASED: f"erased; {_UNDO_HINT}",
    Remark.OPENED: f"opened; {_UNDO_HINT}",
    Remark.NEW_SOUP: f"new soup; {_UNDO_HINT}",
    Remark.GENERATION_RESET: f"counting from 0; {_UNDO_HINT}",
    Remark.CANCELLED: "cancelled",
    Remark.OUT_OF_MEMORY: "out of memory; the board is kept",
    Remark.OVER_WITH_UNSAVED_EDITS: "the run is over, with unsaved edits",
    Remark.DRAWING_STILL_UNSAVED: "the drawing is still unsaved",
    Remark.UNDO_HOLDS_A_DRAWING: "u goes back to a drawing",
    Remark.MARKS_LEFT_OUT: "took its live cells, without its marks",
    Remark.NOTHING_TO_UNDO: "nothing to undo",
    Remark.NOTHING_TO_REDO: "nothing to redo",
    Remark.NOTHING_TO_STAMP: "nothing has been stamped or copied yet",
    Remark.NOTHING_TO_SELECT: "there are no live cells to select",
    Remark.AT_START_OF_HISTORY: "this is where the history starts",
    Remark.AT_GENERATION_ZERO: "this is generation 0 already",
    Remark.ODD_GENERATION: "under this B0 rule, only an even generation can be 0; n steps to one",
    Remark.STAMP_WOULD_DIE: "the stamp would die out",
    Remark.STAMP_HAS_NO_PAST: "the stamp was not seen to repeat, so it has no earlier phase",
    Remark.SAME_RULE: "that is the rule already",
    Remark.TOO_FAR_TO_DRAW: "zoom in to draw",
    Remark.MOVE_UNFINISHED: "finish the move first",
    Remark.NO_SOUP_WITH_CURSOR: "for a new soup, leave the cursor first",
    # The key for a new soup is r, so a player with a selection probably meant "rotate".
    Remark.NO_SOUP_WITH_SELECTION: "to rotate it, pick it up first",
    Remark.EMPTY_STAMP: "that pattern has no live cells",
    Remark.EMPTY_SELECTION: "no live cells are selected",
    Remark.SELECTION_TOO_LARGE: "too large a part of so large a pattern; select less of it, or all",
    Remark.TOO_LARGE_TO_PREVIEW: "too large to preview",
}


def count_of_cells(count: int) -> str:
    return "1 cell" if count == 1 else f"{count:,} cells"


def words_for(notice: Notice | None) -> str:
    """Return the text of a notice, or an empty text if there is no notice.

    The text may quote a file, so it must pass through `printable` before it is shown.
    """
    match notice:
        case None:
            return ""
        case Remark():
            return _REMARKS[notice]
        case notices.Message(text):
            return text
        case notices.Saved(file_name, drawn_at):
            later = "" if drawn_at is None else f", but you drew at generation {drawn_at:,}"
            return f"saved {file_name}{later}"
        case notices.NotSaved(cause):
            return f"not saved: {words_for(cause)}"
        case notices.RuleChanged(rule, grid, erased):
            loss = f"; erased {count_of_cells(erased)}" if erased else ""
            return f"rule {spelling(rule, grid)}{loss}; {_UNDO_HINT}"
        case notices.NoSuchState(state, rule):
            return f"no state {state}; this rule has 0 to {rule.states - 1}"
        case notices.Completions(names):
            return "  ".join(names[:_MOST_NAMES_LISTED]) or "no file begins like that"
        case notices.Several(parts):
            return "; ".join(words_for(part) for part in parts)
        case _:
            return _words_about_a_stamp(notice)


def _words_about_a_stamp(notice: notices.StampNotice) -> str:
    match notice:
        case notices.MadeForOtherRule(rulestring):
            return f"made for {rulestring}"
        case notices.FellOffBoard(count):
            return f"{count:,} of its cells fell off the board"
        case notices.StampTooLarge(population, limit):
            return f"a stamp holds up to {limit:,} cells, and that is {population:,}"
        case notices.StampHasOtherStates(state, rule):
            return f"that stamp has cells in state {state}, which {rule} lacks; R changes the rule"
