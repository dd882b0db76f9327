"""From the terminal's bytes to the explorer's commands.

`decoder` makes events of the bytes, `bindings` says what each key does, and `buttons` says what a
click on some text does. `controls` puts those together.
"""
