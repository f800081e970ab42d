"""Passing cards by the customs that partners expect of each other."""

from itertools import combinations

from games.bots.heuristics import hand_value
from games.bots.heuristics.pass_order import Kind, kind_of
from games.engine.cards import RANKS, STRENGTH, SUITS, Card, Cards, Suit, in_order, of_suit, without
from games.engine.meld import count_meld
from games.engine.rules import Rules
from games.engine.seat_view import SeatView

BIG_MELD = 200  # a partner keeps a combination of its own only from this size up
SPARE_CARDS = 7  # how many of the bidder's least wanted cards are tried in every combination
A_TRICK = 25
A_VOID = 8


def choices(view: SeatView) -> list[Cards]:
    """List the passes that respect the customs, the usual one first."""
    if view.seat == view.bidder:
        return to_partner(view.cards, view.trump, view.rules)
    return to_bidder(view.cards, view.trump, view.rules)


def to_bidder(cards: Cards, trump: Suit, rules: Rules) -> list[Cards]:
    """List passes to the bidder, best first. The usual order leaves a choice within one kind."""
    ranked = sorted(_free_to_go(cards, trump, rules), key=lambda card: kind_of(card, trump))
    last = kind_of(ranked[rules.cards_passed - 1], trump)
    sure = tuple(card for card in ranked if kind_of(card, trump) < last)
    equals = [card for card in ranked if kind_of(card, trump) == last]
    passes = (sure + more for more in combinations(equals, rules.cards_passed - len(sure)))

    def merit(given: Cards) -> int:
        # Different cards fill more of the bidder's holes than twins do, and high ones take tricks.
        kept = _meld(without(cards, given), trump, rules) if last >= Kind.ACE else 0
        return kept + 10 * len(set(given)) + sum(map(STRENGTH.__getitem__, given))

    return sorted(dict.fromkeys(map(in_order, passes)), key=merit, reverse=True)


def _free_to_go(cards: Cards, trump: Suit, rules: Rules) -> Cards:
    biggest = max(
        count_meld(cards, trump, rules).combinations, key=lambda c: c.points, default=None
    )
    if biggest and biggest.points >= hand_value.scaled(BIG_MELD, rules):
        free = without(cards, biggest.cards)
        return free if len(free) >= rules.cards_passed else cards
    return cards


def to_partner(cards: Cards, trump: Suit, rules: Rules) -> list[Cards]:
    """Keep the meld, the trumps and the winners, and empty the short suits."""

    def merit(returned: Cards) -> int:
        # The partner can drop counters on the bidder's tricks, and may meld a king or a queen.
        of_use = hand_value.unscaled(rules.count(returned), rules) // 3
        of_use += 2 * sum(card[0] in "KQ" for card in returned)
        legs = sum(kind_of(card, trump) == Kind.LEG_TO_KEEP for card in returned)
        kept = without(cards, returned)
        worth = _meld(kept, trump, rules) + hand_value.strength(kept, trump, rules)
        winners = sum(card[0] != "A" for card in side_winners(kept, trump, rules))
        voids = sum(not of_suit(kept, suit) for suit in SUITS)
        return worth + of_use + 8 * legs + A_TRICK * winners + A_VOID * voids

    returns = combinations(_spare_cards(cards, trump, rules), rules.cards_passed)
    return sorted(
        dict.fromkeys(map(in_order, returns)),
        key=lambda returned: (returns_a_winner(cards, returned, trump, rules), -merit(returned)),
    )


def returns_a_winner(cards: Cards, returned: Cards, trump: Suit, rules: Rules) -> bool:
    """Whether a trump or a side winner goes back in place of a loser that no meld needs."""
    kept, winners = without(cards, returned), side_winners(cards, trump, rules)
    spare = without(kept, count_meld(kept, trump, rules).cards)
    keeps_a_loser = any(card[1] != trump and card not in winners for card in spare)
    return keeps_a_loser and any(card[1] == trump or card in winners for card in returned)


def side_winners(cards: Cards, trump: Suit, rules: Rules) -> Cards:
    """The side cards that no card of another hand outranks."""
    return tuple(
        card
        for card in cards
        if card[1] != trump
        and all(
            cards.count(rank + card[1]) == rules.copies for rank in RANKS[: RANKS.index(card[0])]
        )
    )


def _spare_cards(cards: Cards, trump: Suit, rules: Rules) -> list[Card]:
    """Set cards aside one at a time, so that two twins are never both taken for spare."""

    def wanted(card: Card) -> tuple[int, int, int]:
        loss = meld - _meld(without(cards, [card]), trump, rules)
        loss += A_TRICK * (2 * (card[1] == trump) + (card in side_winners(cards, trump, rules)))
        return loss, len(of_suit(cards, card[1])), STRENGTH[card]

    spare: list[Card] = []
    while len(spare) < SPARE_CARDS:
        meld = _meld(cards, trump, rules)
        card = min(dict.fromkeys(cards), key=wanted)
        if len(spare) >= rules.cards_passed and wanted(card)[0] >= A_TRICK:
            break
        spare.append(card)
        cards = without(cards, [card])
    return spare


def _meld(cards: Cards, trump: Suit, rules: Rules) -> int:
    """In points of a 250-point hand, like the other figures here."""
    return hand_value.unscaled(count_meld(cards, trump, rules).points, rules)
