"""A Windows console as a `Screen`, so that all else can stay the same.

`console` says what is needed of a console, and `kernel32` gets that from Windows. `records` turns
the console's input into what a terminal would send, and `screen` puts those together. Only
`kernel32` needs Windows to run.
"""
