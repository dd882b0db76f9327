"""Saying what a pattern is. `identify` is the way in."""
