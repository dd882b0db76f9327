"""This package turns the terminal's bytes into the explorer's commands.

`decoder` makes events of the bytes, `bindings` says what each key does, and `buttons` says what a
click on some text does. `controls` puts those together.
"""
