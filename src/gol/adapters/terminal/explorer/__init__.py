"""The explorer in a terminal: its display, its controls and its clipboard."""
