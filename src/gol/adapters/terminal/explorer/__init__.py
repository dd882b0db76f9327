"""The explorer in a terminal.

`display` draws each frame as a picture, any `panels` or `graph`, and a `status_line`. The picture
comes from a `style`, and `window` lists those. `input` turns what the player does into commands.
"""
