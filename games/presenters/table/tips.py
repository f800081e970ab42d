"""The few lines that explain the table to someone in their first game."""

from games.engine.playable_hand import View
from games.presenters.players import Players


def first_game_tips(view: View, players: Players) -> list[str]:
    rules = view.rules
    if not rules.has_bidding:
        return ["Play any card while the stock lasts.", "Win a trick, and you may meld."]
    partner = players.name(rules.partner_of(view.seat))
    jump = "Jump bids the number beside it"
    short = "the others score it" if rules.sets_score_for_opponents else "it comes off your score"
    alone = "Each plays alone." if rules.defenders_are_rivals else "The highest bidder plays alone."
    return [
        f"{partner} is your partner." if rules.has_partners else alone,
        f"A bid promises that much in meld and tricks. Fall short, and {short}.",
        f"{jump}, to show your meld." if rules.has_meld_bids else f"{jump}.",
    ]
