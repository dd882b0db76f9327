"""A message quotes what somebody typed, and has to stay of a sensible length."""


def shortened(text: str, length: int) -> str:
    """Return the text, cut to this length with "..." at its end if it is longer."""
    return text if len(text) <= length else f"{text[: length - 3]}..."
