[M2] (gol)
#R B3/S23
#G 0
#N Gärtner 🟪
#O x = 1, y = 1
#C > ```quoted``` ... [code]
#C
#C r 23/36
$$$$$$$***$
4 0 0 1 0
5 0 0 2 0
6 0 3 0 0
