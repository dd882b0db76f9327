"""Larger than Life rules, and the HROT rules that extend them, which count cells up to 500 away."""
