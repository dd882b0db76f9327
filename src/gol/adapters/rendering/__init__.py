"""Cells and facts as text, colours and pixels. Any adapter may use this package."""
