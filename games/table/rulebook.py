"""The figures on the rules pages, all taken from a rules value so that they can't drift."""

from dataclasses import dataclass

from games.engine import scoring
from games.engine.cards import RANKS, Card, Cards
from games.engine.meld import patterns, roundhouse_points
from games.engine.rules import Rules, Values
from games.table import names

TRUMP = "H"  # in every example


@dataclass(frozen=True)
class Rulebook:
    rules: Rules

    @property
    def title(self) -> str:
        return names.GAMES[self.rules.preset].title

    @property
    def length(self) -> str:
        rules = self.rules
        return f"game to {rules.target}" if rules.target else f"{rules.match_hands} hands"

    @property
    def ranking(self) -> Cards:
        return tuple(rank + "S" for rank in RANKS if rank in self.rules.ranks)

    @property
    def worths(self) -> list[tuple[Card, int]]:
        return [(card, self.rules.worth[card]) for card in self.ranking]

    @property
    def melds(self) -> list[tuple[str, Cards, Values]]:
        listed: dict[str, tuple[str, Cards, Values]] = {}
        for name, cards, values in patterns(TRUMP, self.rules):
            if set(cards) <= set(self.rules.pack):
                listed.setdefault(name, (name, cards, values))
        return list(listed.values())

    @property
    def roundhouse(self) -> int:
        return roundhouse_points(self.rules)

    @property
    def roundhouse_and_run(self) -> int:
        return self.roundhouse + self.rules.run[0] - self.rules.royal_marriage[0]

    @property
    def usual_tricks(self) -> int:
        """What a fair bidding hand takes on its own, as a rule of thumb."""
        return self.rules.trick_total * 2 // 5

    @property
    def chip_values(self) -> list[tuple[int, int, int]]:
        """The first few bands of bids: lowest, highest and value."""
        rules = self.rules
        bands = range(rules.lowest_bid, rules.lowest_bid + 300, 50)
        return [(low, low + 50 - rules.bid_step, scoring.chip_value(low)) for low in bands]

    @property
    def kitty_pays_from(self) -> int:
        return scoring.KITTY_PAYS_FROM
