class GolError(Exception):
    """Bad input, or a limit reached. The message names the cause and is fit to show a user."""
