"""Monte Carlo rollouts of a card, a contract or a bidding plan, on each sampled deal."""

from games.bots.search.kernels.bitsets import add_all, random_below, remove_all
from games.bots.search.kernels.endgame import solve
from games.bots.search.kernels.hand_value import (
    discard,
    exchange,
    highest_value_suit,
    tricks_expected,
)
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.payoff import contract_payoff, payoff, smoothed_payoff, total_of
from games.bots.search.kernels.policy import OPEN_TRICKS, best_card, rollout
from games.bots.search.kernels.structs import (
    ASIDE,
    BIDDERS,
    HIDDEN_HANDS,
    MAX_COPIES,
    MAX_SEATS,
    NO_TRUMP,
    NOBODY,
    OPEN_HANDS,
    REDEAL,
    Array,
    Pile,
    Record,
)
from games.bots.search.kernels.tricks import begin_play, left_of, play_card, set_out

LIMIT_SPREAD = 30  # how far another player's bid limit may be from their hand's value, in 250ths


@inlined
def _is_same_deal(one: Array, other: Array) -> bool:
    """A chain that rejects its proposals gives the same deal again."""
    differences = 0
    for seat in range(MAX_SEATS):
        for copy in range(MAX_COPIES):
            differences |= one[seat, copy] ^ other[seat, copy]
    return differences == 0


@kernel
def play_out(rules: Record, position: Record, solver: Record, solved: int) -> None:
    """Finish a hand: by the policy until `solved` tricks are left, and then by the solver."""
    while position.tricks_left > solved or position.tricks_left == 1:
        position.network = OPEN_HANDS if position.tricks_left <= OPEN_TRICKS else HIDDEN_HANDS
        play_card(rules, position, best_card(rules, position))
    if position.tricks_left:
        solve(rules, position, solver)


@kernel
def rollout_cards(
    rules: Record,
    evidence: Record,
    deals: Array,
    faces: Array,
    positions: Array,
    solver: Record,
    solved: int,
    smoothed: bool,
    values: Array,
) -> None:
    """Fill values[card, deal]. `positions` is scratch space for two."""
    start, trial = positions[0], positions[1]
    for deal in range(len(deals)):
        if deal and _is_same_deal(deals[deal], deals[deal - 1]):
            for card in range(len(faces)):
                values[card, deal] = values[card, deal - 1]
            continue
        set_out(start, deals[deal])
        begin_play(rules, start, evidence.bidder, evidence.trump)
        for number in range(evidence.plays):
            play_card(rules, start, evidence.history[number])
        for card in range(len(faces)):
            positions[1] = positions[0]
            play_card(rules, trial, faces[card])
            play_out(rules, trial, solver, solved)
            if smoothed:
                values[card, deal] = smoothed_payoff(rules, evidence, start, trial, evidence.bid)
            else:
                values[card, deal] = payoff(rules, evidence, trial, evidence.bid)


@kernel
def _play_contract(rules: Record, evidence: Record, end: Record, bidder: int, trump: int) -> int:
    """Roll out the deal in `end`, and return the total that the bidder expected before the lead.

    A widow not yet turned is taken in. If trump is NOBODY, the bidder picks it.
    """
    cards, aside = end.held[bidder], end.held[ASIDE]
    takes_widow = rules.widow != 0 and evidence.widow_seen == 0
    if takes_widow:
        add_all(cards, aside)
        remove_all(aside, rules.pack)
    if trump == NOBODY:
        trump = highest_value_suit(rules, cards)[0]
    if takes_widow:
        discard(rules, cards, trump, rules.widow, aside)
    if trump != NO_TRUMP:
        exchange(rules, end.held, bidder, trump, evidence.passes_left)
    begin_play(rules, end, bidder, trump)
    outlook: int = end.meld[BIDDERS] + end.taken[BIDDERS] + tricks_expected(rules, cards, trump)
    if trump != NO_TRUMP:
        rollout(rules, end)
    return outlook


@kernel
def rollout_contract(
    rules: Record,
    evidence: Record,
    deals: Array,
    bidder: int,
    trump: int,
    parted: Pile,
    end: Record,
    out: Array,
) -> None:
    """Fill out[0] with each deal's payoff at the present bid, out[1] with the bidders' total.

    First the seat buries the cards in `parted`, or passes them to its partner.
    """
    target = ASIDE if rules.widow else (evidence.seat + rules.sides) % rules.seats
    # Once the meld is down, giving up is a move to be valued by itself.
    may_throw_in = rules.throwing_in != 0 and evidence.meld[bidder] == NOBODY
    for deal in range(len(deals)):
        set_out(end, deals[deal])
        remove_all(end.held[evidence.seat], parted)
        add_all(end.held[target], parted)
        outlook = _play_contract(rules, evidence, end, bidder, trump)
        gives_up = may_throw_in and outlook + rules.long_shot < evidence.bid
        out[0, deal] = contract_payoff(rules, evidence, end, evidence.bid, gives_up)
        out[1, deal] = total_of(rules, end, BIDDERS)


@inlined
def bid_after(rules: Record, bid: int) -> int:
    if not bid:
        return int(rules.lowest_bid)
    return int(bid + (rules.big_step if 0 < rules.big_steps_from <= bid else rules.bid_step))


@inlined
def _finish_bidding(rules: Record, evidence: Record, counts: Array, plan: Array) -> tuple[int, int]:
    """Return the bidder and the bid that a plan leads to."""
    passed, has_bid, bidder, bid = evidence.passed, evidence.has_bid, evidence.bidder, evidence.bid
    seat, everyone = evidence.seat, (1 << rules.seats) - 1
    call, limit, extra_meld = plan[0], plan[1], plan[2]
    while call != REDEAL:
        if call:
            bidder, bid, has_bid = seat, call, has_bid | 1 << seat
        else:
            passed |= 1 << seat
        if passed == everyone:
            break
        seat = left_of(rules, seat)
        while passed >> seat & 1:
            seat = left_of(rules, seat)
        if seat == bidder:
            return bidder, bid
        if bidder == NOBODY and rules.dealer_is_stuck and passed | 1 << seat == everyone:
            return seat, rules.lowest_bid
        partner, call = (seat + rules.sides) % rules.seats, bid_after(rules, bid)
        if seat == evidence.seat:
            highest = 0 if bidder == partner else limit
        else:
            highest = counts[seat] + evidence.allowance[seat, bidder + 1, has_bid >> partner & 1]
            if extra_meld and partner == evidence.seat and counts[seat] > 0:
                if bidder != partner:
                    highest += extra_meld
                elif bid == plan[0]:
                    highest = call  # the partner always bids over a meld bid
        if call > min(highest, rules.highest_bid):
            call = 0
    return NOBODY, 0


@kernel
def rollout_bid_plans(
    rules: Record,
    evidence: Record,
    deals: Array,
    plans: Array,
    suits: Array,
    rng: Array,
    ends: Array,
    notes: Array,
    values: Array,
) -> None:
    """Fill values[plan, suit, deal].

    A plan is a call now, a limit for later, and how much more meld than usual the call shows.
    `ends` holds a deal as played by each other seat, then by us in each suit, once it is needed.
    """
    counts, outlooks = notes[0], notes[1]
    limit_spread = LIMIT_SPREAD * rules.trick_total // 250
    for deal in range(len(deals)):
        for seat in range(rules.seats):
            mood = random_below(rng, 2 * limit_spread + 1) - limit_spread
            counts[seat] = highest_value_suit(rules, deals[deal, seat])[1] + mood
        played = 0
        for plan in range(len(plans)):
            bidder, bid = _finish_bidding(rules, evidence, counts, plans[plan])
            for suit in range(len(suits)):
                if bidder == NOBODY:
                    is_redeal = plans[plan, 0] == REDEAL
                    void = evidence.if_redealt if is_redeal else evidence.if_passed_out
                    values[plan, suit, deal] = void
                    continue
                ours = bidder == evidence.seat
                slot, trump = (MAX_SEATS + suit, suits[suit]) if ours else (bidder, NOBODY)
                if not played >> slot & 1:
                    played |= 1 << slot
                    set_out(ends[slot], deals[deal])
                    outlooks[slot] = _play_contract(rules, evidence, ends[slot], bidder, trump)
                gives_up = outlooks[slot] + rules.long_shot < bid
                values[plan, suit, deal] = contract_payoff(
                    rules, evidence, ends[slot], bid, gives_up
                )
