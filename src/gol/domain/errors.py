"""The one kind of error that gol expects."""


class GolError(Exception):
    """The input is bad, or a limit was reached. The message names the cause, for a user to read."""
