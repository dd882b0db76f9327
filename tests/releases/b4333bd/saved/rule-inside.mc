[M2] (gol)
#R Ripple
#G 1
#N glider
#O Richard Guy
#C Five cells that walk at c/4 diagonal.
1 0 1 1 2
1 0 0 1 0
2 0 0 1 2
3 0 0 3 0
4 0 0 4 0
5 0 0 5 0
1 0 0 0 1
2 0 7 0 0
3 0 8 0 0
4 0 9 0 0
5 0 10 0 0
1 1 1 2 2
1 2 1 2 1
1 1 1 0 0
1 1 0 0 0
2 12 13 14 15
3 16 0 0 0
4 17 0 0 0
5 18 0 0 0
6 0 6 11 19
#C @RULE Ripple
#C @TABLE
#C n_states:3
#C neighborhood:vonNeumann
#C symmetries:rotate4
#C var a={0,1,2}
#C var b={a}
#C var c={a}
#C var d={a}
#C 0,1,a,b,c,1
#C 1,a,b,c,d,2
#C @COLORS
#C 1 255 200 0
#C @NAMES
#C 1 front
