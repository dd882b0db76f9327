[M2] (gol)
#R B3/S23
#G 130
#N diehard
#C Seven cells that vanish at generation 130.
$
4 0 0 0 1
