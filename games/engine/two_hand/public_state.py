"""What both players, and anyone watching, know about a two-handed hand."""

from dataclasses import dataclass

from games.engine.cards import Card, Cards
from games.engine.common_state import CommonState, Phase
from games.engine.tricks import playable
from games.engine.two_hand.melding import Table


@dataclass(frozen=True, kw_only=True)
class TwoHandPublic(CommonState):
    """Nothing here is secret: a seat's view copies every field."""

    phase: Phase = Phase.PLAY
    stock_left: int  # the turned card included
    turned: Card  # the one under the stock, or that was there last
    tables: tuple[Table, ...] = ((), ())  # each seat's melded cards
    shown: tuple[Cards, ...] = ((), ())  # cards that were seen to go into each hand, and are there
    last_draw: Cards = ()  # by seat: the two cards that ended the stock, which both are shown
    declared: tuple[str, ...] = ()  # "meld" and "dix", as the last trick's winner has made them

    @property
    def tricks_with_a_stock(self) -> int:
        return self.rules.stock // 2

    @property
    def is_trick_just_taken(self) -> bool:
        if self.phase == Phase.MELD:
            return not self.declared
        return len(self.tricks) > self.tricks_with_a_stock and not self.trick

    @property
    def is_stock_just_gone(self) -> bool:
        is_next = len(self.tricks) == self.tricks_with_a_stock and not self.trick
        return is_next and not self.stock_left

    @property
    def dix(self) -> Card:
        return "9" + self.trump

    def playable(self, cards: Cards) -> Cards:
        """Those of these cards that the seat on turn may play."""
        return cards if self.stock_left else playable(cards, self.trick, self.trump, self.rules)
