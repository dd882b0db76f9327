"""The optional compiled engine. `engine.py` fits it to its port.

- `truncation.py` notices a file that would crash the process if it were loaded.
- `kernel.c` runs a rule's circuit on a board or on a small square, with the help of `gates.h`.
- `pool.c` stores the nodes of quadtrees, and `collect.c` frees those that are no longer needed.
- `future.c` steps a quadtree by HashLife, and `tiles.c` steps a chaotic one without it.
- `read_rle.c` and `read_macrocell.c` read plain files into a pool. The first joins its leaves with
  `build_tree.c`, and the second moves its tree by a row with `shift_tree.c`.
- `bit_planes.c` steps Generations rules, and `tree.c` any rule that has a decision tree.
  `state_leaves.c` has the leaves of a pool that such a tree steps.
- `sums.c` steps Larger than Life. `state_kernels.py` wraps these three kernels.
- `dots.c` draws quadtrees and boards at a byte a dot. `raster.c` and `raster.py` wrap it.
- `search/` runs the soups of a search until they settle. Start reading at `search/soup.h`,
  which lists the other files there.
- `module.c`, `node_object.c` and `pool_object.c` offer all this to Python.
"""
