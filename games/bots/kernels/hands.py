"""What a hand melds and what it counts to, as the engine and `counting` have them."""

from games.bots.kernels.jit import inlined, kernel
from games.bots.kernels.layout import (
    MAX_COPIES,
    ONE_SUIT,
    PATTERNS,
    ROYAL_MARRIAGE,
    RUN,
    SUITS,
    Pile,
    Record,
)
from games.bots.kernels.piles import add, count, first_face, remove, suit_faces


@kernel
def meld_points(rules: Record, cards: Pile, trump: int) -> int:
    points = runs = 0
    for index in range(PATTERNS):
        pattern, times = rules.patterns[trump, index], 0
        if cards[0] & pattern == pattern:
            for copy in range(MAX_COPIES):
                times += cards[copy] & pattern == pattern
            if index == RUN:
                runs = times
            elif index == ROYAL_MARRIAGE:
                times -= runs
            points += rules.meld_values[index, times]
    return points


@inlined
def meld_faces(rules: Record, cards: Pile, trump: int) -> int:
    faces = 0
    for index in range(PATTERNS):
        pattern = rules.patterns[trump, index]
        if cards[0] & pattern == pattern:
            faces |= pattern
    return faces


@kernel
def best_meld(rules: Record, cards: Pile) -> int:
    best = 0
    for suit in range(SUITS):
        best = max(best, meld_points(rules, cards, suit))
    return best


@kernel
def tricks_expected(rules: Record, cards: Pile, trump: int) -> int:
    points: int = rules.base_tricks
    for suit in range(SUITS):
        for copy in range(rules.copies):
            ranks = cards[copy] >> 8 * suit & ONE_SUIT
            points += rules.trump_takes[ranks] if suit == trump else rules.side_takes[ranks]
        if suit != trump:
            points += rules.short_suit * max(0, 3 - count(cards, suit_faces(suit)))
    return int(min(points, 250) * rules.trick_total // 250)


@inlined
def hand_worth(rules: Record, cards: Pile, trump: int) -> int:
    return meld_points(rules, cards, trump) + tricks_expected(rules, cards, trump)


@kernel
def best_suit(rules: Record, cards: Pile) -> tuple[int, int]:
    """Return the trump under which the hand counts highest, and that count."""
    best, best_worth = 0, -1
    for suit in range(SUITS):
        if count(cards, suit_faces(suit)) >= rules.shortest_trump:
            worth = hand_worth(rules, cards, suit)
            if worth > best_worth:
                best, best_worth = suit, worth
    return best, best_worth


@kernel
def bury(rules: Record, cards: Pile, trump: int, buried: Pile) -> None:
    """Bury from a hand that holds the widow, each time the card that leaves the best count."""
    for _ in range(rules.widow):
        best, best_worth, faces = 0, -1000, cards[0]
        while faces:
            face = first_face(faces)
            faces &= faces - 1
            remove(cards, face)
            worth = hand_worth(rules, cards, trump) + rules.card_points[face & 7]
            add(cards, face)
            # Between equals, shorten the shortest suit.
            worth -= count(cards, suit_faces(face >> 3))
            if worth > best_worth:
                best, best_worth = face, worth
        remove(cards, best)
        add(buried, best)
