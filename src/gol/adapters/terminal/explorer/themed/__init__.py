"""This package draws the picture in any theme but the classic one, and the dots of any states.

`ages` gives each dot a shade, and `cells` combines the shades into a look for each glyph. `colours`
has the escape sequence for each shade, and `picture` writes the looks that have changed.
"""
