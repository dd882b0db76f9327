[M2] (gol)
#R B013/S2
#G 3
#N Sample
#O Ann
#C Saved at generation 3.
$$$$$$$.......*$
4 0 0 0 1
5 0 0 0 2
$$$$$.*$.*$*$
4 0 0 4 0
5 0 0 5 0
6 3 6 0 0
