from dataclasses import replace

import pytest

from games.engine import actions, scoring
from games.engine.common_state import NOBODY, Phase
from games.engine.errors import Illegal
from games.engine.meld import count_meld
from games.engine.options import rules_for
from games.engine.result import Outcome, Result, Shortfall
from games.engine.rules import PARTNERSHIP, PASSING
from games.engine.standing import Standing
from games.engine.tricks import Trick
from games.engine.typed_cards import parse_cards
from tests.hands import after, dealt

WON = "bid 250, pass, pass, pass"
BIDDER = "AH TH KH QH 9H AS 9S 9C JC QC 9D TD"
DEFENDER = "KD QD 9H TS TS KS JS TC TC KC AD 9D"
PARTNER = "JH AH AC AD QS JS 9S 9C JC KD JD TD"
NO_MARRIAGE = "AS AS TS KS AH TH QH AC TC KC AD QD"
FIVE_NINES = "9S 9S 9H 9C 9D AS TS KS AH TH AC AD"


def ours(**chosen):
    return rules_for("partnership", chosen)


def theirs(**chosen):
    return rules_for("auction", chosen)


def hearts(rules):
    return after(dealt(BIDDER, DEFENDER, PARTNER, rules=rules), f"{WON}, trump H")


def test_the_partner_gives_then_the_bidder_gives_back_and_then_all_meld():
    hand = hearts(PASSING)
    assert (hand.phase, hand.turn, hand.legal) == (Phase.GIVE, 2, [actions.GIVE])
    hand = after(hand, "give JH AH AC AD")
    assert (hand.phase, hand.turn, len(hand.held[0])) == (Phase.GIVE, 0, 16)
    assert not any(meld.points for meld in hand.melds)
    hand = after(hand, "give AH 9S 9C 9D")  # a card just received may go back
    assert (hand.phase, hand.turn, hand.melds[0].points) == (Phase.PLAY, 0, 260)
    assert list(map(len, hand.held)) == [12] * 4


def test_only_the_two_partners_see_which_cards_moved():
    hand = after(hearts(PASSING), "give JH AH AC AD, give QC 9S 9C 9D")
    views = [hand.view(seat) for seat in (0, 2, 1, 3, NOBODY)]
    assert [len(view.given + view.returned) for view in views] == [8, 8, 0, 0, 0]
    assert after(hand, "throw-in").view(1).given == ("AH", "JH", "AC", "AD")


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        (PASSING, "give JH AH AC", "exactly 4 cards, not 3"),
        (ours(cards_passed=3), "give JH AH AC AD", "exactly 3 cards, not 4"),
        (PASSING, "give JH JH AC AD", "that many of the jack of hearts"),
        (PASSING, "play AH", "must be passed first"),
        (PARTNERSHIP, "give AH", "No cards are passed"),
        (PARTNERSHIP, "throw-in", "no throwing in"),
        (PARTNERSHIP, "moon", "no shooting the moon"),
        (PARTNERSHIP, "redeal", "no asking for a redeal"),
        (ours(throwing_in=True), "play AH, throw-in", "too late to throw in"),
        (ours(throwing_in=True, shooting_the_moon=True), "moon, throw-in", "already shooting"),
    ],
)
def test_a_refusal_says_why(rules, moves, reason):
    with pytest.raises(Illegal, match=reason):
        after(hearts(rules), moves)


def test_the_lowest_bid_is_also_the_stuck_dealers():
    assert after(dealt(rules=ours(lowest_bid=150)), "pass, pass, pass").legal == [actions.bid(150)]
    assert after(dealt(rules=theirs(dealer_is_stuck=True)), "pass, pass").legal == [
        actions.bid(300)
    ]


def test_an_auction_bid_under_300_is_worth_one_chip():
    assert scoring.payment(250, Outcome.MADE, theirs(lowest_bid=250)) == (2, -1, 0)


def test_a_hand_that_all_pass_scores_nothing_and_the_deal_moves_on():
    hand = after(dealt(rules=ours(dealer_is_stuck=False)), "pass, pass, pass, pass")
    assert (hand.result, hand.next_dealer) == (Result(Outcome.PASSED_OUT, (0, 0)), 0)


def test_a_side_suit_need_not_be_beaten_if_the_house_says_so():
    def replies(rules):
        return {move.cards[0] for move in after(hearts(rules), "play TD").legal}

    assert replies(PARTNERSHIP) == {"AD"}
    assert replies(ours(must_always_beat=False)) == {"AD", "KD", "QD", "9D"}


@pytest.mark.parametrize(
    ("values", "points"), [("10-10-10", 20), ("10-10-5-5", 25), ("11-10-4-3-2", 21)]
)
def test_card_values(values, points):
    assert ours(card_values=values).count(parse_cards("AS KS QS QS 9S")) == points


def test_the_last_zero_is_dropped_only_from_what_is_shown():
    rules = ours(drop_last_zero=True)
    assert (rules.shown(-250), PARTNERSHIP.shown(250)) == (-25, 250)
    with pytest.raises(Illegal, match="at least 26,"):
        after(dealt(rules=rules), "bid 250, bid 250")


@pytest.mark.parametrize(
    ("rules", "cards", "points"),
    [
        (ours(double_run=1500), "AH TH KH QH JH " * 2, 1500),
        (ours(double_bonuses=False), "QS JD " * 2, 80),
        (theirs(double_bonuses=True), "KS KH KC KD " * 2, 800),
    ],
)
def test_double_melds(rules, cards, points):
    assert count_meld(parse_cards(cards), "H", rules).points == points


def test_trump_needs_a_marriage():
    hand = after(dealt(BIDDER, rules=ours(marriage_needed=True)), WON)
    assert hand.legal == [actions.name_trump("H")]
    with pytest.raises(Illegal, match="marriage in clubs"):
        after(hand, "trump C")


def test_a_bidder_with_no_marriage_is_set_and_the_others_meld_with_no_trump():
    hand = dealt(
        NO_MARRIAGE,
        "KH QH 9H 9H TS JS JS TC JC JC TD TD",
        "KS QS QS JD JD 9S 9S 9C 9C 9D 9D KD",
        rules=ours(marriage_needed=True),
    )
    expected = Result(Outcome.SET_UNPLAYED, (-250, 60), shortfall=Shortfall.NO_MARRIAGE)
    assert after(hand, WON).result == expected


def test_throwing_in_costs_the_bid_and_the_others_score_only_their_meld():
    hand = after(hearts(ours(throwing_in=True)), "throw-in")
    assert hand.meld_of(1) > 0
    assert hand.result == Result(Outcome.THROWN_IN, (-250, hand.meld_of(1)))


def test_with_bidder_out_a_side_wins_only_on_a_bid_that_it_made():
    rules, standing = ours(bidder_out=True), Standing((1510, 1700))
    assert standing.winners(rules, 0, Outcome.MADE) == (0,)
    assert standing.winners(rules, 0, Outcome.SET) == ()
    assert Standing((1400, 1700)).winners(rules, 0, Outcome.MADE) == ()


def test_five_nines_may_ask_for_a_redeal_before_bidding():
    hand = after(dealt("", FIVE_NINES, rules=ours(five_nines=True)), "bid 250")
    redealt = after(hand, "redeal")
    assert (redealt.result, redealt.next_dealer) == (Result(Outcome.REDEALT, (0, 0)), hand.dealer)
    with pytest.raises(Illegal, match="before you bid or pass"):
        after(hand, "bid 260, pass, pass, bid 270, redeal")
    with pytest.raises(Illegal, match="takes five nines"):
        after(dealt(BIDDER, rules=hand.rules), "redeal")


def test_the_moon_adds_250_or_costs_500_and_the_meld():
    hand = after(hearts(ours(shooting_the_moon=True)), "moon")
    assert (hand.moon, hand.turn) == (True, 0)
    swept = replace(hand, tricks=(Trick((), 0, 200), Trick((), 2, 50)))
    made = Result(Outcome.MOON_MADE, (hand.meld_of(0) + 500, 0))
    assert scoring.played_out(swept.rules, swept.contract, swept.totals) == made
    missed = replace(hand, tricks=(Trick((), 0, 250), Trick((), 1, 0)))
    assert scoring.played_out(missed.rules, missed.contract, missed.totals) == Result(
        Outcome.MOON_MISSED, (-500, hand.meld_of(1))
    )


def test_the_moon_is_no_way_out_of_an_impossible_bid():
    hand = dealt(BIDDER, DEFENDER, PARTNER, rules=ours(shooting_the_moon=True))
    with pytest.raises(Illegal, match="even every trick"):
        after(hand, "bid 900, pass, pass, pass, trump H, moon")


@pytest.mark.parametrize(
    ("moves", "chips"),
    [
        ("trump S, concede, concede", 24),
        ("trump H, concede, concede", 12),
        ("trump S, continue, concede", -24),
        ("concede", -12),  # before trump is named
    ],
)
def test_spades_pay_double(moves, chips):
    hand = dealt(f"{NO_MARRIAGE} 9S 9H 9C", widow="9D 9D 9C", rules=theirs(spades_pay_double=True))
    assert after(hand, f"bid 400, pass, pass, bury 9D 9D 9C, {moves}").result.chips[0] == chips


def test_a_fixed_game_ends_after_four_hands_that_count():
    rules = ours(target=0)
    standing = Standing((2000, 100), hands=3).after(Result(Outcome.REDEALT, (0, 0)))
    assert standing.winners(rules, 0, Outcome.REDEALT) == ()
    assert standing.after(Result(Outcome.SET, (-250, 100))).winners(rules, 0, Outcome.SET) == (0,)
