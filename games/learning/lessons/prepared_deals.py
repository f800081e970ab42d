"""A lesson's `deal`: a few chosen cards in each hand, or a whole pack."""

import random
from dataclasses import replace
from typing import Any

from games.bots.names import around_a_person
from games.engine.cards import Cards, in_order, without
from games.engine.common_state import NOBODY, Phase
from games.engine.deal import Deal
from games.engine.errors import Malformed, quoted
from games.engine.hand_state import HandState
from games.engine.playable_hand import PlayableHand, begin_hand
from games.engine.rules import Rules
from games.engine.typed_cards import check_in_pack, parse_cards, read_suit
from games.learning.lessons.lesson import LEARNER

PILES = ("widow", "stock")
SETTINGS = ("dealer", "leader", "trump")


def prepared(given: dict[str, Any], rules: Rules) -> PlayableHand:
    """With a `leader`, the hand starts at the first trick, with no bid and no meld."""
    names = around_a_person(rules.seats)
    for key in given.keys() - {*names, *PILES, *SETTINGS}:
        raise Malformed(f"A deal has no {quoted(key)}.")
    *hands, widow, stock = (parse_cards(given.get(key, "")) for key in (*names, *PILES))
    named = tuple(card for pile in (*hands, widow, stock) for card in pile)
    check_in_pack(named, rules)
    if not 0 < max(map(len, hands)) == len(hands[LEARNER]) <= rules.hand_size:
        raise Malformed(
            f"No hand may have more cards than yours, which has 1 to {rules.hand_size}."
        )
    rest = list(without(rules.pack, named))
    random.Random(0).shuffle(rest)

    def filled(cards: Cards, size: int) -> Cards:
        return in_order((*cards, *(rest.pop() for _ in range(size - len(cards)))))

    full = tuple(filled(cards, len(hands[LEARNER])) for cards in hands)
    if "leader" not in given:
        deal = Deal(_seat(given, "dealer", names), full, filled(widow, rules.widow), stock)
        return begin_hand(replace(rules, stock=len(stock)), deal)
    return replace(
        HandState.begin(rules, Deal(NOBODY, full)),
        phase=Phase.PLAY,
        turn=_seat(given, "leader", names),
        trump=read_suit(given["trump"]) if "trump" in given else "",
    )


def _seat(given: dict[str, Any], key: str, names: list[str]) -> int:
    if given.get(key) not in names:
        raise Malformed(f"The {key} must be one of {', '.join(names)}.")
    return names.index(given[key])
