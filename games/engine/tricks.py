"""Tricks: who wins one, and which cards may be played to it."""

from typing import NamedTuple

from games.engine.cards import STRENGTH, SUIT_NAMES, Card, Cards, Suit, card_name, of_suit
from games.engine.rules import Rules


class Play(NamedTuple):
    seat: int
    card: Card


Plays = tuple[Play, ...]


class Trick(NamedTuple):
    plays: Plays
    winner: int
    points: int  # the last trick's bonus included


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Of two equal cards the first wins, so an equal card does not beat."""
    return STRENGTH[card] > STRENGTH[best] if card[1] == best[1] else card[1] == trump


def winning(plays: Plays, trump: Suit) -> Play:
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def taken(plays: Plays, trump: Suit, rules: Rules, *, is_last: bool) -> Trick:
    points = rules.count(play.card for play in plays) + (rules.last_trick if is_last else 0)
    return Trick(plays, winning(plays, trump).seat, points)


def must_beat(led: Suit, trump: Suit, rules: Rules) -> bool:
    return rules.must_always_beat or led == trump


def playable(cards: Cards, plays: Plays, trump: Suit, rules: Rules) -> Cards:
    if not plays:
        return cards
    led = plays[0].card[1]
    allowed = of_suit(cards, led) or of_suit(cards, trump) or cards
    if must_beat(led, trump, rules):
        best = winning(plays, trump).card
        return tuple(card for card in allowed if beats(card, best, trump)) or allowed
    return allowed


def duty_broken(card: Card, cards: Cards, plays: Plays, trump: Suit) -> str:
    """Say why a card in hand is not among the playable ones."""
    if not plays:
        return "The first lead must be a trump."
    led = plays[0].card[1]
    if of_suit(cards, led):
        if card[1] != led:
            return f"You must follow suit: {SUIT_NAMES[led]} were led."
    elif card[1] != trump:
        return f"You have no {SUIT_NAMES[led]}, so you must play a trump."
    return f"You must beat the {card_name(winning(plays, trump).card)}."
