"""All that the site needs of a hand in play. A new kind of game is a class that provides this."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol, Self, TypeVar

from games.engine.actions import Action
from games.engine.deal import Deal
from games.engine.hand_state import HandState
from games.engine.result import Result
from games.engine.rules import Rules
from games.engine.seat_view import SeatView
from games.engine.standing import Standing
from games.engine.two_hand.hand_state import TwoHandState
from games.engine.two_hand.seat_view import TwoHandView

View = SeatView | TwoHandView


class PlayableHand(Protocol):
    """It is immutable: `apply` returns a new one."""

    @property
    def rules(self) -> Rules: ...

    @property
    def deal(self) -> Deal:
        """It holds everyone's cards."""

    @property
    def turn(self) -> int: ...

    @property
    def legal(self) -> list[Action]: ...

    @property
    def actions(self) -> Sequence[Action]:
        """Those made so far."""

    @property
    def result(self) -> Result | None:
        """None until the hand is over."""

    def apply(self, action: Action) -> Self:
        """Make a move for the seat on turn, or raise Illegal with the reason."""

    def view(self, seat: int) -> View:
        """What one seat may know; for NOBODY, what a watcher may."""

    def as_dealt(self) -> Self:
        """The same hand before its first move."""


H = TypeVar("H", bound=PlayableHand)


def begin_hand(rules: Rules, deal: Deal, standing: Standing | None = None) -> PlayableHand:
    """The one place that picks the class for a game's hands."""
    return (HandState if rules.has_bidding else TwoHandState).begin(rules, deal, standing)


def states(hand: H, actions: Iterable[Action]) -> Iterator[H]:
    """Yield the hand, and then the hand after each of the actions."""
    yield hand
    for action in actions:
        hand = hand.apply(action)
        yield hand
