"""A game's rules, fitted to however many sides are at the table."""

from dataclasses import dataclass
from math import gcd

from games.engine.options import options_for
from games.engine.rules import MELD_ROWS, Rules


@dataclass(frozen=True, kw_only=True)
class PadRules(Rules):
    """A pad knows only sides, so each is one of the engine's seats."""

    usual: Rules  # the game as it is played online
    own_trick_total: int
    players: int

    @classmethod
    def of(cls, usual: Rules, sides: int, players: int = 0, trick_total: int = 0) -> "PadRules":
        fields = usual.as_stored() | {"seats": sides, "sides": sides}
        total = trick_total or usual.trick_total
        return cls(**fields, usual=usual, own_trick_total=total, players=players)

    @property
    def trick_total(self) -> int:
        return self.own_trick_total

    @property
    def has_usual_hands(self) -> bool:
        """If not, the pad can't know the pack or how many cards a side holds."""
        usual = self.usual
        is_same_table = self.sides == usual.sides and self.players <= usual.seats
        return is_same_table and self.trick_total == usual.trick_total

    @property
    def trick_step(self) -> int:
        return gcd(*self.card_points, self.last_trick, self.trick_total)

    @property
    def meld_step(self) -> int:
        return gcd(*(value for row in MELD_ROWS for value in getattr(self, row))) or 1

    @property
    def offers_the_moon(self) -> bool:
        """Even if the rules were left as usual: a table may not think of it until it happens."""
        return "shooting_the_moon" in options_for(self.preset)

    def in_full(self, shown: int) -> int:
        """The opposite of `shown`."""
        return shown * 10 if self.drop_last_zero else shown
