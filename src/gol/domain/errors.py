"""This module defines the one kind of error that gol expects and reports to the user."""


class GolError(Exception):
    """The input is bad, or a limit was reached. The message names the cause, for a user to read."""
