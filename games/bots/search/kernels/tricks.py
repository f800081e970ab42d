"""Trick play, as the engine has it."""

from games.bots.search.kernels.bitsets import above, copy_pile, count, remove, suit_faces
from games.bots.search.kernels.hand_value import meld_faces, meld_points
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import (
    ASIDE,
    BIDDERS,
    DEFENDERS,
    EVERY_SUIT,
    MAX_SEATS,
    RANKS,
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
def set_out(position: Record, cards: Array) -> None:
    for pile in range(MAX_SEATS + 1):
        copy_pile(position.held[pile], cards[pile])


@kernel
def begin_play(rules: Record, position: Record, bidder: int, trump: int) -> None:
    """Show the meld of the cards set out, and give the bidder the lead."""
    position.trump, position.tricks_left = trump, rules.hand_size
    position.bidder = position.turn = bidder
    position.place = position.points = 0
    copy_pile(position.out, rules.pack)
    for team in range(TEAMS):
        position.meld[team] = position.taken[team] = position.tricks[team] = 0
    for rank in range(RANKS):
        buried = count(position.held[ASIDE], EVERY_SUIT << rank)
        position.taken[BIDDERS] += buried * rules.card_points[rank]
    for seat in range(rules.seats):
        position.team[seat] = team_of(rules, seat, bidder)
        position.lacks[seat] = position.shown[seat] = 0
        if seat == bidder or not rules.only_bidder_melds:
            position.shown[seat] = meld_faces(rules, position.held[seat], trump)
            position.meld[position.team[seat]] += meld_points(rules, position.held[seat], trump)


@inlined
def beaters(best: int, trump: int) -> int:
    return above(best) if best >> 3 == trump else above(best) | suit_faces(trump)


@inlined
def must_beat(rules: Record, position: Record) -> bool:
    return bool(rules.must_always_beat != 0 or position.led == position.trump)


@inlined
def playable(rules: Record, position: Record) -> int:
    held: int = position.held[position.turn, 0]
    if position.place == 0:
        trumps: int = held & suit_faces(position.trump)
        is_first = position.tricks_left == rules.hand_size
        return trumps if rules.lead_trump and is_first and trumps else held
    allowed = held & suit_faces(position.led)
    if not allowed:
        allowed = held & suit_faces(position.trump)
    if not allowed:
        return held
    winners = allowed & beaters(position.best, position.trump)
    return winners if winners and must_beat(rules, position) else allowed


@kernel
def play_card(rules: Record, position: Record, face: int) -> None:
    seat, suit = position.turn, face >> 3
    remove(position.held[seat], face)
    remove(position.out, face)
    position.shown[seat] &= ~(1 << face)
    position.points += rules.card_points[face & 7]
    if position.place == 0:
        position.led, position.best, position.winner = suit, face, seat
    else:
        if suit != position.led:
            position.lacks[seat] |= suit_faces(position.led)
            if suit != position.trump:
                position.lacks[seat] |= suit_faces(position.trump)
        if beaters(position.best, position.trump) >> face & 1:
            position.best, position.winner = face, seat
        elif suit == position.best >> 3 and must_beat(rules, position):
            position.lacks[seat] |= above(position.best)
    position.place += 1
    position.turn = left_of(rules, seat)
    if position.place == rules.seats:
        team = position.team[position.winner]
        position.tricks_left -= 1
        position.taken[team] += position.points + rules.last_trick * (position.tricks_left == 0)
        position.tricks[team] += 1
        position.turn, position.place, position.points = position.winner, 0, 0
