"""Cells and facts as text, colours and pixels. Any adapter may use this package.

For text, start at `glyphs`. `state_glyphs` and `dot_lines` draw whole frames without colour.
For colour, start at `themes`. `shades` gives each dot a byte for its state and its age, `painter`
colours those, and `lattice` lays them out in pixels. `descriptions` and `notes` put facts in words.
"""
