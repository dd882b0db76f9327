"""These engines run the rules that have more than two states or a longer reach.

Each family of rules has a kernel, which steps a `StateGrid` with dead edges. All else is shared:

    edges       makes a kernel work on a torus or a twisted grid,
    board       is the bounded universe,
    plane       is the infinite one, and also a tube,
    patience    chooses between HashLife and the kernel on the plane,
    pool        stores its quadtree and works out HashLife's futures, and
    trees       reads and edits that quadtree.
"""
