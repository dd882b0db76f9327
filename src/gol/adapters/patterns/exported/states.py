"""The numbers and symbols that stand for states, under a rule with more than two."""

from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS
from gol.adapters.rendering.state_glyphs import state_glyphs
from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import is_history

WIRE_SYMBOLS = {"H": 1, "t": 2, "@": 1, "~": 2, "#": 3}


def usual_states(rule: Rule) -> int:
    """Return how many states to expect where a number could also be a label or a coordinate.

    Most boards that are run under a History or Super rule were made without its marks.
    """
    return 2 if is_history(str(rule)) else rule.states


def is_wireworld(rule: Rule) -> bool:
    return str(rule).lower() == "wireworld"


def state_emoji(rule: Rule) -> dict[str, int]:
    """Return the state of each emoji that gol prints under a rule."""
    glyphs = state_glyphs(rule, DEFAULT_GLYPHS) if rule.states > 2 else []
    return {glyph.text[0]: state for state, glyph in enumerate(glyphs) if not glyph.text.isascii()}


def legend(fields: set[str], rule: Rule) -> dict[str, int]:
    """Return the states of the symbols that mean more in this picture than dead or alive."""
    if is_wireworld(rule) and fields <= {*WIRE_SYMBOLS, ".", ""}:
        return WIRE_SYMBOLS | {".": 0 if fields & set("@~#") else 3}
    if not is_wireworld(rule) and (fields >= set("Ht.") or fields >= set("@~#")):
        raise GolError(f"this is a picture for WireWorld, not for {rule}; give that as the rule")
    emoji = state_emoji(rule)
    # With its own live glyph, gol prints numbers for the other states, on the usual white.
    is_on_white = "⬜" in fields and len(fields & emoji.keys() - {"⬜"}) <= 1
    if is_on_white and not any(emoji.get(field) == 0 for field in fields):
        return {"⬜": 0, "🟪": 1}
    return {"🟪": 1} if fields & emoji.keys() == {"🟪"} and "." in fields else emoji
