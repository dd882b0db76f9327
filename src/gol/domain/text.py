"""Quoting what somebody typed, in a message of a sensible length."""


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 3]}..."
