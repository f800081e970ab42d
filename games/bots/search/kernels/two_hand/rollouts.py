"""Two-hand rollouts: deal the unseen cards at random, try each move, and play the hand out."""

from games.bots.search.kernels.bitsets import bit_count, random_below
from games.bots.search.kernels.jit import kernel
from games.bots.search.kernels.structs import Array, Record
from games.bots.search.kernels.two_hand.moves import deal_to, declare, draw, is_open, play
from games.bots.search.kernels.two_hand.policy import best_card
from games.bots.search.kernels.two_hand.structs import DIX, DRAW, NO_CARD, RUN


@kernel
def rollout_moves(
    rules: Record, positions: Array, moves: Array, melding: Array, rng: Array, values: Array
) -> None:
    """Fill values[move, deal]. `melding` is whether a trick was just won, and a meld made since.

    positions[0] has all the unseen cards in its `stock`. The next two are scratch space.
    """
    known, dealt, trial = positions[0], positions[1], positions[2]
    unseen = bit_count(known.in_stock)
    for deal in range(values.shape[1]):
        for index in range(unseen):
            other = index + random_below(rng, unseen - index)
            known.stock[index], known.stock[other] = known.stock[other], known.stock[index]
        positions[1] = positions[0]
        for index in range(known.stock_left - 1, unseen):
            deal_to(dealt, 1, dealt.stock[index])
        for move in range(len(moves)):
            positions[2] = positions[1]
            if not melding[0]:
                _play_and_meld(rules, trial, moves[move])
            else:
                declare(rules, trial, moves[move])
                if moves[move] != DRAW:
                    _meld(rules, trial, melding[1] == 0 and moves[move] == DIX)
                draw(trial)
            while trial.held[trial.turn]:
                _play_and_meld(rules, trial, best_card(rules, trial))
            values[move, deal] = trial.margin


@kernel
def _play_and_meld(rules: Record, position: Record, face: int) -> None:
    play(rules, position, face)
    if position.led == NO_CARD and position.stock_left:
        _meld(rules, position, True)
        draw(position)


@kernel
def _meld(rules: Record, position: Record, may_meld: bool) -> None:
    while position.in_hand[position.turn] >> 8 * rules.trump & 1:
        declare(rules, position, DIX)
    for pattern in range(rules.patterns if may_meld else 0):
        if is_open(rules, position, pattern):
            has_time = position.stock_left // 2 - 1 >= rules.tricks_to_grow_a_run
            grows = rules.pattern_kind[pattern] == RUN and has_time
            marries = grows and is_open(rules, position, rules.royal_marriage)
            declare(rules, position, rules.royal_marriage if marries else pattern)
            return
