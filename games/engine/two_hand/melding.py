"""Melding one combination at a time, from the hand and from cards already on the table."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.engine import actions
from games.engine.cards import Card, Cards, Suit, without
from games.engine.meld import PINOCHLE, patterns
from games.engine.rules import Rules

MARRIAGE, RUN, AROUND, PINOCHLES = KINDS = ("marriage", "run", "around", "pinochle")


class Pattern(NamedTuple):
    name: str
    kind: str  # a card joins each kind of meld only once
    cards: Cards  # in the order of the move that melds them
    points: int


class Melded(NamedTuple):
    """A card that lies face up."""

    card: Card
    kinds: frozenset[str] = frozenset()  # those that it may no longer join


Table = tuple[Melded, ...]  # one player's, the oldest first


@lru_cache(maxsize=64)
def every_pattern(trump: Suit, rules: Rules) -> tuple[Pattern, ...]:
    """All the melds but the dix, the most valuable first."""
    found = [
        Pattern(name, name.split()[-1], actions.meld(cards).cards, values[0])
        for name, cards, values in patterns(trump, rules)
        if name != "dix"
    ]
    if rules.has_double_pinochle_bonus:
        double = actions.meld(PINOCHLE * 2).cards
        found.append(Pattern("double pinochle", PINOCHLES, double, rules.pinochle[1]))
    return tuple(sorted(found, key=lambda pattern: -pattern.points))


def hidden(cards: Cards, table: Table) -> Cards:
    """Those of a player's cards that are in the hand."""
    return without(cards, (melded.card for melded in table))


def free_for(kind: str, cards: Cards, table: Table) -> Counter[Card]:
    """Those of a player's cards that may join a meld of this kind."""
    return Counter(cards) - Counter(melded.card for melded in table if kind in melded.kinds)


def open_melds(cards: Cards, table: Table, trump: Suit, rules: Rules) -> Iterator[Pattern]:
    held, in_hand = set(cards), set(hidden(cards, table))
    for pattern in every_pattern(trump, rules):
        is_held = held.issuperset(pattern.cards) and not in_hand.isdisjoint(pattern.cards)
        if is_held and Counter(pattern.cards) <= free_for(pattern.kind, cards, table):
            yield pattern


def lay(pattern: Pattern, cards: Cards, table: Table) -> Table:
    """Return the table with an open meld on it. Cards there join it first, the older before."""
    joining: list[int] = []
    from_hand: list[Card] = []
    for card in pattern.cards:
        free = (n for n, m in enumerate(table) if m.card == card and pattern.kind not in m.kinds)
        if places := [place for place in free if place not in joining]:
            joining.append(places[0])
        else:
            from_hand.append(card)
    if not from_hand:  # one card must come from the hand, so it takes the place of its twin
        from_hand.append(next(card for card in pattern.cards if card in hidden(cards, table)))
        joining.remove(next(place for place in joining if table[place].card == from_hand[0]))
    kinds = frozenset({RUN, MARRIAGE} if pattern.kind == RUN else {pattern.kind})
    kept = (m._replace(kinds=m.kinds | kinds) if n in joining else m for n, m in enumerate(table))
    return (*kept, *(Melded(card, kinds) for card in from_hand))


def after_playing(card: Card, table: Table) -> Table:
    """A copy on the table is played before one in the hand, and the older of two."""
    for place, melded in enumerate(table):
        if melded.card == card:
            return table[:place] + table[place + 1 :]
    return table
