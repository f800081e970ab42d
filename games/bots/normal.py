"""Normal: counts its meld, counts the cards and plays like a careful partner."""

from games.bots.heuristics import bidding, burying, card_play, hand_value, passing, throw_in_or_moon
from games.engine import actions
from games.engine.actions import Action
from games.engine.public_state import Phase
from games.engine.seat_view import SeatView

NO_DEFENCE = 20  # a bidder who needs no more than this from the tricks can't be stopped


def choose(view: SeatView) -> Action:
    rules = view.rules
    match view.phase:
        case Phase.BIDDING:
            return bidding.call(view)
        case Phase.BURY:
            burial = burying.best_burial(view.cards, rules)
            hopeless = burial.worth + hand_value.long_shot(rules) < view.bid
            if hopeless and actions.CONCEDE in view.legal:
                return actions.CONCEDE
            return actions.bury(burial.cards)
        case Phase.TRUMP:
            return actions.name_trump(hand_value.best_trump(view.cards, rules))
        case Phase.GIVE:
            return actions.give(passing.choices(view)[0])
        case Phase.CONCESSION:
            # Playing on costs a defender no more chips than conceding does.
            needed = view.bid - view.melds[view.bidder].points
            return actions.CONCEDE if needed <= NO_DEFENCE else actions.CONTINUE
        case _:
            return throw_in_or_moon.declaration(view) or actions.play(card_play.best_card(view))
