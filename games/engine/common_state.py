"""What everyone at the table knows about a hand, in any kind of game."""

from dataclasses import dataclass
from enum import StrEnum

from games.engine.cards import Suit
from games.engine.meld import Meld
from games.engine.result import Outcome, Result
from games.engine.rules import Rules
from games.engine.scoring import Contract
from games.engine.standing import Standing
from games.engine.tricks import Plays, Trick

NOBODY = -1  # the seat of someone who is watching


class Phase(StrEnum):
    BIDDING = "bidding"
    BURY = "bury"
    TRUMP = "trump"
    GIVE = "give"
    CONCESSION = "concession"
    PLAY = "play"
    MELD = "meld"  # in two-hand, between a trick and the draw
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class CommonState:
    """Nothing here is secret: a seat's view copies every field."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]  # each side's, before this hand
    chips: tuple[int, ...] = ()  # each seat's, where the game is played for them
    hands_played: int = 0  # those that count toward a match
    phase: Phase
    turn: int  # once the hand is over, whoever moved or won last
    trump: Suit = ""
    melds: tuple[Meld, ...]  # each seat's, as last shown
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()
    result: Result | None = None

    @property
    def next_dealer(self) -> int:
        """The deal moves on after every hand, except that a redeal is the same dealer's."""
        redealt = self.result and self.result.outcome == Outcome.REDEALT
        return self.dealer if redealt else self.rules.left_of(self.dealer)

    @property
    def plays(self) -> Plays:
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    @property
    def is_trick_just_taken(self) -> bool:
        """Whether the last move finished a trick."""
        return bool(self.tricks) and not self.trick

    @property
    def standing(self) -> Standing:
        """Before this hand, but for the kitty, which decides nothing."""
        return Standing(self.scores, self.chips, hands=self.hands_played)

    @property
    def final_contract(self) -> Contract | None:
        """The contract of a finished hand, if it had one."""
        return None

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides that have won the game with this hand; none if it, or the game, goes on."""
        if not self.result:
            return ()
        bidder = contract.bidder if (contract := self.final_contract) else None
        return self.standing.after(self.result).winners(self.rules, bidder, self.result.outcome)

    def meld_of(self, side: int) -> int:
        return sum(self.melds[seat].points for seat in self.rules.seats_of(side))

    def tricks_of(self, side: int) -> list[Trick]:
        return [trick for trick in self.tricks if self.rules.side(trick.winner) == side]

    def taken_by(self, side: int) -> int:
        return sum(trick.points for trick in self.tricks_of(side))
