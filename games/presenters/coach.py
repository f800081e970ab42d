"""Hints and reviews, as their pages show them."""

from collections import Counter
from dataclasses import dataclass

from games.coach import hints
from games.coach.bid_advice import BidAdvice
from games.coach.explain_move import why
from games.coach.review import Verdict
from games.engine.actions import PASS, Action, parse_action
from games.engine.cards import Cards, Suit
from games.engine.common_state import Phase
from games.engine.playable_hand import View
from games.engine.rules import Rules
from games.models import Hand, Review
from games.presenters.chart import Chart, histogram
from games.presenters.hand.replay import in_words

PRAISES_SHOWN = 2
_MOMENTS = {
    Phase.BIDDING: "The bidding",
    Phase.BURY: "Burying",
    Phase.TRUMP: "Naming trump",
    Phase.GIVE: "Passing cards",
    Phase.CONCESSION: "Whether to concede",
}


@dataclass(frozen=True)
class Move:
    action: str
    words: str
    cards: Cards

    @classmethod
    def of(cls, action: Action, view: View) -> "Move":
        return cls(str(action), in_words(action, view.rules), action.cards)


@dataclass(frozen=True)
class SuitChart:
    suit: Suit
    meld: int
    chance: int
    chart: Chart


@dataclass(frozen=True)
class ReviewedMove:
    view: View
    verdict: Verdict
    names: list[str]

    @property
    def moment(self) -> str:
        if self.view.phase == Phase.MELD:
            return f"After trick {len(self.view.tricks)}"
        return _MOMENTS.get(self.view.phase, f"Trick {len(self.view.tricks) + 1}")

    @property
    def played(self) -> Move:
        return Move.of(parse_action(self.verdict.played), self.view)

    @property
    def best(self) -> Move:
        return Move.of(parse_action(self.verdict.best), self.view)

    @property
    def reason(self) -> str:
        return why(self.view, parse_action(self.verdict.best), self.names)

    @property
    def stake(self) -> str:
        return amount(self.verdict.cost or self.verdict.gain, self.view.rules)


def amount(value: float, rules: Rules) -> str:
    if rules.is_for_chips:
        return f"{value:.1f} chips"
    points = value / 10 if rules.drop_last_zero else value
    return f"{points:.{0 if points >= 10 else 1}f} points"


@dataclass(frozen=True)
class Report:
    decisions: int
    sound: int
    mistakes: list[ReviewedMove]
    praises: list[ReviewedMove]


def report(hand: Hand, review: Review) -> Report:
    names = [seat.name for seat in hand.game.seating]
    verdicts = (Verdict(**stored) for stored in review.verdicts)
    found = [ReviewedMove(hand.replay(v.index).view(review.seat), v, names) for v in verdicts]
    mistakes = sorted((n for n in found if n.verdict.flagged), key=lambda n: -n.verdict.cost)
    praises = sorted((n for n in found if n.verdict.gain), key=lambda n: -n.verdict.gain)
    return Report(len(found), len(found) - len(mistakes), mistakes, praises[:PRAISES_SHOWN])


def call_worths(view: View, advice: BidAdvice) -> list[tuple[str, str]]:
    """The bid and the pass, each with its worth in words."""
    found = []
    for call, worth in ((advice.bid, advice.bid_worth), (PASS, advice.pass_worth)):
        if view.rules.is_for_chips:
            words = f"{'wins' if worth > 0 else 'loses'} {abs(worth):.1f} chips"
        else:
            words = f"{view.rules.shown(abs(int(worth)))} {'ahead' if worth > 0 else 'behind'}"
        found.append((in_words(call, view.rules), words if worth else "even"))
    return found


def suit_charts(view: View, hint: hints.Hint) -> list[SuitChart]:
    shown, forecasts = view.rules.shown, hint.forecasts
    bid = shown(hint.bid)
    # A rare huge meld would squeeze every other bar into a corner.
    reached = sorted(shown(total) for each in forecasts for total in each.totals.elements())
    low, high = (reached[len(reached) // 50], reached[-len(reached) // 50]) if reached else (0, 0)
    found = []
    for each in forecasts:
        totals = Counter(min(max(shown(total), low), high) for total in each.totals.elements())
        chart = histogram(totals, mark=bid, span=(low, high))
        found.append(SuitChart(each.suit, shown(each.meld), each.chance, chart))
    return found
