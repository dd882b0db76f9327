"""Cells under a rule: the `Universe` that every engine provides, and the `Pattern` around it."""
