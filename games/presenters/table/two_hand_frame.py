"""What a frame adds in the two-handed game: the stock, the melded cards and the melds on offer."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.engine import actions
from games.engine.cards import Card, Cards, Suit, in_order
from games.engine.meld import Combination
from games.engine.result import Result
from games.engine.two_hand import melding
from games.engine.two_hand.seat_view import TwoHandView
from games.presenters.hand import summary, two_hand_summary
from games.presenters.table import own_cards, scoreboard
from games.presenters.table.card_rows import CardOrder, arranged
from games.presenters.table.frame import Frame


class Offer(NamedTuple):
    action: str
    name: str
    points: int
    suit: Suit = ""  # where the name leaves it open


@dataclass(frozen=True, kw_only=True)
class TwoHandFrame(Frame):
    view: TwoHandView

    @property
    def is_opening(self) -> bool:
        return not self.view.tricks

    @property
    def scoreboard(self) -> scoreboard.Scoreboard:
        if self.view.result:
            return super().scoreboard
        if self.view.stock_left:
            left = self.view.tricks_with_a_stock - len(self.view.tricks)
            return super().scoreboard._replace(contract=_chances_to_meld(left))
        return super().scoreboard._replace(contract="No stock:", needs="follow suit")

    def own_rows(self, order: CardOrder) -> list[own_cards.Row]:
        return own_cards.two_hand_rows(self.view, live=self.live, order=order)

    def summary_of(self, result: Result) -> summary.Summary:
        return two_hand_summary.summary(self.view, result, self.players, self.standing)

    @property
    def room_for_rows(self) -> int:
        """Always the most, so that the felt keeps its size as cards are melded and drawn."""
        return own_cards.TWO_HAND_ROWS

    @property
    def hidden_in_stock(self) -> int:
        return max(self.view.stock_left - 1, 0)

    @property
    def melded(self) -> list[Cards]:
        """Each seat's melded cards, from the bottom of the screen."""
        tables = (self.view.tables[seat] for seat in self.players.seats)
        return [arranged(in_order(melded.card for melded in table)) for table in tables]

    @cached_property
    def offers(self) -> list[Offer]:
        view, legal = self.view, self.view.legal
        melds = [
            Offer(str(move), name.capitalize(), points, cards[0][1] if name == "marriage" else "")
            for name, _, cards, points in melding.every_pattern(view.trump, view.rules)
            if (move := actions.meld(cards)) in legal
        ]
        dix = Offer(str(actions.DIX), "Dix", view.rules.dix[0])
        return [dix, *melds] if actions.DIX in legal else melds

    @property
    def just_declared(self) -> Combination:
        return self.view.melds[self.view.turn].combinations[-1]

    @property
    def last_draw(self) -> list[tuple[str, Card]]:
        return [(self.players.name(seat), self.view.last_draw[seat]) for seat in self.players.seats]


def _chances_to_meld(tricks: int) -> str:
    if tricks > 1:
        return f"{tricks} more tricks to meld on"
    return "Last trick to meld on" if tricks else "Last chance to meld"
