"""Larger than Life rules, and the HROT rules that extend them, count cells up to 500 away.

neighborhoods   says which cells count, and by how much,
rule            defines what a cell becomes, and
spelling        reads the three notations and writes Golly's.
"""
