"""The few lines that explain the table to someone in their first game."""

from games.engine.seat_view import SeatView
from games.presenters.players import Players


def first_game_tips(view: SeatView, players: Players) -> list[str]:
    rules = view.rules
    if rules.has_partners:
        partner = players.name(rules.partner_of(view.seat))
        sides, who = f"{partner} is your partner.", "you two"
    else:
        sides, who = "The highest bidder plays alone.", "you"
    jump = "Jump makes the higher bid beside it"
    return [
        sides,
        f"A bid promises {who} will score that much in meld and tricks, or lose it.",
        f"{jump}, to signal your meld." if rules.has_meld_bids else f"{jump}.",
    ]
