"""Cells and facts as text and colours. Any adapter may use this package."""
