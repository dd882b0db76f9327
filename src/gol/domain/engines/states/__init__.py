"""Engines for rules with more states or a longer reach, at a byte a cell.

Each family of rules has a kernel, which steps a `StateGrid` with dead edges:

    bit_planes   Generations rules
    lanes        Larger than Life, by a plan from `running_sums`
    tree_kernel  History rules and rule files, by their decision trees

The rest is shared. `step_with_edges` runs any kernel on a torus or a twisted grid. `StateBoard` is
the bounded universe, and `StatePlane` the infinite one or a tube, whose cells are a quadtree in a
`StatePool`.
"""
