"""What the meld counter shows. All of its state is in the address."""

from typing import Any

from django.http import QueryDict

from games.engine.cards import SUITS, Cards, in_order, of_suit, without
from games.engine.errors import Malformed
from games.engine.meld import count_meld
from games.engine.rules import Rules
from games.engine.typed_cards import check_in_pack, read_cards, read_suit
from games.presenters.hand.details import as_shown
from games.presenters.rulebook import Rulebook


def counter_context(asked: QueryDict, rules: Rules, error: str = "") -> dict[str, Any]:
    """With an error found already, the cards are kept as typed and not counted."""
    cards, trump = Cards(), ""
    typed = "" if "clear" in asked else " ".join(asked.getlist("cards"))
    if not error:
        try:
            named = "" if "clear" in asked else asked.get("trump")
            trump = read_suit(named) if named else ""
            cards = read_cards(typed, rules)
            cards = in_order(_tapped(cards, asked, rules))
            typed = " ".join(cards).replace("T", "10")
        except Malformed as refusal:
            error = str(refusal)
    context: dict[str, Any] = {
        "book": Rulebook(rules),
        "typed": typed,
        "cards": cards,
        "trump": trump,
        "error": error,
        "too_many": len(cards) > rules.hand_size + rules.widow + rules.cards_passed,
        "pack": [
            [(card, cards.count(card)) for card in dict.fromkeys(of_suit(rules.pack, suit))]
            for suit in SUITS
        ],
    }
    if cards or not error:
        melds = {suit: as_shown(count_meld(cards, suit, rules), rules) for suit in SUITS}
        suit = trump or max(SUITS, key=lambda each: melds[each].points)
        context |= {"melds": melds, "suit": suit, "meld": melds[suit]}
    return context


def _tapped(cards: Cards, asked: QueryDict, rules: Rules) -> Cards:
    cards += read_cards(asked.get("add", ""), rules)
    check_in_pack(cards, rules)
    return without(cards, set(read_cards(asked.get("drop", ""), rules)) & set(cards))
