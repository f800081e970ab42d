"""What one seat may know. Pages and computer players get this and nothing more."""

from dataclasses import dataclass, fields

from games.engine.actions import Action
from games.engine.cards import Cards
from games.engine.deal import Deal
from games.engine.hand_state import HandState
from games.engine.legal_moves import legal_actions
from games.engine.public_state import Phase, PublicState

NOBODY = -1  # the seat of someone who is watching
_PUBLIC = tuple(field.name for field in fields(PublicState))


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


def view_from(hand: HandState, seat: int) -> SeatView:
    over = hand.phase == Phase.OVER
    in_on_the_pass = over or (seat != NOBODY and hand.allied(seat, hand.bidder))
    return SeatView(
        **{name: getattr(hand, name) for name in _PUBLIC},
        seat=seat,
        cards=() if seat == NOBODY else hand.held[seat],
        counts=tuple(map(len, hand.held)),
        buried=hand.buried if over or seat == hand.bidder else (),
        given=hand.given if in_on_the_pass else (),
        returned=hand.returned if in_on_the_pass else (),
        deal=hand.deal if over else None,
    )
