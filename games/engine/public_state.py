"""What everyone at the table knows about a hand, in the games with bidding."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine import scoring
from games.engine.cards import Cards, of_suit
from games.engine.common_state import CommonState, Phase
from games.engine.meld import Meld
from games.engine.result import Outcome, Result
from games.engine.scoring import Contract, SideTotals
from games.engine.tricks import playable


class Call(NamedTuple):
    seat: int
    amount: int  # 0 is a pass


@dataclass(frozen=True, kw_only=True)
class PublicState(CommonState):
    """Nothing here is secret: a seat's view copies every field."""

    phase: Phase = Phase.BIDDING
    calls: tuple[Call, ...] = ()
    bid: int = 0
    bidder: int = -1  # who holds the bid, once there is one
    dealt_meld: Meld | None = None  # what the bidder showed before the widow was turned
    widow: Cards = ()  # empty until it is turned up
    conceded: tuple[int, ...] = ()  # the defenders who have offered to
    moon: bool = False  # whether the bidder has undertaken to win every trick

    @property
    def passed(self) -> set[int]:
        return {call.seat for call in self.calls if not call.amount}

    @property
    def lowest_bid(self) -> int:
        return self.rules.bid_after(self.bid)

    @property
    def dealer_stuck(self) -> bool:
        """Whether everyone else passed, leaving the dealer no choice but the lowest bid."""
        others = self.calls[: self.rules.seats - 1]
        all_passed = len(others) == self.rules.seats - 1 and not any(c.amount for c in others)
        return self.rules.dealer_is_stuck and all_passed

    @property
    def in_reach(self) -> bool:
        """Whether the bidders' meld and every trick would make the bid."""
        return self.meld_of(self.rules.side(self.bidder)) + self.rules.trick_total >= self.bid

    @property
    def hands_left(self) -> int:
        """In a match of so many hands, with this one; 0 in a game to a target."""
        return max(1, self.rules.match_hands - self.hands_played) if self.rules.match_hands else 0

    def playable(self, cards: Cards) -> Cards:
        """Those of these cards that the seat on turn may play."""
        if self.rules.lead_trump and not self.tricks and not self.trick:
            return of_suit(cards, self.trump) or cards
        return playable(cards, self.trick, self.trump, self.rules)

    def winners_after(self, result: Result, bidder: int) -> tuple[int, ...]:
        """The sides that would have won the game, were this the hand's result."""
        return self.standing.after(result).winners(self.rules, bidder, result.outcome)

    def allied(self, seat: int, other: int) -> bool:
        """Whether two seats play together in this hand: both for the bid, or both against it."""
        if self.rules.defenders_are_rivals:
            return seat == other
        side = self.rules.side
        return (side(seat) == side(self.bidder)) == (side(other) == side(self.bidder))

    @property
    def contract(self) -> Contract:
        return Contract(self.bidder, self.bid, self.trump, self.moon)

    @property
    def final_contract(self) -> Contract | None:
        return self.contract if self.result and not self.result.outcome.is_void else None

    @property
    def totals(self) -> list[SideTotals]:
        return [self.totals_of(side) for side in range(self.rules.sides)]

    def totals_of(self, side: int) -> SideTotals:
        return SideTotals(self.meld_of(side), self.taken_by(side), bool(self.tricks_of(side)))

    def meld_counted_by(self, side: int) -> int:
        return scoring.meld_counted(self.rules, self.totals_of(side))

    def meld_kept_by(self, side: int) -> int:
        """The meld that a side scores, given how the hand ended."""
        outcome, is_bidders = (
            self.result and self.result.outcome,
            side == self.rules.side(self.bidder),
        )
        if outcome in (Outcome.THROWN_IN, Outcome.SET_UNPLAYED):
            return 0 if is_bidders else self.meld_counted_by(side)
        if outcome == Outcome.MOON_MISSED and is_bidders:
            return 0
        return scoring.meld_saved(self.rules, self.totals_of(side))

    def tricks_kept_by(self, side: int) -> int:
        return scoring.tricks_saved(self.rules, self.totals_of(side))
