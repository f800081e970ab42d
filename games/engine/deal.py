"""A deal: who dealt, and where each card of the pack went."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.cards import Card, Cards, card_name, in_order
from games.engine.errors import Malformed
from games.engine.rules import Rules


@dataclass(frozen=True)
class Deal:
    dealer: int
    hands: tuple[Cards, ...]
    widow: Cards = ()
    stock: Cards = ()  # in the order that it is drawn, so the turned card is last


def deal_from(shuffled: Sequence[Card], dealer: int, rules: Rules) -> Deal:
    """Share out a pack that the caller has shuffled."""
    size = rules.hand_size
    hands = (in_order(shuffled[seat * size : (seat + 1) * size]) for seat in range(rules.seats))
    rest = tuple(shuffled[rules.seats * size :])
    return Deal(dealer, tuple(hands), in_order(rest[: rules.widow]), rest[rules.widow :])


def check_deal(deal: Deal, rules: Rules) -> None:
    """Raise Malformed unless the deal is the whole pack, evenly shared."""
    if not 0 <= deal.dealer < rules.seats:
        raise Malformed(f"The dealer must be a seat from 0 to {rules.seats - 1}.")
    if len(deal.hands) != rules.seats:
        raise Malformed(f"There must be {rules.seats} hands, not {len(deal.hands)}.")
    for seat, cards in enumerate(deal.hands):
        if len(cards) != rules.hand_size:
            raise Malformed(f"Seat {seat} must have {rules.hand_size} cards, not {len(cards)}.")
    if len(deal.widow) != rules.widow:
        raise Malformed(f"The widow must have {rules.widow} cards, not {len(deal.widow)}.")
    dealt = Counter(card for cards in (*deal.hands, deal.widow, deal.stock) for card in cards)
    for card in dealt - Counter(rules.pack):
        raise Malformed(
            f"The {card_name(card)} is dealt {dealt[card]} times; "
            f"the pack has {rules.pack.count(card)}."
        )
