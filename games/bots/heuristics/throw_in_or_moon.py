"""What a careful bidder says before leading: throwing in, or shooting the moon."""

from itertools import chain

from games.bots.heuristics import game_score, hand_value
from games.engine import actions
from games.engine.actions import Action
from games.engine.card_tracking import known_cards
from games.engine.cards import STRENGTH, Card, of_suit, without
from games.engine.seat_view import SeatView


def declaration(view: SeatView) -> Action | None:
    legal = view.legal
    if actions.MOON in legal and _every_card_wins(view) and not game_score.moon_is_needless(view):
        return actions.MOON
    if actions.THROW_IN in legal and not game_score.loses_the_game(view, actions.THROW_IN):
        return actions.THROW_IN if _hopeless(view) else None
    return None


def _hopeless(view: SeatView) -> bool:
    rules = view.rules
    hoped = hand_value.tricks_expected(view.cards, view.trump, rules) + hand_value.long_shot(rules)
    return view.points_needed > min(hoped, rules.trick_total - rules.count(view.buried))


def _every_card_wins(view: SeatView) -> bool:
    """Whether the top trumps should draw all the others, leaving nothing that can be beaten."""
    known = known_cards(view)
    theirs = [of_suit(known.placed[seat].elements(), view.trump) for seat in _opponents(view)]
    unplaced = len(of_suit(known.unplaced.elements(), view.trump))
    side_cards = (card for card in view.cards if card[1] != view.trump)
    # Three hands share the unplaced trumps, so one seldom has more than two in three.
    longest = max(map(len, theirs)) + -(-2 * unplaced // 3)
    rounds = sum(_is_top(view, card) for card in of_suit(view.cards, view.trump))
    is_drawn = rounds >= longest and not moon_is_impossible(view)
    return is_drawn and all(_is_top(view, card) for card in side_cards)


def moon_is_impossible(view: SeatView) -> bool:
    """Whether an opponent has shown more trumps than there are cards left to draw their best."""
    known = known_cards(view)
    shown = [of_suit(known.placed[seat].elements(), view.trump) for seat in _opponents(view)]
    perhaps_ours = without(of_suit(view.rules.pack, view.trump), [*chain(*shown)])
    for theirs in filter(None, shown):
        best = max(map(STRENGTH.__getitem__, theirs))
        if sum(STRENGTH[card] >= best for card in perhaps_ours) < len(theirs):
            return True
    return False


def _opponents(view: SeatView) -> list[int]:
    return [seat for seat in range(view.rules.seats) if not view.allied(view.seat, seat)]


def _is_top(view: SeatView, card: Card) -> bool:
    others = of_suit(without(view.rules.pack, view.cards), card[1])
    return all(STRENGTH[other] <= STRENGTH[card] for other in others)
