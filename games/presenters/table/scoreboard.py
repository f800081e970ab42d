"""What is always in sight: the score, the contract and how the hand is going."""

from typing import NamedTuple

from games.engine.cards import Suit
from games.engine.public_state import Phase
from games.engine.seat_view import SeatView
from games.engine.standing import Standing
from games.presenters.players import Players


class SideScore(NamedTuple):
    name: str
    score: int
    chips: int | None
    meld: int
    taken: int


class Scoreboard(NamedTuple):
    goal: str
    sides: tuple[SideScore, ...]
    trump: Suit
    contract: str
    needs: str
    counts: tuple[
        tuple[str, int], ...
    ]  # a lone bidder's meld and tricks, and the defenders' tricks


def scoreboard(view: SeatView, players: Players, standing: Standing, hand: int) -> Scoreboard:
    rules = view.rules
    sides = [
        SideScore(
            name=players.side_name(side),
            score=rules.shown(standing.scores[side]),
            chips=standing.chips[side] if standing.chips else None,
            meld=rules.shown(view.meld_of(side)),
            taken=rules.shown(view.taken_by(side)),
        )
        for side in players.sides
    ]
    target, bid = rules.shown(rules.target), rules.shown(view.bid)
    return Scoreboard(
        goal=f"Game to {target}" if target else f"Hand {hand} of {rules.match_hands}",
        sides=tuple(sides),
        trump=view.trump,
        contract=f"{players.name(view.bidder)} bid {bid}" if bid else "No bid yet",
        needs=_needs(view),
        counts=tuple(_counts(view)) if rules.only_bidder_melds and view.trump else (),
    )


def _needs(view: SeatView) -> str:
    if not view.trump or view.phase in (Phase.GIVE, Phase.OVER):
        return ""
    rules, side = view.rules, view.rules.side(view.bidder)
    needs = "need" if view.seat == view.bidder else "needs"
    if view.moon:
        missed = len(view.tricks_of(side)) < len(view.tricks)
        return "missed the moon" if missed else f"{needs} every trick"
    wanted = max(view.bid - view.meld_of(side) - rules.count(view.buried), rules.least_tricks)
    if (short := rules.shown(wanted - view.taken_by(side))) > 0:
        counted = sum(trick.points for trick in view.tricks) + rules.count(view.buried)
        if short > rules.shown(rules.trick_total - counted):
            return "can’t make it"
        buried_unseen = rules.widow and not view.buried
        return f"{needs} up to {short}" if buried_unseen else f"{needs} {short}"
    saved = view.tricks_of(side) or not view.rules.meld_needs_a_trick
    return "made it" if saved else f"{needs} a trick"


def _counts(view: SeatView) -> list[tuple[str, int]]:
    taken = view.taken_by(view.bidder)
    counts = {
        "Meld": view.meld_of(view.bidder),
        "Tricks": taken + view.rules.count(view.buried),
        "Defenders": sum(trick.points for trick in view.tricks) - taken,
    }
    shown = [(label, view.rules.shown(points)) for label, points in counts.items()]
    return shown[:1] if view.phase == Phase.CONCESSION else shown
