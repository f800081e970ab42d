"""Card counting: what a seat can work out about the other hands from all it has seen."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from games.engine.cards import FACES, SUITS, Card, Suit, of_suit
from games.engine.seat_view import SeatView
from games.engine.tricks import Plays, beats, must_beat

SUIT_FACES = {suit: of_suit(FACES, suit) for suit in SUITS}


@dataclass(frozen=True)
class KnownCards:
    placed: list[Counter[Card]]  # cards that each seat is known to hold still
    lacks: list[set[Card]]  # cards that each seat has shown it can't hold
    unplaced: Counter[Card]  # all the cards whose place is unknown
    room: list[int]  # how many of those each seat holds


@lru_cache(maxsize=16)
def known_cards(view: SeatView) -> KnownCards:
    """One decision asks for this several times. The answer is shared, so nothing may change it."""
    seats = range(view.rules.seats)
    placed = [Counter(meld.cards) for meld in view.melds]
    if view.returned:
        placed[view.bidder] |= Counter(view.given) - Counter(view.returned)
        placed[view.rules.partner_of(view.bidder)] |= Counter(view.returned)
    unplaced, plays_so_far = Counter(view.rules.pack), view.plays
    for seat, card in plays_so_far:
        unplaced[card] -= 1
        if placed[seat][card]:
            placed[seat][card] -= 1
    placed[view.seat] = Counter(view.cards)
    for cards in (*placed, Counter(view.buried)):
        unplaced.subtract(cards)

    lacks: list[set[Card]] = [set() for _ in seats]
    for plays in (*(trick.plays for trick in view.tricks), view.trick):
        _note_failures(view, plays, lacks)
    if view.rules.lead_trump and plays_so_far and plays_so_far[0].card[1] != view.trump:
        lacks[view.bidder].update(SUIT_FACES[view.trump])
    room = [view.counts[seat] - placed[seat].total() for seat in seats]
    return KnownCards([+cards for cards in placed], lacks, +unplaced, room)


def _note_failures(view: SeatView, plays: Plays, lacks: list[set[Card]]) -> None:
    """A player who did not follow, trump or beat when required has no card that would."""
    if not plays:
        return
    best = plays[0].card
    led: Suit = best[1]
    for seat, card in plays[1:]:
        suit = card[1]
        if suit != led:
            lacks[seat].update(SUIT_FACES[led])
            if suit != view.trump:
                lacks[seat].update(SUIT_FACES[view.trump])
        if beats(card, best, view.trump):
            best = card
        elif suit == best[1] and must_beat(led, view.trump, view.rules):
            lacks[seat].update(face for face in SUIT_FACES[suit] if beats(face, best, view.trump))
