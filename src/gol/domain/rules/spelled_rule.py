"""Base of the rules with more states that a spelling defines, such as `/2/3` or LifeHistory."""

from collections.abc import Mapping

from attrs import field, frozen

from gol.domain.rules.rule import Rgb, Rule


@frozen
class SpelledRule(Rule):
    given_colours: Mapping[int, Rgb] = field(factory=dict, eq=False, repr=False, kw_only=True)
    """The colours from a rule file of the same name that has no table or tree."""

    @property
    def colours(self) -> Mapping[int, Rgb]:
        return self.given_colours

    @property
    def has_dying_states(self) -> bool:
        """False once the states have colours of their own, so that they are drawn in those."""
        return not self.given_colours
