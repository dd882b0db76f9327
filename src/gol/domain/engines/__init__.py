"""The two kinds of `Universe`: `board` is bounded, and `plane` is infinite."""
