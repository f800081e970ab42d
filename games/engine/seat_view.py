"""What one seat may know. Pages and computer players get this and nothing more."""

from dataclasses import dataclass

from games.engine.actions import Action
from games.engine.cards import Cards
from games.engine.deal import Deal
from games.engine.legal_moves import legal_actions
from games.engine.public_state import Phase, PublicState

NOBODY = -1  # the seat of someone who is watching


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
