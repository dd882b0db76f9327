"""The rules that gol runs, each family with its spelling. `rulestring` reads them all."""
