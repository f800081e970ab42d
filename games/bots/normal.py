"""Normal: counts its meld, counts the cards and plays like a careful partner."""

from games.bots import bidding, card_play
from games.engine import actions
from games.engine.actions import Action
from games.engine.state import Phase
from games.engine.view import SeatView


def choose(view: SeatView) -> Action:
    match view.phase:
        case Phase.BIDDING:
            return bidding.call(view)
        case Phase.TRUMP:
            return actions.name_trump(bidding.best_suit(view.cards, view.rules))
        case _:
            return actions.play(card_play.best_card(view))
