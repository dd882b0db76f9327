"""The commands. `simple` is plain `gol`, and `play` is `gol` with all its options."""

COMMANDS = (
    "play",
    "run",
    "info",
    "patterns",
    "identify",
    "search",
    "before",
    "find",
    "record",
    "help",
)

HAS_WORDS = "gol.has_words"
"""The key in Click's `meta` that tells shell completion whether anything follows `gol` yet."""
