"""The transforms move, turn, combine and compare patterns for the library.

They work on the nodes of a quadtree, so their cost does not follow the number of live cells.
"""
