"""The use cases, written in terms of ports. They do no I/O, and know no keys or escape codes.

`run_game` is the simple game. Everything else here is built around it.
"""
