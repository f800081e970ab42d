"""The last tricks, solved with all hands open: alpha-beta on an explicit stack.

Each side plays for the most points. A card that loses the trick, or is last to it, is not tried if
a lower one of its suit would do the same and counts the same. That is wrong once in a while, where
the card kept is later forced to overtake. A transposition table remembers the endings met.
"""

import numpy as np

from games.bots.search.kernels.bitsets import below_any, first_face, lowest_of_each_suit
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import (
    BIDDERS,
    DEFENDERS,
    EVERY_SUIT,
    KING,
    MAX_COPIES,
    MAX_SEATS,
    ONE_SUIT,
    SUITS,
    Record,
    record_type,
)
from games.bots.search.kernels.tricks import beaters, left_of, may_follow

MOST_TRICKS = 8  # that the stack has room for
POINT = 16  # in a score, where a trick is 1 or nothing
TABLE_SIZE = 1 << 13
_HIGH_CARDS = (ONE_SUIT >> KING << KING) * EVERY_SUIT
# Zobrist hashing: an ending's key is the sum of these for its cards, its leader and its contract.
_KEYS = np.random.RandomState(1).randint(1 << 56, size=(MAX_SEATS + 2, 64), dtype=np.int64)
_LEADER, _CONTRACT = MAX_SEATS, MAX_SEATS + 1

# A turn to play. `score` is what the bidders have won since the search began, `at_stake` what the
# trick holds, and `to_win` all that is not yet won. The result lies from `floor` to `ceiling`.
_TURN = record_type(
    "turn place led best winner at_stake score to_win key"
    " untried likely tried floor ceiling first_floor first_ceiling"
)
# The least and the most that the bidders will win from the start of a trick.
_ENDING = np.dtype([("key", "i8"), ("least", "i4"), ("most", "i4")], align=True)
SOLVER = record_type(
    "trump trick_worth",
    is_bidder=("i8", MAX_SEATS),  # or the bidder's partner
    faces=("i8", MAX_SEATS),
    copies=("i1", (MAX_SEATS, 8 * SUITS)),
    stack=(_TURN, MOST_TRICKS * MAX_SEATS),
    table=(_ENDING, TABLE_SIZE),
)


@inlined
def _set_up(rules: Record, position: Record, solver: Record) -> int:
    """Copy in the cards and the first turn, and return the points still to be won."""
    first, points = solver.stack[0], position.points + rules.last_trick
    # Tricks slow the search, and matter only to save a meld or to stop a moon.
    solver.trick_worth = position.tricks[BIDDERS] == 0 or position.tricks[DEFENDERS] == 0
    solver.trump = position.trump
    contract = (position.trump * MAX_SEATS + position.bidder) * 2 + solver.trick_worth
    first.key = _KEYS[_CONTRACT, contract]
    for seat in range(rules.seats):
        solver.is_bidder[seat] = position.team[seat] == BIDDERS
        solver.faces[seat] = position.held[seat, 0]
        for copy in range(MAX_COPIES):
            faces = position.held[seat, copy]
            while faces:
                face = first_face(faces)
                faces &= faces - 1
                solver.copies[seat, face] = copy + 1
                points += rules.card_points[face & 7]
                first.key += _KEYS[seat, face]
    first.turn, first.place, first.led = position.turn, position.place, position.led
    first.best, first.winner = position.best, position.winner
    first.at_stake, first.score = POINT * position.points, 0
    first.to_win = POINT * points + solver.trick_worth * position.tricks_left
    return int(points)


@inlined
def _list_cards(rules: Record, solver: Record, now: Record) -> None:
    """Note the cards to try, and those likely to be best, which go first."""
    held, left = solver.faces[now.turn], left_of(rules, now.turn)
    if now.place == 0:
        right = now.turn - 1 if now.turn else rules.seats - 1
        now.untried, now.likely = held, ~below_any(solver.faces[left] | solver.faces[right])
        return
    allowed = may_follow(rules, solver.trump, now, held)
    now.untried = allowed
    if allowed & allowed - 1:
        is_last = now.place == rules.seats - 1
        winners = allowed & beaters(now.best, solver.trump)
        now.untried = 0 if is_last else winners
        for ranks in rules.equal_ranks:
            if not ranks:
                break
            now.untried |= lowest_of_each_suit(allowed & ~winners & ranks)
            now.untried |= lowest_of_each_suit(winners & ranks)
        is_ours = solver.is_bidder[now.winner] == solver.is_bidder[now.turn]
        if winners and not is_last:
            now.likely = winners & ~below_any(solver.faces[left])
        else:
            now.likely = _HIGH_CARDS if is_ours or winners else ~_HIGH_CARDS


@inlined
def _play(rules: Record, solver: Record, now: Record, then: Record) -> None:
    """Play the next untried card, and fill in `then`, the turn after it."""
    seat, face = now.turn, first_face(now.untried & now.likely or now.untried)
    now.untried, now.tried = now.untried & ~(1 << face), face
    solver.copies[seat, face] -= 1
    solver.faces[seat] ^= (solver.copies[seat, face] == 0) << face
    is_winning = now.place == 0 or beaters(now.best, solver.trump) >> face & 1 != 0
    then.led = now.led if now.place else face >> 3
    then.best, then.winner = (face, seat) if is_winning else (now.best, now.winner)
    then.at_stake = now.at_stake + POINT * rules.card_points[face & 7]
    then.turn, then.place = left_of(rules, seat), now.place + 1
    then.score, then.to_win, then.key = now.score, now.to_win, now.key - _KEYS[seat, face]
    then.floor, then.ceiling = now.floor, now.ceiling
    if then.place == rules.seats:
        won = then.at_stake + solver.trick_worth
        then.score += won * solver.is_bidder[then.winner]
        then.to_win -= won
        then.turn, then.place, then.at_stake = then.winner, 0, 0


@inlined
def _take_back(solver: Record, now: Record, score: int) -> None:
    """Undo the card last tried, which led to this score."""
    solver.copies[now.turn, now.tried] += 1
    solver.faces[now.turn] |= 1 << now.tried
    if solver.is_bidder[now.turn]:
        now.floor = max(now.floor, score)
    else:
        now.ceiling = min(now.ceiling, score)


@inlined
def _last_trick(rules: Record, solver: Record, now: Record) -> int:
    """Return the final score. Nobody has a choice any more."""
    seat = winner = now.turn
    best = first_face(solver.faces[seat])
    for _ in range(rules.seats - 1):
        seat = left_of(rules, seat)
        if beaters(best, solver.trump) & solver.faces[seat]:
            best, winner = first_face(solver.faces[seat]), seat
    return int(now.score + now.to_win * solver.is_bidder[winner])


@inlined
def _entry(solver: Record, now: Record) -> Record:
    """The table's entry for a lead. It takes the place of any other that was there."""
    key = now.key + _KEYS[_LEADER, now.turn]
    entry = solver.table[key & TABLE_SIZE - 1]
    if entry.key != key:
        entry.key, entry.least, entry.most = key, 0, now.to_win
    return entry


@inlined
def _recall(solver: Record, now: Record) -> None:
    entry, floor, ceiling = _entry(solver, now), now.floor, now.ceiling
    now.floor = now.first_floor = max(floor, min(now.score + entry.least, ceiling))
    now.ceiling = now.first_ceiling = min(ceiling, max(now.score + entry.most, floor))


@inlined
def _remember(solver: Record, now: Record, score: int) -> None:
    entry = _entry(solver, now)
    if score > now.first_floor:
        entry.least = score - now.score
    if score < now.first_ceiling:
        entry.most = score - now.score


@kernel
def _search(rules: Record, solver: Record, last: int, floor: int, ceiling: int) -> int:
    """Return the bidders' score, or the bound that it lies beyond. `last` is the last lead."""
    depth, now = 0, solver.stack[0]
    now.floor = now.first_floor = floor
    now.ceiling = now.first_ceiling = ceiling
    _list_cards(rules, solver, now)
    while True:
        now = solver.stack[depth]
        if now.untried and now.floor < now.ceiling:
            then = solver.stack[depth + 1]
            _play(rules, solver, now, then)
            if depth + 1 == last:
                _take_back(solver, now, _last_trick(rules, solver, then))
                continue
            if then.place == 0:
                _recall(solver, then)
                if then.floor == then.ceiling:
                    _take_back(solver, now, then.floor)
                    continue
            _list_cards(rules, solver, then)
            depth += 1
        else:
            score = now.floor if solver.is_bidder[now.turn] else now.ceiling
            if now.place == 0:
                _remember(solver, now, score)
            if depth == 0:
                return int(score)
            depth -= 1
            _take_back(solver, solver.stack[depth], score)


@kernel
def solve(rules: Record, position: Record, solver: Record) -> None:
    """Finish a hand that has more than one trick left, by adding to each team's totals.

    Once both teams have a trick, the count no longer matters, and the defenders get the rest.
    """
    points = _set_up(rules, position, solver)
    last = (position.tricks_left - 1) * rules.seats - position.place
    score = _search(rules, solver, last, 0, solver.stack[0].to_win)
    position.taken[BIDDERS] += score // POINT
    position.taken[DEFENDERS] += points - score // POINT
    position.tricks[BIDDERS] += score % POINT
    position.tricks[DEFENDERS] += position.tricks_left - score % POINT
    position.tricks_left = 0
