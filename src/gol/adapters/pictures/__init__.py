"""The displays that write a run into a file: `gif_png`, `svg` and the web `page`.

`scene` plans a recording from its options and has the displays' base, and `layout` places the
pictures. `notebook` is the small picture of a `Pattern`.
"""
