"""Reading cards as people type and paste them: "AH", "10♥", "h10", "queen of spades"."""

import re
import unicodedata
from collections import Counter

from games.engine.cards import RANK_NAMES, SUIT_NAMES, Card, Cards, Suit, card_name
from games.engine.errors import Malformed, quoted
from games.engine.rules import Rules

LONGEST = 1000  # characters

_RANKS = {"10": "T", **{rank: rank for rank in RANK_NAMES}}
_RANKS |= {name.upper(): rank for rank, name in RANK_NAMES.items()}
_SUITS = {
    spelling: suit
    for suit, symbols in {"S": "♠♤", "H": "♥♡❤", "C": "♣♧", "D": "♦♢"}.items()
    for spelling in (suit, *symbols, SUIT_NAMES[suit].upper(), SUIT_NAMES[suit][:-1].upper())
}
_PART = re.compile("|".join(sorted([*_RANKS, *_SUITS, "OF"], key=len, reverse=True)))
_SEPARATORS = re.compile(r"[\s,;.:/|+&\-–、\"'“”‘’\[\]()]+")
# Emoji selectors, and what pasting brings along unseen.
_UNSEEN = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


def read_cards(typed: str, rules: Rules) -> Cards:
    """Return the cards, or raise Malformed naming what is wrong."""
    if len(typed) > LONGEST:
        raise Malformed(f"That is too long to be a hand: the most is {LONGEST} characters.")
    cards: list[Card] = []
    half, half_as_typed = "", ""
    for word in _words(typed):
        parts = _PART.findall(word.upper())
        if "".join(parts) != word.upper():
            raise _unknown(word)
        for part in parts:
            if part == "OF":
                continue
            if not half:
                half, half_as_typed = part, word
                continue
            rank, suit = (half, part) if half in _RANKS else (part, half)
            if rank not in _RANKS or suit not in _SUITS:
                raise _unknown(half_as_typed)
            cards.append(_RANKS[rank] + _SUITS[suit])
            half = ""
    if half:
        raise _unknown(half_as_typed)
    check_in_pack(tuple(cards), rules)
    return tuple(cards)


def read_suit(typed: str) -> Suit:
    if suit := _SUITS.get("".join(_words(typed)).upper()):
        return suit
    raise Malformed(f"{quoted(typed)} is not a suit: choose spades, hearts, clubs or diamonds.")


def check_in_pack(cards: Cards, rules: Rules) -> None:
    for card, copies in Counter(cards).items():
        if card not in rules.pack:
            raise Malformed(f"This game’s pack has no {card_name(card)}.")
        if copies > rules.copies:
            raise Malformed(
                f"That is {copies} of the {card_name(card)}, and the pack has only {rules.copies}."
            )


def _words(typed: str) -> list[str]:
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKC", typed))
    return [word for word in _SEPARATORS.split(plain) if word and word.upper() != "AND"]


def _unknown(word: str) -> Malformed:
    return Malformed(
        f"{quoted(word)} is not a Pinochle card. Write a rank (A, 10, K, Q, J or 9) and a suit, "
        "as in AH or 10♠."
    )
