"""The rules, a family to a module, each with its parser.

`life_like` reads `B36/S23`, `isotropic` reads `B2-a/S12` and `B2/S34H`, and `map_rule` reads
`MAP...` and `W30`. Those make a `BitRule`. `generations`, `history`, `larger_than_life` and
`rule_files` allow more states or a longer range. `rulestring.parse_rule` reads any family.
"""
