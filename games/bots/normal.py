"""Normal: counts its meld, counts the cards and plays like a careful partner."""

from games.bots.heuristics import (
    bidding,
    burying,
    card_play,
    game_score,
    hand_value,
    passing,
    throw_in_or_moon,
)
from games.bots.heuristics.trump_for_chips import choose_trump
from games.engine import actions
from games.engine.actions import Action
from games.engine.common_state import Phase
from games.engine.seat_view import SeatView

NO_DEFENCE = 20  # a bidder who needs no more than this from the tricks can't be stopped


def choose(view: SeatView) -> Action:
    rules = view.rules
    match view.phase:
        case Phase.BIDDING:
            return bidding.call(view)
        case Phase.BURY:
            burial = burying.best_burial(view.cards, choose_trump(view, view.cards), rules)
            hopeless = burial.worth + hand_value.long_shot(rules) < view.bid
            return (
                actions.CONCEDE if hopeless and _may_concede(view) else actions.bury(burial.cards)
            )
        case Phase.TRUMP:
            return actions.name_trump(choose_trump(view, view.cards, view.buried))
        case Phase.GIVE:
            return actions.give(passing.choices(view)[0])
        case Phase.CONCESSION:
            # Playing on costs a defender no more chips than conceding does.
            needed = view.bid - view.melds[view.bidder].points
            return (
                actions.CONCEDE if needed <= NO_DEFENCE and _may_concede(view) else actions.CONTINUE
            )
        case _:
            return throw_in_or_moon.declaration(view) or actions.play(card_play.best_card(view))


def _may_concede(view: SeatView) -> bool:
    return actions.CONCEDE in view.legal and not game_score.loses_the_game(view, actions.CONCEDE)
