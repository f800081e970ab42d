"""What a careful bidder says before leading: throwing in, or shooting the moon."""

from games.bots.heuristics import hand_value
from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import STRENGTH, Card, of_suit, without
from games.engine.seat_view import SeatView


def declaration(view: SeatView) -> Action | None:
    legal = view.legal
    if actions.MOON in legal and _every_card_wins(view):
        return actions.MOON
    return actions.THROW_IN if actions.THROW_IN in legal and _hopeless(view) else None


def _hopeless(view: SeatView) -> bool:
    rules = view.rules
    needed = max(view.bid - view.meld_of(rules.side(view.seat)), rules.least_tricks)
    hoped = hand_value.tricks_expected(view.cards, view.trump, rules) + hand_value.long_shot(rules)
    return needed > min(hoped, rules.trick_total)


def _every_card_wins(view: SeatView) -> bool:
    """Whether the top trumps should draw all the others, leaving nothing that can be beaten."""
    others = without(view.rules.pack, view.cards)

    def is_top(card: Card) -> bool:
        return all(STRENGTH[other] <= STRENGTH[card] for other in of_suit(others, card[1]))

    rounds = sum(map(is_top, of_suit(view.cards, view.trump)))
    side_cards = (card for card in view.cards if card[1] != view.trump)
    # Three hands share the missing trumps, so one seldom has more than two in three.
    return 3 * rounds >= 2 * len(of_suit(others, view.trump)) and all(map(is_top, side_cards))
