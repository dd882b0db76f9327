"""Moving, turning, combining and comparing patterns, for the library.

The work is done on the nodes of a quadtree, so its cost does not follow the number of live cells.
"""
