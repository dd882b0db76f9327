"""The command finder, the help and shell completion all need to know the commands."""

COMMANDS = ("play", "run", "info", "patterns", "identify", "search", "record", "help")

HAS_WORDS = "gol.has_words"
"""Under this key, Click's context tells shell completion whether anything follows `gol` yet."""
