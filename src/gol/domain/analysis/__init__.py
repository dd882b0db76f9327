"""Saying what a pattern is. `identify` is the way in for one pattern, and `settle` for a search.

Both rest on `take_census`, which needs the period of the population. `census_within` finds that
period first, and `quick_census` remembers the answer for each cluster's shape.
"""
