"""This package puts the explorer in a terminal.

`display` draws each frame as a picture, any `panels` or `graph`, and a `status` line. The picture
comes from `emoji_picture` at the closest zoom, from `dots` farther out, and from `themed` in any
theme but the classic one. `input` turns what the player does into commands.
"""
