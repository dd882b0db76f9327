"""This package holds the rules that gol runs, each family in one module with its own parser.

`life_like` reads `B36/S23`, `isotropic` reads `B2-a/S12` and `B2/S34H`, `map_rule` reads `MAP...`
and `wolfram` reads `W30`. Each returns a `rule.Rule`, which has two states.

`generations`, `history`, `larger_than_life` and `rule_files` each make a `state_rule.Rule`,
which has more states or a longer reach. `rulestring.parse_rule` reads the spelling of any family.
"""
