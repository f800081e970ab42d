"""Reading cards as people type them: "AH", "10♥", "queen of spades", "♥ A 10 K Q J"."""

import re
import unicodedata
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from games.engine.cards import FACES, RANK_NAMES, SUIT_NAMES, Card, Cards, Suit, card_name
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
# Without this, the plural's s would be read as spades.
_PLURAL = re.compile(rf"\b(?:(?:{'|'.join(RANK_NAMES.values())})|(?:10|[ATKQJ9])['’])s\b", re.I)
_SEPARATORS = re.compile(r"[\s,;.:/|+&\-–、\"'“”‘’\[\]()]+")
# Emoji selectors, and invisible characters that come with pasted text.
_UNSEEN = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_FACES = frozenset(FACES)


class _Part(NamedTuple):
    """A rank or a suit."""

    letter: str
    is_suit: bool
    word: str  # that it was typed in
    after_of: bool


def parse_cards(typed: str) -> Cards:
    """Return the cards, or raise Malformed naming what is wrong."""
    if len(typed) > LONGEST:
        raise Malformed(f"That is too long to be a hand: the most is {LONGEST} characters.")
    if _FACES.issuperset(as_stored := typed.split()):
        return tuple(as_stored)
    if plural := _PLURAL.search(typed):
        raise Malformed(
            f"{quoted(plural[0])} doesn’t say which cards. Give each its suit, as in AH or 10♠."
        )
    cards: list[Card] = []
    # A word such as "QD" is a whole card, and lends its suit to no other rank.
    for _, words in groupby(_words(typed), _is_whole_card):
        parts = _parts(list(words))
        cards += _one_by_one(parts) or _suit_by_suit(parts)
    return tuple(cards)


def read_cards(typed: str, rules: Rules) -> Cards:
    """The same, for cards that must all be in a game's pack."""
    cards = parse_cards(typed)
    check_in_pack(cards, rules)
    return cards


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


def _is_whole_card(word: str) -> bool:
    plain = word.upper().replace("10", "T")
    return plain in _FACES or plain[::-1] in _FACES


def _parts(words: list[str]) -> list[_Part]:
    parts, previous = [], ""
    for word in words:
        pieces = _PART.findall(word.upper())
        if "".join(pieces) != word.upper():
            raise _unknown(word)
        for piece in pieces:
            if piece != "OF":
                letter = _SUITS.get(piece) or _RANKS[piece]
                parts.append(_Part(letter, piece in _SUITS, word, previous == "OF"))
            previous = piece
    return parts


def _one_by_one(parts: list[_Part]) -> list[Card]:
    """Read each rank with a suit of its own, before or after it; or return none."""
    pairs = list(zip(parts[::2], parts[1::2], strict=False))
    if len(parts) % 2 or any(one.is_suit == other.is_suit for one, other in pairs):
        return []
    return [b.letter + a.letter if a.is_suit else a.letter + b.letter for a, b in pairs]


def _suit_by_suit(parts: list[_Part]) -> list[Card]:
    """Read ranks that share a suit. Every suit must come before its ranks, or every suit after."""
    suits_lead = bool(parts) and parts[0].is_suit
    runs = [list(run) for _, run in groupby(parts, lambda part: part.is_suit)]
    if len(runs) % 2:
        raise _unknown(runs[-1][0].word)
    cards = []
    for first, second in zip(runs[::2], runs[1::2], strict=True):
        (suit, *more_suits), ranks = (first, second) if suits_lead else (second, first)
        if more_suits or (suits_lead and suit.after_of):
            raise Malformed("Put every suit before its cards, or every suit after them.")
        cards += [rank.letter + suit.letter for rank in ranks]
    return cards


def _unknown(word: str) -> Malformed:
    return Malformed(
        f"{quoted(word)} is not a Pinochle card. Write a rank (A, 10, K, Q, J or 9) and a suit, "
        "as in AH or 10♠."
    )
