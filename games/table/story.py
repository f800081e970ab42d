"""A hand told part by part, as far as one view knows it. For sheets, pages and the admin."""

from dataclasses import dataclass
from itertools import pairwise

from games.engine.cards import Cards
from games.engine.meld import Meld
from games.engine.view import SeatView
from games.table.company import Company
from games.table.holding import arranged
from games.table.seats import Played, finished_trick


@dataclass(frozen=True)
class TakenTrick:
    plays: list[Played]
    winner: str
    points: int


@dataclass(frozen=True)
class Story:
    view: SeatView
    company: Company

    @property
    def hands(self) -> list[tuple[str, Cards]]:
        """Everyone's cards as dealt, once the hand is over."""
        if not (deal := self.view.deal):
            return []
        piles = [(self.company.name(s), arranged(deal.hands[s])) for s in self.company.seats]
        extras = [("Widow", deal.widow), ("Buried", self.view.buried)]
        return piles + [(name, cards) for name, cards in extras if cards]

    @property
    def dealer(self) -> str:
        return self.company.name(self.view.dealer)

    @property
    def bidder(self) -> str:
        return self.company.name(self.view.bidder)

    @property
    def callers(self) -> list[str]:
        return [self.company.name(seat) for seat in self._speaking_order]

    @property
    def rounds(self) -> list[list[str]]:
        """The bidding as a grid, with a column for each of the callers."""
        order = self._speaking_order
        columns = [order.index(call.seat) for call in self.view.calls]
        rounds: list[list[str]] = []
        steps = pairwise([len(order), *columns])
        for call, (previous, column) in zip(self.view.calls, steps, strict=True):
            if column <= previous:
                rounds.append([""] * len(order))
            rounds[-1][column] = str(call.amount or "Pass")
        return rounds

    @property
    def melds(self) -> list[tuple[str, Meld]]:
        view = self.view
        if view.rules.only_bidder_melds:
            seats = [view.bidder] if view.dealt_meld else []
        else:
            seats = sorted(self.company.seats, key=self._side_order) if view.trump else []
        return [(self.company.name(seat), view.melds[seat]) for seat in seats]

    @property
    def tricks(self) -> list[TakenTrick]:
        return [
            TakenTrick(
                finished_trick(self.view, self.company, n), self.company.name(winner), points
            )
            for n, (_, winner, points) in enumerate(self.view.tricks)
        ]

    @property
    def _speaking_order(self) -> list[int]:
        rules = self.view.rules
        return [rules.left_of(self.view.dealer, n + 1) for n in range(rules.seats)]

    def _side_order(self, seat: int) -> int:
        return self.company.sides.index(self.view.rules.side(seat))
