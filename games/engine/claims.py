"""“The rest are mine”: proving from one seat's view that it wins every remaining trick."""

from collections import Counter
from collections.abc import Iterator

from games.engine import actions
from games.engine.card_tracking import KnownCards, known_cards
from games.engine.cards import STRENGTH, SUITS, Cards, Suit, in_order, of_suit
from games.engine.common_state import Phase
from games.engine.playable_hand import H, View
from games.engine.two_hand.seat_view import TwoHandView


def provable_claim(view: View) -> Cards:
    """Return the leader's cards in an order that takes every trick, or () if that isn't certain.

    The order is trumps first, and each suit from the top. It must win against each other seat's
    worst possible holding. That includes a partner, whom the rules may force to take a trick.
    """
    if view.phase != Phase.PLAY or view.trick or not view.on_turn:
        return ()
    if isinstance(view, TwoHandView) and view.stock_left:
        return ()
    cards = in_order(view.cards)
    trumps = of_suit(cards, view.trump)
    for suit, theirs, longest in _worst_holdings(view):
        if suit == view.trump and min(longest, len(cards)) > len(trumps):
            return ()
        if _could_beat(of_suit(cards, suit)[:longest], theirs):
            return ()
    return trumps + tuple(card for card in cards if card[1] != view.trump)


def _worst_holdings(view: View) -> Iterator[tuple[Suit, Cards, int]]:
    """Yield each other seat's suits: the cards that it might hold, and how many at the most."""
    if isinstance(view, TwoHandView):
        last_cards = view.their_last_cards
        for suit in SUITS:
            theirs = of_suit(last_cards, suit)
            yield suit, theirs, len(theirs)
        return
    for seat in set(range(view.rules.seats)) - {view.seat}:
        for suit in SUITS:
            yield suit, *_might_hold(known_cards(view), seat, suit)


def _might_hold(known: KnownCards, seat: int, suit: Suit) -> tuple[Cards, int]:
    certain = of_suit(known.placed[seat].elements(), suit)
    unplaced = known.unplaced if known.room[seat] else Counter()
    possible = [
        card for card in of_suit(unplaced.elements(), suit) if card not in known.lacks[seat]
    ]
    return (*certain, *possible), len(certain) + min(len(possible), known.room[seat])


def _could_beat(leads: Cards, theirs: Cards) -> bool:
    """A seat can keep its best card back for as long as it has others to follow suit with."""
    return any(STRENGTH[card] > STRENGTH[lead] for card in theirs for lead in leads)


def play_out(hand: H, claim: Cards) -> H:
    """Lead a claim's cards in turn. What the others follow with can't change the score."""
    claimer, leads = hand.turn, iter(claim)
    while not hand.result:
        hand = hand.apply(actions.play(next(leads)) if hand.turn == claimer else hand.legal[-1])
    return hand
