"""The use cases, written in terms of ports. They do no I/O, and know of no terminal.

`run_game` is the simple game. Everything else here is built around it.
"""
