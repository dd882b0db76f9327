"""The command line, which reads what was typed and calls the composition root's services.

Start at `main`, which runs one of the `commands`. `services` says what they get from the root.
`options`, `source`, `output` and `theme_options` declare the options that they share, and `values`
parses those. `streams`, `progress`, `reports` and `failures` are how they speak.
"""
