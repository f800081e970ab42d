"""The card that a rollout plays: Normal's, from `heuristics/two_hand.py`, but compiled."""

from games.bots.search.kernels.bitsets import bit_count, first_face
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import Record
from games.bots.search.kernels.two_hand.cards import beats, copies, playable_at_the_end
from games.bots.search.kernels.two_hand.structs import FACES, NO_CARD, TWICE

_LOWEST = -(1 << 40)


@kernel
def best_card(rules: Record, position: Record) -> int:
    mine, led = position.held[position.turn], position.led
    if not position.stock_left:
        return best_last_card(rules, mine, position.held[1 - position.turn], led)
    ready = _note_hopes(rules, position) + _note_dix(rules, position) + rules.twelfth_trick
    faces, best, best_rating = mine & FACES, 0, _LOWEST
    while faces:
        face = first_face(faces)
        faces &= faces - 1
        kept = 100 * rules.kept_with_a_stock[face]
        kept += position.hoped[face] * rules.share_of_a_meld_kept // 100
        for_winning = 100 * (ready - position.ready[face]) // (position.stock_left // 2)
        for_winning -= 100 * rules.lead_burden
        at_stake, chance = rules.worth[face], rules.lead_wins[face]
        if led != NO_CARD:
            at_stake, chance = at_stake + rules.worth[led], 100 * beats(rules, face, led)
        rating = (2 * chance - 100) * at_stake + chance * for_winning // 100 - kept
        if rating > best_rating:
            best, best_rating = face, rating
    return best


@inlined
def _note_hopes(rules: Record, position: Record) -> int:
    """Fill `hoped` and `ready`, and return the points of all the melds that are whole."""
    seat, draws, all_ready = position.turn, position.stock_left // 2 - 1, 0
    mine, in_stock, theirs = position.held[seat], position.in_stock, position.in_hand[1 - seat]
    unseen = bit_count(in_stock) + bit_count(theirs) + rules.doubt
    for face in range(TWICE):
        position.hoped[face] = position.ready[face] = 0
    for pattern in range(rules.patterns):
        cards, points = rules.pattern_cards[pattern], rules.pattern_points[pattern]
        free = position.free[seat, rules.pattern_kind[pattern]]
        missing = cards & ~free
        chance = 100 if missing or cards & position.in_hand[seat] else 0
        while missing and chance:
            face = first_face(missing) % TWICE
            chance = chance * draws * (copies(in_stock, face) + copies(theirs, face)) // unseen
            missing &= missing - 1
        all_ready += points if chance == 100 else 0
        spare = (mine & ~cards) >> TWICE
        needed = cards & free & FACES & ~spare if chance else 0
        while needed:
            position.hoped[first_face(needed)] += points * chance
            position.ready[first_face(needed)] += points if chance == 100 else 0
            needed &= needed - 1
    return all_ready


@inlined
def _note_dix(rules: Record, position: Record) -> int:
    nine, kept = 8 * rules.trump, rules.kept_with_a_stock
    if not position.in_hand[position.turn] >> nine & 1:
        return 0
    worth = int(rules.dix + kept[position.turned] - kept[nine])
    if copies(position.held[position.turn], nine) == 1:
        position.hoped[nine], position.ready[nine] = 100 * worth, worth
    return worth


@kernel
def best_last_card(rules: Record, mine: int, theirs: int, led: int) -> int:
    faces, best, best_rating = playable_at_the_end(rules, mine, led), 0, _LOWEST
    while faces:
        face = first_face(faces)
        faces &= faces - 1
        if led == NO_CARD:
            rating = _rate_last_lead(rules, face, theirs)
        else:
            rating = _rate_last_follow(rules, led, face)
        if rating > best_rating:
            best, best_rating = face, rating
    return best


@inlined
def _rate_last_follow(rules: Record, led: int, face: int) -> int:
    points = rules.worth[led] + rules.worth[face]
    return int((points if beats(rules, face, led) else -points) - rules.kept_at_the_end[face])


@inlined
def _rate_last_lead(rules: Record, face: int, theirs: int) -> int:
    answers, best_answer = playable_at_the_end(rules, theirs, face), _LOWEST
    while answers:
        best_answer = max(best_answer, _rate_last_follow(rules, face, first_face(answers)))
        answers &= answers - 1
    return int(-best_answer - rules.kept_at_the_end[face])
