"""These displays write a run into a file: `gif`, `png`, `svg`, and the web `page`.

`planning` turns a recording's options into a `Scene`, which tells a display what is coming.
`painter` gives the cells their colours, `layout` places the pictures, and `raster` draws them with
Pillow. `notebook` is the small picture of a `Pattern`.
"""
