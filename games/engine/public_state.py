"""What everyone at the table knows about a hand."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.engine import scoring
from games.engine.cards import Cards, Suit, of_suit
from games.engine.meld import Meld
from games.engine.result import Outcome, Result
from games.engine.rules import Rules
from games.engine.scoring import Contract, SideTotals
from games.engine.standing import Standing
from games.engine.tricks import Plays, Trick, playable


class Phase(StrEnum):
    BIDDING = "bidding"
    BURY = "bury"
    TRUMP = "trump"
    GIVE = "give"
    CONCESSION = "concession"
    PLAY = "play"
    OVER = "over"


class Call(NamedTuple):
    seat: int
    amount: int  # 0 is a pass


@dataclass(frozen=True, kw_only=True)
class PublicState:
    """Nothing here is secret: a seat's view copies every field."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]  # each side's, before this hand
    chips: tuple[int, ...] = ()  # each seat's, where the game is played for them
    hands_played: int = 0  # those that count toward a match
    phase: Phase = Phase.BIDDING
    turn: int  # once the hand is over, whoever moved or won last
    calls: tuple[Call, ...] = ()
    bid: int = 0
    bidder: int = -1  # who holds the bid, once there is one
    dealt_meld: Meld | None = None  # what the bidder showed before the widow was turned
    widow: Cards = ()  # empty until it is turned up
    trump: Suit = ""
    melds: tuple[Meld, ...]  # each seat's, as last shown
    conceded: tuple[int, ...] = ()  # the defenders who have offered to
    moon: bool = False  # whether the bidder has undertaken to win every trick
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()
    result: Result | None = None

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
    def next_dealer(self) -> int:
        """The deal moves on after every hand, except that a redeal is the same dealer's."""
        redealt = self.result and self.result.outcome == Outcome.REDEALT
        return self.dealer if redealt else self.rules.left_of(self.dealer)

    @property
    def plays(self) -> Plays:
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    @property
    def hands_left(self) -> int:
        """In a match of so many hands, with this one; 0 in a game to a target."""
        return max(1, self.rules.match_hands - self.hands_played) if self.rules.match_hands else 0

    @property
    def standing(self) -> Standing:
        """Before this hand, but for the kitty, which decides nothing."""
        return Standing(self.scores, self.chips, hands=self.hands_played)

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

    def meld_of(self, side: int) -> int:
        return sum(self.melds[seat].points for seat in self.rules.seats_of(side))

    def tricks_of(self, side: int) -> list[Trick]:
        return [trick for trick in self.tricks if self.rules.side(trick.winner) == side]

    def taken_by(self, side: int) -> int:
        return sum(trick.points for trick in self.tricks_of(side))

    @property
    def contract(self) -> Contract:
        return Contract(self.bidder, self.bid, self.trump, self.moon)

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
