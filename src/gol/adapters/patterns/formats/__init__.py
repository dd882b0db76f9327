"""A module for each file format, and the helpers that they share.

A reader takes a text and an empty `Document`. It returns the cells, and puts all else that the text
says, such as the rule and the name, into the document. A writer takes a pattern, and yields the
lines of its file without their line ends.
"""
