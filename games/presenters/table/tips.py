"""The few lines that explain the table to someone in their first game."""

from games.engine.seat_view import SeatView
from games.presenters.players import Players


def first_game_tips(view: SeatView, players: Players) -> list[str]:
    rules = view.rules
    partner = players.name(rules.partner_of(view.seat))
    jump = "Jump bids the number beside it"
    return [
        f"{partner} is your partner." if rules.has_partners else "The highest bidder plays alone.",
        "A bid promises that much in meld and tricks. Fall short, and it comes off your score.",
        f"{jump}, to show your meld." if rules.has_meld_bids else f"{jump}.",
    ]
