"""Trying a card, a contract or a plan for the bidding on each imagined deal."""

from games.bots.kernels.endings import solve
from games.bots.kernels.hands import best_suit, bury, hand_worth
from games.bots.kernels.jit import inlined, kernel
from games.bots.kernels.layout import (
    ASIDE,
    BIDDERS,
    CONCEDED,
    MAX_SEATS,
    NOBODY,
    Array,
    Record,
)
from games.bots.kernels.payoff import chips_for, payoff, total_of
from games.bots.kernels.piles import add_all, remove_all, roll
from games.bots.kernels.policy import play_out
from games.bots.kernels.tricks import begin_play, left_of, play_card, set_out

TEMPERAMENT = 15  # how far another player's limit may be from the count, either way


@kernel
def try_cards(
    rules: Record,
    evidence: Record,
    deals: Array,
    faces: Array,
    exactly: bool,
    positions: Array,
    bounds: Array,
    values: Array,
) -> None:
    """Fill values[card, deal], playing on by the policy or solving the ending exactly."""
    trial, last = positions[0], len(positions) - 1
    for deal in range(len(deals)):
        set_out(positions[last], deals[deal])
        begin_play(rules, positions[last], evidence.bidder, evidence.trump)
        for number in range(evidence.plays):
            play_card(rules, positions[last], evidence.history[number])
        for card in range(len(faces)):
            positions[0] = positions[last]
            play_card(rules, trial, faces[card])
            if exactly and trial.tricks_left:
                values[card, deal] = solve(rules, evidence, positions, bounds)
            else:
                play_out(rules, trial)
                values[card, deal] = payoff(rules, evidence, trial, evidence.bid)


@kernel
def _play_contract(
    rules: Record, evidence: Record, position: Record, deal: Array, bidder: int, trump: int
) -> int:
    """Play a deal out, and return what the bidder counted on before the lead.

    A widow not yet turned is taken in. If trump is NOBODY's choice yet, the bidder picks it.
    """
    set_out(position, deal)
    cards, aside = position.held[bidder], position.held[ASIDE]
    if not evidence.widow_seen:
        add_all(cards, aside)
        remove_all(aside, rules.pack)
    if trump == NOBODY:
        trump = best_suit(rules, cards)[0]
    if not evidence.widow_seen:
        bury(rules, cards, trump, aside)
    begin_play(rules, position, bidder, trump)
    outlook: int = hand_worth(rules, cards, trump) + position.taken[BIDDERS]
    play_out(rules, position)
    return outlook


@kernel
def try_contract(
    rules: Record, evidence: Record, deals: Array, bidder: int, trump: int, ends: Array, out: Array
) -> None:
    """Fill out[0] with each deal's payoff at the present bid, out[1] with the bidders' total."""
    for deal in range(len(deals)):
        _play_contract(rules, evidence, ends[0], deals[deal], bidder, trump)
        out[0, deal] = payoff(rules, evidence, ends[0], evidence.bid)
        out[1, deal] = total_of(rules, ends[0], BIDDERS)


@inlined
def _finish_bidding(
    rules: Record, evidence: Record, counts: Array, call: int, limit: int
) -> tuple[int, int]:
    """Return the bidder and the bid if we make this call (0 to pass), then go on up to a limit."""
    passed, has_bid, bidder, bid = evidence.passed, evidence.has_bid, evidence.bidder, evidence.bid
    seat, everyone = evidence.seat, (1 << rules.seats) - 1
    while True:
        if call:
            bidder, bid, has_bid = seat, call, has_bid | 1 << seat
        else:
            passed |= 1 << seat
        if passed == everyone:
            return NOBODY, 0
        seat = left_of(rules, seat)
        while passed >> seat & 1:
            seat = left_of(rules, seat)
        if seat == bidder:
            return bidder, bid
        if bidder == NOBODY and rules.dealer_is_stuck and passed | 1 << seat == everyone:
            return seat, rules.lowest_bid
        partner = (seat + rules.sides) % rules.seats
        if seat == evidence.seat:
            highest = 0 if bidder == partner else limit
        else:
            highest = counts[seat] + evidence.stretch[seat, bidder + 1, has_bid >> partner & 1]
        call = bid + rules.bid_step if bid else rules.lowest_bid
        if call > min(highest, rules.highest_bid):
            call = 0


@kernel
def try_plans(
    rules: Record,
    evidence: Record,
    deals: Array,
    plans: Array,
    suits: Array,
    dice: Array,
    ends: Array,
    notes: Array,
    values: Array,
) -> None:
    """Fill values[plan, suit, deal]. A plan is a call now and a limit for later.

    `ends` holds a deal as played by each other seat, then by us in each suit, once it is needed.
    """
    counts, outlooks = notes[0], notes[1]
    for deal in range(len(deals)):
        for seat in range(rules.seats):
            mood = roll(dice, 2 * TEMPERAMENT + 1) - TEMPERAMENT
            counts[seat] = best_suit(rules, deals[deal, seat])[1] + rules.help_expected + mood
        played = 0
        for plan in range(len(plans)):
            bidder, bid = _finish_bidding(rules, evidence, counts, plans[plan, 0], plans[plan, 1])
            for suit in range(len(suits) if bidder != NOBODY else 0):
                ours = bidder == evidence.seat
                slot, trump = (MAX_SEATS + suit, suits[suit]) if ours else (bidder, NOBODY)
                end = ends[slot]
                if not played >> slot & 1:
                    played |= 1 << slot
                    outlooks[slot] = _play_contract(
                        rules, evidence, end, deals[deal], bidder, trump
                    )
                if rules.concessions and outlooks[slot] + rules.worth_playing_short_by < bid:
                    value = chips_for(rules, bid, CONCEDED, end.team[evidence.seat])
                else:
                    value = payoff(rules, evidence, end, bid)
                values[plan, suit, deal] = value
