"""What one seat may know in two-hand. The order of the stock is no part of it."""

from collections import Counter
from dataclasses import dataclass

from games.engine.actions import Action
from games.engine.cards import Card, Cards, in_order
from games.engine.common_state import Phase
from games.engine.deal import Deal
from games.engine.two_hand.legal_moves import legal_actions
from games.engine.two_hand.melding import Table
from games.engine.two_hand.public_state import TwoHandPublic


@dataclass(frozen=True, kw_only=True)
class TwoHandView(TwoHandPublic):
    seat: int
    cards: Cards  # melded or not
    counts: tuple[int, ...]  # how many cards each seat holds, melded or not
    drawn: Card  # the card that the seat has just taken into its hand, or ""
    deal: Deal | None  # everyone's cards and the stock, once the hand is over

    @property
    def on_turn(self) -> bool:
        return self.turn == self.seat and self.phase != Phase.OVER

    @property
    def legal(self) -> list[Action]:
        return legal_actions(self, self.cards) if self.on_turn else []

    @property
    def has_only_cards_to_play(self) -> bool:
        return self.phase == Phase.PLAY and not self.stock_left

    @property
    def table(self) -> Table:
        return self.tables[self.seat]

    @property
    def their_seen_cards(self) -> Cards:
        """The other player's melded cards, and those that were seen to go into their hand."""
        other = self.rules.left_of(self.seat)
        return in_order(
            (*self.seen_in_hand[other], *(melded.card for melded in self.tables[other]))
        )

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or in the other hand."""
        seen = [*self.cards, *self.their_seen_cards, *(play.card for play in self.plays)]
        seen += [self.turned] if self.stock_left else []
        return tuple((Counter(self.rules.pack) - Counter(seen)).elements())

    @property
    def their_last_cards(self) -> Cards:
        """All that the other player holds, once the stock is gone and counting cards tells."""
        return () if self.stock_left else in_order(self.their_seen_cards + self.unseen)
