"""A hand's meld and expected tricks, compiled. Tests hold them to the engine and to Normal."""

from games.bots.search.kernels.bitsets import add, count, first_face, remove, suit_faces
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import (
    KING,
    MAX_COPIES,
    NO_TRUMP,
    ONE_SUIT,
    PATTERNS,
    QUEEN,
    ROYAL_MARRIAGE,
    RUN,
    SUITS,
    Array,
    Pile,
    Record,
)

NO_COUNT = -10_000  # the value of a hand that may name no suit


@inlined
def _times_held(cards: Pile, pattern: int) -> int:
    times = 0
    for copy in range(MAX_COPIES):
        times += cards[copy] & pattern == pattern
    return times


@kernel
def meld_points(rules: Record, cards: Pile, trump: int) -> int:
    points = runs = 0
    for index in range(PATTERNS):
        pattern = rules.patterns[trump, index]
        if cards[0] & pattern == pattern:
            times = _times_held(cards, pattern)
            if index == RUN:
                runs = times
            elif index == ROYAL_MARRIAGE:
                times -= runs
            points += rules.meld_values[trump, index, times]
    return points


@inlined
def meld_faces(rules: Record, cards: Pile, trump: int) -> int:
    faces = 0
    for index in range(PATTERNS):
        pattern = rules.patterns[trump, index]
        is_held = cards[0] & pattern == pattern
        if is_held and rules.meld_values[trump, index, _times_held(cards, pattern)]:
            faces |= pattern
    return faces


@kernel
def best_meld(rules: Record, cards: Pile) -> int:
    best = 0
    for suit in range(SUITS):
        best = max(best, meld_points(rules, cards, suit))
    return best


@kernel
def strength(rules: Record, cards: Pile, trump: int) -> int:
    points: int = rules.base_tricks
    share = rules.hand_size >> 2
    for suit in range(SUITS):
        for copy in range(rules.copies):
            ranks = cards[copy] >> 8 * suit & ONE_SUIT
            points += rules.trump_takes[ranks] if suit == trump else rules.side_takes[ranks]
        if suit != trump:
            points += rules.short_suit * max(0, share - count(cards, suit_faces(suit)))
    return points


@inlined
def tricks_expected(rules: Record, cards: Pile, trump: int) -> int:
    return int(min(strength(rules, cards, trump), 250) * rules.trick_total // 250)


@inlined
def hand_worth(rules: Record, cards: Pile, trump: int) -> int:
    return meld_points(rules, cards, trump) + tricks_expected(rules, cards, trump)


@inlined
def may_name(rules: Record, cards: Pile, suit: int) -> bool:
    marriage = (1 << KING | 1 << QUEEN) << 8 * suit
    return bool(rules.marriage_needed == 0 or cards[0] & marriage == marriage)


@kernel
def highest_value_suit(rules: Record, cards: Pile) -> tuple[int, int]:
    """Return the suit that gives the highest hand value as trump, and that value.

    This is the rollouts' quick model of a bidder. Real choices use heuristics' `best_trump`.
    """
    best, best_worth = NO_TRUMP, NO_COUNT
    for shortest in (rules.shortest_trump, 0):
        for suit in range(SUITS):
            if count(cards, suit_faces(suit)) >= shortest and may_name(rules, cards, suit):
                worth = hand_worth(rules, cards, suit)
                if worth > best_worth:
                    best, best_worth = suit, worth
        if best != NO_TRUMP:
            break
    return best, best_worth


@kernel
def discard(rules: Record, cards: Pile, trump: int, number: int, target: Pile) -> None:
    """Bury or pass back cards greedily: each time, the one that leaves the highest hand value."""
    for _ in range(number):
        best, best_worth, faces = 0, NO_COUNT, cards[0]
        while faces:
            face = first_face(faces)
            faces &= faces - 1
            remove(cards, face)
            worth = rules.point_scale * meld_points(rules, cards, trump)
            worth += strength(rules, cards, trump)
            add(cards, face)
            if rules.widow:
                worth += rules.card_points[face & 7]
            # Between equals, shorten the shortest suit.
            worth -= count(cards, suit_faces(face >> 3))
            if worth > best_worth:
                best, best_worth = face, worth
        remove(cards, best)
        add(target, best)


@kernel
def exchange(rules: Record, held: Array, bidder: int, trump: int, passes: int) -> None:
    """Make the passes still to come: 2 is both, and 1 only the bidder's return."""
    partners, wanted = held[(bidder + rules.sides) % rules.seats], rules.cards_passed
    if passes == 2:
        for face in rules.sent_first[trump]:
            while wanted and partners[0] >> face & 1:
                remove(partners, face)
                add(held[bidder], face)
                wanted -= 1
    if passes:
        discard(rules, held[bidder], trump, rules.cards_passed, partners)
