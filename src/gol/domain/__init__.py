"""The domain is Life itself, as values and pure functions.

It does no I/O, and knows nothing of time, randomness or glyphs.
"""
