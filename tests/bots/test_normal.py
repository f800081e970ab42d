import pytest

from games.bots.heuristics.trick_odds import CERTAIN, TrickOdds
from games.bots.tools.arena import Match, Results, play_deals
from games.engine import actions
from games.engine.card_tracking import known_cards
from games.engine.result import Outcome
from games.engine.rules import AUCTION, DOUBLE_DECK, PARTNERSHIP, PASSING
from games.engine.standing import Standing
from tests.bots.positions import move, played_by, whole_hands
from tests.hands import after, dealt, view_on_turn

HUGE = "AS TS KS QS QS JS JD JD AH AC 9H 9C"


def tally(rules, pair, deals):
    total = Results()
    for one in play_deals(Match(rules, pair, Standing.opening(rules)), deals=deals, seed=1, jobs=1):
        total.add(one)
    return total


def test_normal_opens_low_however_good_its_hand():
    assert move(dealt(HUGE), "normal") == actions.bid(250)


def test_normal_jumps_to_a_round_bid_when_far_below_its_limit():
    assert move(after(dealt("", HUGE), "bid 250"), "normal") == actions.bid(300)


def test_normal_raises_the_stakes_on_a_sure_thing():
    assert move(dealt(f"{HUGE} AD TS 9S", rules=AUCTION), "normal").amount >= 500


def test_normal_stretches_to_stop_the_other_side_going_out():
    def highest_bid(scores):
        hand = dealt("", "AH TH KH QH JH AS JS 9S JC 9C TD 9D", scores=scores)
        return max(move(after(hand, f"bid {n}"), "normal").amount for n in range(250, 500, 10))

    assert highest_bid((1260, 900)) > highest_bid((0, 0))


def test_normal_is_well_ahead_of_easy():
    mean, error = tally(PARTNERSHIP, ("normal", "easy"), 80).margin
    assert mean > 50
    assert mean > error


def test_four_normals_leave_the_dealer_stuck_in_at_most_three_hands_of_five():
    def stuck(seed):
        return next(h for h in played_by("normal", PARTNERSHIP, seed) if h.trump).dealer_stuck

    assert sum(map(stuck, range(200))) <= 120


@pytest.mark.parametrize("rules", [PASSING, DOUBLE_DECK], ids=["passing", "double-deck"])
def test_normal_makes_most_of_its_free_bids_and_beats_easy(rules):
    result = tally(rules, ("normal", "easy"), 25)
    assert 0.6 <= result.free_made[0] / result.free_contracts[0] <= 0.9
    assert result.margin[0] > 0


def test_three_normals_pass_out_at_most_half_the_hands():
    outcomes = tally(AUCTION, ("normal", "normal"), 40).outcomes
    assert outcomes[Outcome.PASSED_OUT] <= outcomes.total() / 2
    assert outcomes[Outcome.MADE] > outcomes[Outcome.DOUBLE_BETE]


def test_the_bidder_knows_that_no_unseen_card_was_buried():
    chances = set()
    for hand in (hand for each in whole_hands(AUCTION, 6) for hand in each):
        if hand.tricks and hand.turn == hand.bidder:
            view = view_on_turn(hand)
            tracked, odds = known_cards(view), TrickOdds(view)
            for card in tracked.unplaced:
                holders = [s for s in range(3) if tracked.room[s] and card not in tracked.lacks[s]]
                if len(holders) == 1:
                    chances.add(odds.holds_any(holders[0], [card]))
    assert chances == {CERTAIN}
