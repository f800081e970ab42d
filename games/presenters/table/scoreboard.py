"""What is always in sight: the score, the contract and how the hand is going."""

from typing import NamedTuple

from games.engine.cards import Suit
from games.engine.common_state import Phase
from games.engine.playable_hand import View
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
    contract: str = ""
    needs: str = ""
    # A lone bidder's meld and tricks, and the defenders' tricks.
    counts: tuple[tuple[str, int], ...] = ()


def scoreboard(view: View, players: Players, standing: Standing, hand: int) -> Scoreboard:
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
    target = rules.shown(rules.target)
    goal = f"Game to {target}" if target else f"Hand {hand} of {rules.match_hands}"
    return Scoreboard(goal, tuple(sides), view.trump)


def with_contract(board: Scoreboard, view: SeatView, players: Players) -> Scoreboard:
    bid = view.rules.shown(view.bid)
    return board._replace(
        contract=f"{players.name(view.bidder)} bid {bid}" if bid else "No bid yet",
        needs=_needs(view),
        counts=tuple(_counts(view)) if view.rules.only_bidder_melds and view.trump else (),
    )


def _needs(view: SeatView) -> str:
    if not view.trump or view.phase in (Phase.GIVE, Phase.OVER):
        return ""
    needs, made = "need" if view.seat == view.bidder else "needs", view.contract_made
    if view.moon:
        return "missed the moon" if made is False else f"{needs} every trick"
    if made is not None:
        return "made it" if made else "can’t make it"
    if (short := view.rules.shown(view.points_needed)) <= 0:
        return f"{needs} a trick"
    buried_unseen = view.rules.widow and not view.buried
    return f"{needs} up to {short}" if buried_unseen else f"{needs} {short}"


def _counts(view: SeatView) -> list[tuple[str, int]]:
    taken = view.taken_by(view.bidder)
    counts = {
        "Meld": view.meld_of(view.bidder),
        "Tricks": taken + view.rules.count(view.buried),
        "Defenders": sum(trick.points for trick in view.tricks) - taken,
    }
    shown = [(label, view.rules.shown(points)) for label, points in counts.items()]
    return shown[:1] if view.phase == Phase.CONCESSION else shown
