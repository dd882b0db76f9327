"""Life itself, as values and pure functions.

Nothing here does I/O, or knows of time, randomness or glyphs.
"""
