"""Opening patterns by file or name (`load`), and writing them to files (`save`).

`load` finds a file, an entry of the `catalog` or a file on the `search_path`. `read` passes a text
through `tidy`, unless it is clean, and then to one of the `formats`. `find_rule` looks for the rule
that it names in the `rule_places`.
"""
