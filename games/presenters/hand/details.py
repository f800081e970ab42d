"""A hand's deal, bidding, meld and tricks, as far as one view knows them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import pairwise

from games.engine.bid_signals import signal_of
from games.engine.cards import Cards
from games.engine.common_state import Phase
from games.engine.meld import Meld
from games.engine.playable_hand import View
from games.engine.rules import Rules
from games.engine.seat_view import SeatView
from games.engine.two_hand.seat_view import TwoHandView
from games.presenters import narration
from games.presenters.players import Players
from games.presenters.table.card_rows import arranged
from games.presenters.table.seats import PlayedCard, finished_trick


@dataclass(frozen=True)
class TakenTrick:
    plays: list[PlayedCard]
    winner: str
    points: str


@dataclass(frozen=True)
class HandDetails(ABC):
    view: View
    players: Players

    @property
    def hands(self) -> list[tuple[str, Cards]]:
        """Everyone's cards as dealt, once the hand is over."""
        if not (deal := self.view.deal):
            return []
        piles = [(self.players.name(s), arranged(deal.hands[s])) for s in self.players.seats]
        return piles + self.moved

    @property
    @abstractmethod
    def moved(self) -> list[tuple[str, Cards]]:
        """The cards that were dealt to no one, or changed hands, as far as the viewer knows."""

    @property
    def dealer(self) -> str:
        return self.players.name(self.view.dealer)

    @property
    def tricks(self) -> list[TakenTrick]:
        return [
            TakenTrick(
                finished_trick(self.view, self.players, n),
                self.players.name(winner),
                narration.points(self.view.rules.shown(points)),
            )
            for n, (_, winner, points) in enumerate(self.view.tricks)
        ]


@dataclass(frozen=True)
class TwoHandDetails(HandDetails):
    view: TwoHandView

    @property
    def moved(self) -> list[tuple[str, Cards]]:
        if not (deal := self.view.deal):
            return []
        half = len(deal.stock) // 2
        return [
            ("Turned up", deal.stock[-1:]),
            ("Stock, first half", deal.stock[:half]),
            ("Stock, second half", deal.stock[half:-1]),
        ]

    @property
    def melds(self) -> list[tuple[str, Meld]]:
        return [(self.players.name(seat), self.view.melds[seat]) for seat in self.players.seats]


@dataclass(frozen=True)
class BiddingDetails(HandDetails):
    view: SeatView

    @property
    def moved(self) -> list[tuple[str, Cards]]:
        view = self.view
        piles = {
            "Widow": view.deal.widow if view.deal else view.widow,
            "Buried": view.buried,
            "Passed to the bidder": view.given,
            "Passed back": view.returned,
        }
        return [(name, cards) for name, cards in piles.items() if cards]

    @property
    def bidder(self) -> str:
        return self.players.name(self.view.bidder)

    @property
    def callers(self) -> list[str]:
        return [self.players.name(seat) for seat in self._speaking_order]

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
            rounds[-1][column] = str(self.view.rules.shown(call.amount) or "Pass")
        return rounds

    @property
    def signals(self) -> list[tuple[str, str]]:
        """Each bid that carried a message, and the message."""
        said = ((call, signal_of(self.view, n)) for n, call in enumerate(self.view.calls))
        return [
            (f"{self.players.whose(call.seat)} {call.amount}", message)
            for call, signal in said
            if call.amount and (message := narration.message(signal))
        ]

    @property
    def melds(self) -> list[tuple[str, Meld]]:
        view = self.view
        if view.rules.only_bidder_melds:
            seats = [view.bidder] if view.dealt_meld else []
        else:
            is_shown = view.phase == Phase.PLAY or (view.result and not view.result.outcome.is_void)
            seats = sorted(self.players.seats, key=self._side_order) if is_shown else []
        return [(self.players.name(seat), as_shown(view.melds[seat], view.rules)) for seat in seats]

    @property
    def _speaking_order(self) -> list[int]:
        rules = self.view.rules
        return [rules.left_of(self.view.dealer, n + 1) for n in range(rules.seats)]

    def _side_order(self, seat: int) -> int:
        return self.players.sides.index(self.view.rules.side(seat))


def details_of(view: View, players: Players) -> HandDetails:
    if isinstance(view, TwoHandView):
        return TwoHandDetails(view, players)
    return BiddingDetails(view, players)


def as_shown(meld: Meld, rules: Rules) -> Meld:
    parts = tuple(replace(part, points=rules.shown(part.points)) for part in meld.combinations)
    return Meld(parts, rules.shown(meld.points), meld.cards)
