"""The end of a two-handed hand, with the sum written out."""

from games.engine.result import Result
from games.engine.standing import Standing
from games.engine.two_hand.seat_view import TwoHandView
from games.presenters.hand.summary import Column, Summary
from games.presenters.players import Players


def summary(view: TwoHandView, result: Result, players: Players, after: Standing) -> Summary:
    columns = [
        Column(
            name=players.name(seat),
            meld=view.meld_of(seat),
            taken=view.taken_by(seat),
            points=result.points[seat],
            score=after.scores[seat],
        )
        for seat in players.seats
    ]
    better, other = sorted(columns, key=lambda column: -column.points)
    working = (
        f"{better.meld} meld + {better.taken} in tricks = {better.points}, against {other.points}."
    )
    return Summary(headline(result, players), working, _notes(view, after), columns)


def headline(result: Result, players: Players) -> str:
    if not (lead := result.margin(0)):
        return "An even hand"
    return f"{players.name(0 if lead > 0 else 1)} took the hand by {abs(lead)}"


def _notes(view: TwoHandView, after: Standing) -> list[str]:
    target = view.rules.target
    if not target or min(after.scores) < target:
        return []
    if view.winners:
        return [f"Both reached {target}, so the higher score wins."]
    return ["The scores are level, so the game goes on."]
