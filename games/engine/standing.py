"""How a game stands between hands."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from operator import add
from typing import Any

from games.engine import scoring
from games.engine.result import Outcome, Result
from games.engine.rules import Rules


@dataclass(frozen=True)
class Standing:
    scores: tuple[int, ...]
    chips: tuple[int, ...] = ()
    kitty: int = 0
    hands: int = 0  # those that count toward a match: not those passed out or redealt

    @classmethod
    def opening(cls, rules: Rules) -> "Standing":
        chips = rules.starting_chips
        return cls((0,) * rules.sides, (chips,) * rules.seats if chips else (), chips)

    def after(self, result: Result) -> "Standing":
        return Standing(
            scores=tuple(map(add, self.scores, result.points)),
            chips=tuple(map(add, self.chips, result.chips)),
            kitty=self.kitty + result.kitty,
            hands=self.hands + (not result.outcome.is_void),
        )

    def winners(self, rules: Rules, bidder: int | None, outcome: Outcome) -> tuple[int, ...]:
        """Return the sides that have won, now that a hand is counted; none if play goes on."""
        if outcome.is_void:
            return ()
        if rules.bidder_out and bidder is not None:
            bidders = rules.side(bidder)
            return (bidders,) if outcome.bidder_won and self.scores[bidders] >= rules.target else ()
        if rules.target:
            return scoring.target_winners(rules, self.scores, bidder)
        return scoring.match_winners(rules, self.scores, self.chips, self.hands)

    def as_stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Standing":
        return cls(
            tuple(stored["scores"]), tuple(stored["chips"]), stored["kitty"], stored["hands"]
        )
