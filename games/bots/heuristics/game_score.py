"""A careful player's rules of thumb about the score, the chips and the hands left."""

from games.bots.heuristics.average_meld import in_own_meld
from games.bots.heuristics.hand_value import scaled
from games.engine import actions, scoring
from games.engine.actions import Action
from games.engine.cards import Suit
from games.engine.public_state import PublicState
from games.engine.result import Outcome, Result
from games.engine.rules import Rules
from games.engine.scoring import Contract, SideTotals
from games.engine.seat_view import SeatView

# In points of a 250-point hand.
STRETCH = 40  # added to the bid limit when the game needs the bid
HOLD_BACK = -50  # and when it is safer without it
DEFENDERS_MELD = DEFENDERS_TRICKS = 60  # what they usually score, at the least
BEYOND_THE_BID = 50  # what bidders who make it usually score besides
CLOSING_HANDS = 2
WORTH_WAITING_FOR = 100  # a bid this far above the opening one may be dealt soon enough


def on_defence(rules: Rules) -> int:
    return in_own_meld(scaled(DEFENDERS_MELD, rules), rules) + scaled(DEFENDERS_TRICKS, rules)


def bid_adjustment(state: PublicState, seat: int, they_hold_it: bool) -> int:
    """What the score adds to a seat's bid limit."""
    rules = state.rules
    if rules.target:
        return scaled(_toward_a_target(state, seat, they_hold_it), rules)
    lead = _closing_lead(state, seat)
    if rules.is_for_chips:  # a leader who passes only has the hand dealt again
        return STRETCH // 2 if lead < 0 else 0
    safe = state.hands_left * on_defence(rules)
    return scaled(HOLD_BACK if lead >= safe else STRETCH // 2 if -lead >= safe else 0, rules)


def _closing_lead(state: PublicState, seat: int) -> int:
    """A side's lead in chips or points, in the last hands of a match; 0 at any other time."""
    if not 0 < state.hands_left <= CLOSING_HANDS:
        return 0
    counts, side = state.chips or state.scores, state.rules.side(seat)
    return counts[side] - max(counts[other] for other in state.rules.other_sides(side))


def _toward_a_target(state: PublicState, seat: int, they_hold_it: bool) -> int:
    rules, side = state.rules, state.rules.side(seat)
    we_need = rules.target - state.scores[side]
    they_need = rules.target - max(state.scores[other] for other in rules.other_sides(side))
    if they_hold_it and state.bid and rules.side(state.bidder) != side:
        bidders_need = rules.target - state.scores[rules.side(state.bidder)]
    else:
        bidders_need = they_need
    reach = state.lowest_bid + scaled(BEYOND_THE_BID, rules)
    if they_need <= on_defence(rules) and not rules.bidder_out:
        # They go out unless they are set, or unless we go out first.
        return STRETCH if we_need <= reach else HOLD_BACK
    if they_hold_it and bidders_need <= reach:
        return STRETCH
    if rules.bidder_out:
        return STRETCH // 2 if we_need <= reach else 0
    return HOLD_BACK if we_need <= on_defence(rules) and they_need > reach else 0


def only_others_may_go_out(view: SeatView) -> bool:
    """Whether one ordinary hand could take another side to the target, but not this one."""
    rules, side = view.rules, view.rules.side(view.seat)
    theirs = max(view.scores[other] for other in rules.other_sides(side))
    within_reach = rules.target - rules.lowest_bid - scaled(BEYOND_THE_BID, rules)
    return bool(rules.target) and view.scores[side] < within_reach <= theirs


def least_useful_bid(view: SeatView, limit: int) -> int:
    """The lowest bid, except on the last hand for chips: there, the least that wins the match.

    A seat too far behind for that plays for chips as usual, or the match might never end.
    """
    rules = view.rules
    if rules.is_for_chips and view.hands_left == 1:
        most = min(max(limit, rules.lowest_bid + WORTH_WAITING_FOR), rules.highest_bid)
        for bid in range(view.lowest_bid, most + 1, rules.bid_step):
            if bid_would_win(view, bid):
                return bid
    return view.lowest_bid


def loses_the_game(view: SeatView, move: Action) -> bool:
    """Whether throwing in or conceding would end the game with the seat beaten."""
    rules = view.rules
    if move == actions.THROW_IN:
        return _is_loss(view, scoring.unplayed(rules, view.contract, view.totals))
    if move == actions.CONCEDE:
        outcome = Outcome.SINGLE_BETE if view.seat == view.bidder else Outcome.DEFENDERS_CONCEDED
        return _is_loss(view, scoring.for_chips(rules, view.contract, outcome))
    return False


def _is_loss(view: SeatView, result: Result) -> bool:
    winners = view.winners_after(result, view.bidder)
    return bool(winners) and view.rules.side(view.seat) not in winners


def moon_is_needless(view: SeatView) -> bool:
    """Whether taking every trick would win the game without the bonus."""
    rules, side, totals = view.rules, view.rules.side(view.seat), view.totals
    totals[side] = SideTotals(totals[side].meld, rules.trick_total, took_a_trick=True)
    swept = scoring.played_out(rules, view.contract, totals)
    return view.winners_after(swept, view.bidder) == (side,)


def bid_would_win(view: SeatView, bid: int, trump: Suit = "") -> bool:
    """Whether making this bid would win a match for chips."""
    if not view.rules.is_for_chips:
        return False
    made = scoring.for_chips(view.rules, Contract(view.seat, bid, trump), Outcome.MADE, bid)
    return view.seat in view.winners_after(made, view.seat)
