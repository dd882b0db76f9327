[M2] (gol)
#R MAPV6VtPPz5pE3HFmkazauhuKkSZGVDxpd6WkOsJ1PPEBcxIgcRE70SBTarzmZmmaWMCRr/6mqHFEr/cerMUkRy/Q
#G 3
#N Sample
#O Ann
#C Saved at generation 3.
$$....****$...*..*$...*..**$...***$......**$...*...*$
4 0 0 0 1
5 0 0 0 2
$$*$.*$*$.***$.**.*$.***$
4 0 0 4 0
5 0 0 5 0
...**.**$...*..*$....**$......**$
4 0 7 0 0
5 0 8 0 0
*.*.*$.*.*$**$
4 10 0 0 0
5 11 0 0 0
6 3 6 9 12
