"""The errors that gol expects, and reports to the user."""


class GolError(Exception):
    """Bad input, or a limit reached. The message names the cause, for a user to read."""


class ConflictError(GolError):
    """The rule, the grid, the size and the engine do not suit each other, or the pattern."""


class NeedsBoardError(ConflictError):
    """The reference engine was asked for on the infinite plane."""


class TooSmallError(ConflictError):
    """The pattern does not fit the board. The arguments are the size given and the size needed."""

    def __str__(self) -> str:
        return "the pattern does not fit {}; it needs {} or more".format(*self.args)
