"""Normal in two-hand: keeps cards that may meld, saves its trumps and takes tens."""

from games.bots.heuristics import two_hand
from games.engine import actions
from games.engine.actions import Action
from games.engine.common_state import Phase
from games.engine.two_hand.seat_view import TwoHandView


def choose(view: TwoHandView) -> Action:
    if view.phase == Phase.PLAY:
        return actions.play(two_hand.best_card(view))
    if actions.DIX in view.legal:  # first, since the card that it takes may meld
        return actions.DIX
    meld = None if "meld" in view.declared else two_hand.best_meld(view)
    return actions.meld(meld.cards) if meld else actions.DRAW
