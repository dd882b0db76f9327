"""These engines run the rules that have more than two states or a longer reach.

Each family of rules has a kernel, which steps a `StateGrid` with dead edges:

    bit_planes   steps Generations rules,
    lanes        steps Larger than Life, by a plan from `running_sums`, and
    tree_kernel  steps History rules and rule files, by their decision trees.

All else is shared:

    edges        makes a kernel work on a torus or a twisted grid,
    board        is the bounded universe,
    plane        is the infinite one, and also a tube,
    patience     chooses between HashLife and the kernel on the plane,
    pool         stores the plane's quadtree and works out HashLife's futures,
    trees        reads and edits that quadtree, and
    node_lists   converts it to and from the nodes of a Macrocell file.
"""
