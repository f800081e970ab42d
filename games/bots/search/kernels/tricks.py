"""Trick play as the engine has it, noting what each seat's meld and cards give away."""

from games.bots.search.kernels.bitsets import above, copy_pile, count, remove, suit_faces
from games.bots.search.kernels.hand_value import meld_faces, meld_points
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import (
    ACE,
    ASIDE,
    BEAT,
    BIDDERS,
    DEFENDERS,
    EVERY_SUIT,
    FED_OWN_SIDE,
    HIDDEN_HANDS,
    KING,
    LED,
    LOST_TO_THEM,
    LOWER_CARDS,
    MAX_SEATS,
    NINE,
    NO_LEADS,
    ONLY_ACES,
    QUEEN,
    RANKS,
    SUITS,
    TEAMS,
    Array,
    Record,
)


@inlined
def left_of(rules: Record, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.seats else 0


@inlined
def team_of(rules: Record, seat: int, bidder: int) -> int:
    if rules.defenders_are_rivals:
        return int((seat - bidder) % TEAMS)
    return BIDDERS if seat % rules.sides == bidder % rules.sides else DEFENDERS


@inlined
def is_with(position: Record, seat: int, other: int) -> int:
    """Whether two seats are both for the bid, or both against it."""
    return int((position.team[seat] == BIDDERS) == (position.team[other] == BIDDERS))


@inlined
def set_out(position: Record, cards: Array) -> None:
    for pile in range(MAX_SEATS + 1):
        copy_pile(position.held[pile], cards[pile])


@inlined
def _mates(faces: int) -> int:
    """The queens of these kings, and the kings of these queens."""
    return (faces & EVERY_SUIT << KING) >> 1 | (faces & EVERY_SUIT << QUEEN) << 1


@inlined
def _show_meld(rules: Record, position: Record, seat: int) -> None:
    """Meld that is not shown says something too: no dix, or no mate for a king or a queen."""
    shown = meld_faces(rules, position.held[seat], position.trump)
    not_shown = rules.always_melded[position.trump] & ~shown
    unmarried = _mates(not_shown)
    position.shown[seat], position.unmarried[seat] = shown, unmarried
    position.lacks[seat] = _mates(shown & unmarried) | not_shown & EVERY_SUIT << NINE
    position.meld[position.team[seat]] += meld_points(rules, position.held[seat], position.trump)


@kernel
def begin_play(rules: Record, position: Record, bidder: int, trump: int) -> None:
    """Show the meld of the cards set out, and give the bidder the lead."""
    position.trump, position.tricks_left = trump, rules.hand_size
    position.bidder = position.turn = bidder
    position.place, position.points, position.network = 0, 0, HIDDEN_HANDS
    copy_pile(position.out, rules.pack)
    for team in range(TEAMS):
        position.meld[team] = position.taken[team] = position.tricks[team] = 0
    for rank in range(RANKS):
        buried = count(position.held[ASIDE], EVERY_SUIT << rank)
        position.taken[BIDDERS] += buried * rules.card_points[rank]
    for seat in range(rules.seats):
        position.team[seat] = team_of(rules, seat, bidder)
        position.lacks[seat] = position.shown[seat] = position.unmarried[seat] = 0
        position.leads[seat] = NO_LEADS
        for suit in range(SUITS):
            position.played[seat, suit] = position.last_play[seat, suit] = 0
        if seat == bidder or not rules.only_bidder_melds:
            _show_meld(rules, position, seat)


@inlined
def beaters(best: int, trump: int) -> int:
    return above(best) if best >> 3 == trump else above(best) | suit_faces(trump)


@inlined
def must_beat(rules: Record, led: int, trump: int) -> bool:
    return bool(rules.must_always_beat != 0 or led == trump)


@inlined
def may_follow(rules: Record, trump: int, trick: Record, held: int) -> int:
    """The faces that may be played to a trick, which is any record with `led` and `best`."""
    allowed = held & suit_faces(trick.led)
    if not allowed:
        allowed = held & suit_faces(trump)
    if not allowed:
        return held
    winners = allowed & beaters(trick.best, trump)
    return winners if winners and must_beat(rules, trick.led, trump) else allowed


@inlined
def playable(rules: Record, position: Record) -> int:
    held: int = position.held[position.turn, 0]
    if position.place:
        return may_follow(rules, position.trump, position, held)
    trumps: int = held & suit_faces(position.trump)
    is_first = position.tricks_left == rules.hand_size
    return trumps if rules.lead_trump and is_first and trumps else held


@kernel
def play_card(rules: Record, position: Record, face: int) -> None:
    seat, suit, rank = position.turn, face >> 3, face & 7
    remove(position.held[seat], face)
    remove(position.out, face)
    position.shown[seat] &= ~(1 << face)
    position.lacks[seat] |= _mates(position.unmarried[seat] & 1 << face)
    position.points += rules.card_points[rank]
    if position.place == 0:
        position.led, position.best, position.winner, how = suit, face, seat, LED
        position.leads[seat] = max(position.leads[seat], ONLY_ACES if rank == ACE else LOWER_CARDS)
    else:
        how = FED_OWN_SIDE if is_with(position, seat, position.winner) else LOST_TO_THEM
        if suit != position.led:
            position.lacks[seat] |= suit_faces(position.led)
            if suit != position.trump:
                position.lacks[seat] |= suit_faces(position.trump)
        if beaters(position.best, position.trump) >> face & 1:
            position.best, position.winner, how = face, seat, BEAT
        elif suit == position.best >> 3 and must_beat(rules, position.led, position.trump):
            position.lacks[seat] |= above(position.best)
    position.played[seat, suit] += 1
    position.last_play[seat, suit] = 1 + how * RANKS + rank
    position.place += 1
    position.turn = left_of(rules, seat)
    if position.place == rules.seats:
        team = position.team[position.winner]
        position.tricks_left -= 1
        position.taken[team] += position.points + rules.last_trick * (position.tricks_left == 0)
        position.tricks[team] += 1
        position.turn, position.place, position.points = position.winner, 0, 0
