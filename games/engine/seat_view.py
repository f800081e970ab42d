"""What one seat may know in a game with bidding. Pages and computer players get no more."""

from dataclasses import dataclass

from games.engine.actions import Action
from games.engine.cards import Cards
from games.engine.common_state import Phase
from games.engine.deal import Deal
from games.engine.legal_moves import legal_actions
from games.engine.public_state import PublicState


@dataclass(frozen=True, kw_only=True)
class SeatView(PublicState):
    seat: int
    cards: Cards
    counts: tuple[int, ...]  # how many cards each seat holds
    buried: Cards  # the bidder's own secret until the hand is over
    given: Cards  # passed to the bidder; the two partners' secret until the hand is over
    returned: Cards  # passed back, likewise
    deal: Deal | None  # everyone's cards, once the hand is over

    @property
    def on_turn(self) -> bool:
        return self.turn == self.seat and self.phase != Phase.OVER

    @property
    def legal(self) -> list[Action]:
        return legal_actions(self, self.cards) if self.on_turn else []

    @property
    def has_only_cards_to_play(self) -> bool:
        """Whether play is under way, with no throwing in, conceding or moon left to choose."""
        return self.phase == Phase.PLAY and all(move.verb == "play" for move in self.legal)

    @property
    def points_needed(self) -> int:
        """The trick points that the bidders still need. Unseen buried cards may make it less."""
        rules, side = self.rules, self.rules.side(self.bidder)
        wanted = max(self.bid - self.meld_of(side) - rules.count(self.buried), rules.least_tricks)
        return wanted - self.taken_by(side)

    @property
    def contract_made(self) -> bool | None:
        """Whether the bid is made or lost, however the rest is played; None if it is still open."""
        rules, won = self.rules, self.tricks_of(self.rules.side(self.bidder))
        if self.moon:
            return False if len(won) < len(self.tricks) else None
        counted = sum(trick.points for trick in self.tricks) + rules.count(self.buried)
        if self.points_needed > rules.trick_total - counted:
            return False
        is_meld_saved = won or not rules.meld_needs_a_trick
        return True if self.points_needed <= 0 and is_meld_saved else None
