"""Life itself: values and pure functions. No I/O, time, randomness or glyphs."""
