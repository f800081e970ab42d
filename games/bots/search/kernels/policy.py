"""The rollout policy: a tiny network that rates a card from what its holder can see.

Each feature picks one row of weights. The rows are summed, passed through a ReLU, and weighted.
"""

from games.bots.search.kernels.bitsets import above, bit_count, count, first_face, suit_faces
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.simd import rating
from games.bots.search.kernels.structs import (
    ACE,
    BIDDERS,
    EVERY_SUIT,
    FEATURE_ROWS,
    MAX_COPIES,
    ONE_SUIT,
    TEN,
    Record,
)
from games.bots.search.kernels.tricks import beaters, left_of, play_card, playable

FEATURE_SCALE = 64  # weights are fixed-point numbers, and these stand for 1.0
UNIT_SCALE = 256


@inlined
def _may_hold(position: Record, seat: int, unseen: int, faces: int) -> int:
    """Whether a seat holds any of these faces: 0 no, 1 perhaps, 2 it has shown one."""
    possible = faces & unseen & ~position.lacks[seat]
    return int(possible != 0) + int(possible & position.shown[seat] != 0)


@inlined
def _with_me(position: Record, seat: int) -> int:
    """Whether a seat and the one on turn are both for the bid, or both against it."""
    return int((position.team[seat] == BIDDERS) == (position.team[position.turn] == BIDDERS))


@inlined
def _threat(position: Record, seat: int, to_play: bool, unseen: int, led: int, best: int) -> int:
    """What another seat might do to the trick: follow, beat the best card, or trump it."""
    stronger = beaters(best, position.trump)
    feature = _with_me(position, seat) * 2 + int(to_play)
    feature = feature * 3 + _may_hold(position, seat, unseen, suit_faces(led))
    feature = feature * 3 + _may_hold(position, seat, unseen, stronger & suit_faces(led))
    return feature * 3 + _may_hold(position, seat, unseen, stronger & suit_faces(position.trump))


@inlined
def features_for(rules: Record, position: Record, face: int) -> tuple[int, ...]:
    """Describe playing this card, using only the player's own hand and what all have seen."""
    seat, place, trump, out = position.turn, position.place, position.trump, position.out
    mine, suit, rank = position.held[seat], face >> 3, face & 7
    its_suit, trumps, higher = suit_faces(suit), suit_faces(trump), above(face)
    is_trump = int(suit == trump)
    unseen = 0
    for copy in range(MAX_COPIES):
        unseen |= out[copy] & ~mine[copy]

    led = position.led if place else suit
    wins = int(place == 0 or beaters(position.best, trump) >> face & 1 != 0)
    best = face if wins else position.best
    was_ours = _with_me(position, position.winner) if place else 0
    standing = 2 if wins else was_ours
    length, my_trumps = count(mine, its_suit), count(mine, trumps)
    over_it = min(count(out, higher) - count(mine, higher), 3)
    over_best = min(count(out, above(best)) - count(mine, above(best)), 3)
    of_led = min(count(out, suit_faces(led)) - count(mine, suit_faces(led)), 7)
    neighbours = int(mine[0] & higher != 0) * 2 + int(mine[0] & its_suit & (1 << face) - 1 != 0)
    from_bidder = seat - position.bidder + (rules.seats if seat < position.bidder else 0)
    top_trumps = (mine[0] >> 8 * trump + TEN & 3) * 4 + (unseen >> 8 * trump + TEN & 3)
    at_stake = min(position.points * 50 // rules.trick_total, 5)
    second = left_of(rules, seat)
    third = left_of(rules, second)
    fourth = left_of(rules, third)
    to_come = rules.seats - 1 - place

    return (
        # Where the player sits from the bidder, and their place in the trick.
        (from_bidder * 4 + place) * 2 + is_trump,
        # The card's rank, and whether the player holds its twin.
        (rank * 2 + is_trump) * 2 + (mine[1] >> face & 1),
        # The ranks that the player holds in its suit.
        mine[0] >> 8 * suit & ONE_SUIT,
        # The ranks of its suit that are still unseen.
        unseen >> 8 * suit & ONE_SUIT,
        # The player's length in its suit.
        min(length, 7) * 2 + is_trump,
        # How many cards of its suit the others hold.
        min(count(out, its_suit) - length, 11) * 2 + is_trump,
        # Unseen cards above it, whether its twin is unseen, and own cards above and below it.
        (over_it * 2 + (unseen >> face & 1)) * 4 + neighbours,
        # How many tricks are left.
        position.tricks_left,
        # How many trumps the player holds.
        min(my_trumps, 8) * 2 + is_trump,
        # How many trumps the others hold.
        min(count(out, trumps) - my_trumps, 11) * 2 + is_trump,
        # What each other seat, clockwise, might do to the trick.
        _threat(position, second, to_come > 0, unseen, led, best),
        _threat(position, third, to_come > 1, unseen, led, best),
        _threat(position, fourth, to_come > 2, unseen, led, best) if fourth != seat else 0,
        # The points in the trick, and which side is winning it before and after this card.
        (at_stake * 3 + standing) * 2 + was_ours,
        # Its rank, the unseen cards above the winning one, and whether it is played last.
        ((rank * 4 + over_best) * 2 + (wins | was_ours)) * 2 + int(to_come == 0),
        # The others' cards in the suit led, whether it is trumped, and whether this is off suit.
        of_led * 4 + int(best >> 3 != led) * 2 + int(suit != led),
        # How many other side suits the player holds an ace in.
        bit_count(mine[0] & EVERY_SUIT << ACE & ~trumps & ~its_suit),
        # Whether the ace and the ten of trump are held, or unseen.
        top_trumps * 2 + is_trump,
    )


@inlined
def first_row(position: Record) -> int:
    """Leading has its own rows of weights, after those for following."""
    return 0 if position.place else FEATURE_ROWS


@inlined
def rate(rules: Record, position: Record, face: int) -> int:
    weights = rules.feature_weights[first_row(position)]
    return int(rating(weights, rules.unit_weights, features_for(rules, position, face)))


@kernel
def best_card(rules: Record, position: Record) -> int:
    faces = playable(rules, position)
    best, best_rating = first_face(faces), -(1 << 40)
    if faces & faces - 1:
        while faces:
            face = first_face(faces)
            faces &= faces - 1
            rated = rate(rules, position, face)
            if rated > best_rating:
                best, best_rating = face, rated
    return best


@kernel
def rollout(rules: Record, position: Record) -> None:
    while position.tricks_left:
        play_card(rules, position, best_card(rules, position))
