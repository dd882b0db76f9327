"""Colour in the terminal: the escape sequence of each shade, and pictures made of shades."""
