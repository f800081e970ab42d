"""What both players, and anyone watching, know about a two-handed hand."""

from dataclasses import dataclass

from games.engine.cards import Card, Cards
from games.engine.common_state import CommonState, Phase
from games.engine.tricks import playable
from games.engine.two_hand.melding import Pattern, Table, every_pattern


@dataclass(frozen=True, kw_only=True)
class TwoHandPublic(CommonState):
    """Nothing here is secret: a seat's view copies every field."""

    phase: Phase = Phase.PLAY
    stock_left: int  # the turned card included
    turned: Card  # the one under the stock, or that was there last
    tables: tuple[Table, ...] = ((), ())  # each seat's melded cards
    seen_in_hand: tuple[Cards, ...] = ((), ())  # seen to go into each hand, and still there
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

    @property
    def taken_by_the_dix(self) -> Card:
        """The turned card, if the last move was a dix that took it; otherwise ""."""
        is_shown = any(melded.card == self.dix for melded in self.tables[self.turn])
        is_traded = self.declared[-1:] == ("dix",) and not is_shown
        return self.seen_in_hand[self.turn][0] if is_traded else ""

    def pattern_of(self, cards: Cards) -> Pattern:
        """The meld that a legal move's cards make."""
        return next(each for each in every_pattern(self.trump, self.rules) if each.cards == cards)

    def playable(self, cards: Cards) -> Cards:
        """Those of these cards that the seat on turn may play."""
        return cards if self.stock_left else playable(cards, self.trick, self.trump, self.rules)
