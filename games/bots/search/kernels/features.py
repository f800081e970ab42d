"""What the rollout policy is told about a card.

Each feature is a small whole number, and `structs` lists how many values it takes. They come in
three groups, so that what several cards share is worked out once.
"""

from typing import NamedTuple

from games.bots.search.kernels.bitsets import above, bit_count, count, highest, suit_faces
from games.bots.search.kernels.card_counting import Knowledge, Other, holds
from games.bots.search.kernels.jit import inlined
from games.bots.search.kernels.structs import ONE_SUIT, OPEN_HANDS, SUITS, Record
from games.bots.search.kernels.tricks import beaters, is_with

Features = tuple[int, ...]


class Trick(NamedTuple):
    """The trick in progress, as it bears on every card of one suit."""

    winners: int  # the faces that would take the lead in it
    best: int
    is_ours: int
    is_last: int
    at_stake: int
    threats: tuple[int, int, int]


@inlined
def _length(other: Other, faces: int, most: int) -> int:
    """0 if a seat has none of these faces; otherwise one more than those it surely holds."""
    return int(min(int(other.may_hold & faces != 0) + bit_count(other.must_hold & faces), most))


@inlined
def _side_suits(position: Record, known: Knowledge) -> int:
    """How many of the player's side cards are the highest left, and its voids and singletons."""
    winners = voids = singletons = 0
    for suit in range(SUITS):
        is_side, faces = int(suit != position.trump), suit_faces(suit)
        length = bit_count(known.mine[0] & faces) + bit_count(known.mine[1] & faces)
        winners |= faces * is_side & -highest(known.unseen[0] & faces | 1)
        voids += is_side * (length == 0)
        singletons += is_side * (length == 1)
    return (min(count(known.mine, winners), 6) * 4 + voids) * 3 + min(singletons, 2)


@inlined
def hand_features(rules: Record, position: Record, known: Knowledge) -> Features:
    """Describe the player's situation, whatever the card."""
    seat, trump, trumps = position.turn, position.trump, suit_faces(position.trump)
    left, across, right = known.others
    top = highest(known.unseen[0] & trumps)
    from_bidder = seat - position.bidder + (rules.seats if seat < position.bidder else 0)
    return (
        # Where the player sits from the bidder, and their place in the trick.
        from_bidder * 4 + position.place,
        position.tricks_left,
        # The trumps: the ranks held, the ranks unseen, how many of each, and who has them.
        known.mine[0] >> 8 * trump & ONE_SUIT,
        known.unseen[0] >> 8 * trump & ONE_SUIT,
        min(count(known.mine, trumps), 8) * 12 + min(count(known.unseen, trumps), 11),
        _length(left, trumps, 6) * 3 + holds(left, top),
        _length(across, trumps, 6) * 3 + holds(across, top),
        _length(right, trumps, 6) * 3 + holds(right, top),
        _side_suits(position, known),
    )


@inlined
def _holding(position: Record, other: Other, suit: int, top: int) -> int:
    """How long a seat is in a suit, as far as that is known."""
    if position.network == OPEN_HANDS:
        cards, trumps = position.held[other.seat], suit_faces(position.trump)
        return min(count(cards, suit_faces(suit)), 7) * 6 + min(count(cards, trumps), 5)
    feature = _length(other, suit_faces(suit), 3) * 3 + holds(other, top)
    return feature * 4 + min(int(position.played[other.seat, suit]), 3)


@inlined
def _ranks(position: Record, other: Other, suit: int) -> int:
    """The ranks that a seat holds in a suit or, with hidden hands, the plays that hint at them."""
    if position.network == OPEN_HANDS:
        return other.must_hold >> 8 * suit & ONE_SUIT
    return int(position.last_play[other.seat, suit]) * 3 + int(position.leads[other.seat])


@inlined
def suit_features(position: Record, known: Knowledge, suit: int) -> Features:
    """Describe playing any card of this suit."""
    faces, (left, across, right) = suit_faces(suit), known.others
    top = highest(known.unseen[0] & faces)
    led = position.led if position.place else suit
    is_trumped = int(position.place != 0 and position.best >> 3 != led)
    return (
        # The ranks held and unseen, once and twice, and how many cards of each.
        known.mine[0] >> 8 * suit & ONE_SUIT,
        known.mine[1] >> 8 * suit & ONE_SUIT,
        known.unseen[0] >> 8 * suit & ONE_SUIT,
        known.unseen[1] >> 8 * suit & ONE_SUIT,
        min(count(known.mine, faces), 7) * 12 + min(count(known.unseen, faces), 11),
        # The others' cards in the suit led, whether it is trumped, and whether this is off suit.
        min(count(known.unseen, suit_faces(led)), 7) * 4 + is_trumped * 2 + int(suit != led),
        # What each other seat holds in this suit.
        _holding(position, left, suit, top),
        _holding(position, across, suit, top),
        _holding(position, right, suit, top),
        _ranks(position, left, suit),
        _ranks(position, across, suit),
        _ranks(position, right, suit),
    )


@inlined
def _threat(position: Record, other: Other, to_play: bool, led: int, has_trump: bool) -> int:
    """Whether another seat is a friend, is yet to play, can follow, and can be first to trump."""
    feature = is_with(position, position.turn, other.seat) * 2 + int(to_play)
    feature = feature * 3 + holds(other, suit_faces(led))
    return feature * 4 + (3 if has_trump else holds(other, suit_faces(position.trump)))


@inlined
def trick_for(rules: Record, position: Record, known: Knowledge, suit: int) -> Trick:
    place, trump, (left, across, right) = position.place, position.trump, known.others
    led, to_come = position.led if place else suit, rules.seats - 1 - place
    has_trump = suit == trump or (place != 0 and position.best >> 3 == trump)
    return Trick(
        beaters(position.best, trump) if place else suit_faces(suit),
        position.best,
        is_with(position, position.turn, position.winner) if place else 0,
        int(to_come == 0),
        min(position.points * 50 // rules.trick_total, 5) if place else 0,
        (
            _threat(position, left, to_come > 0, led, has_trump),
            _threat(position, across, to_come > 1, led, has_trump),
            _threat(position, right, to_come > 2, led, has_trump),
        ),
    )


@inlined
def card_features(known: Knowledge, trick: Trick, face: int) -> Features:
    """Describe playing this card rather than another of its suit."""
    mine, unseen, (left, across, right) = known
    rank, wins = face & 7, trick.winners >> face & 1
    higher, lower = above(face), suit_faces(face >> 3) & (1 << face) - 1
    stronger = higher if wins else above(trick.best)
    twins = (mine[1] >> face & 1) * 2 + (unseen[0] >> face & 1)
    over_best = min(count(unseen, stronger), 3)
    return (
        # Its rank, where its twin is, and the player's own ranks above and below it.
        ((rank * 4 + twins) * 3 + min(bit_count(mine[0] & higher), 2)) * 2
        + int(mine[0] & lower != 0),
        # The unseen ranks above and below it.
        (rank * 6 + bit_count(unseen[0] & higher)) * 6 + bit_count(unseen[0] & lower),
        # What each other seat might do to the trick, and whether it can beat the best card.
        trick.threats[0] * 3 + holds(left, stronger),
        trick.threats[1] * 3 + holds(across, stronger),
        trick.threats[2] * 3 + holds(right, stronger),
        # The points in the trick, and which side is winning it before and after this card.
        (trick.at_stake * 2 + wins) * 2 + trick.is_ours,
        # Its rank, the unseen cards above the winning one, and whether it is played last.
        ((rank * 4 + over_best) * 2 + (wins | trick.is_ours)) * 2 + trick.is_last,
    )
