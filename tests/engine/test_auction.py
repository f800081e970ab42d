import pytest

from games.engine import scoring
from games.engine.common_state import Phase
from games.engine.errors import Illegal
from games.engine.result import Outcome
from games.engine.rules import AUCTION
from tests.hands import after, dealt

RUN_AND_LITTLE_ELSE = "AH TH KH QH JH AS AS TS TS 9S 9S TC TC 9C 9C"
WON = "bid 300, pass, pass"
MELDED = f"{WON}, bury 9S 9S 9C, trump H"


def auction(cards=RUN_AND_LITTLE_ELSE, widow="9D 9D TD"):
    return dealt(cards, rules=AUCTION, widow=widow)


def test_all_pass():
    result = after(auction(), "pass, pass, pass").result
    assert (result.outcome, result.points, result.chips) == ("passed-out", (0, 0, 0), (0, 0, 0))


def test_dealt_meld_wins_with_the_widow_unturned():
    hand = after(auction("AH TH KH QH JH KS QS KD QD KC QC"), WON)
    assert (hand.result.outcome, hand.result.points, hand.widow) == (
        "made-on-meld",
        (300, 0, 0),
        (),
    )


def test_the_widow_is_turned_for_all_and_taken_in():
    hand = after(auction(), WON)
    assert (hand.phase, len(hand.held[0])) == (Phase.BURY, 18)
    assert hand.view(1).widow == ("TD", "9D", "9D")


def test_a_buried_card_never_melds_and_stays_the_bidders_secret():
    hand = after(auction(), f"{WON}, bury JH 9S 9S, trump H")
    assert hand.melds[0].points == 40
    assert [hand.view(seat).buried for seat in range(3)] == [("9S", "9S", "JH"), (), ()]


@pytest.mark.parametrize(
    ("moves", "outcome", "chips", "kitty"),
    [
        (f"{WON}, concede", Outcome.SINGLE_BETE, (-3, 1, 1), 1),
        (f"{MELDED}, continue, concede", Outcome.SINGLE_BETE, (-3, 1, 1), 1),
        (f"{MELDED}, concede, concede", Outcome.DEFENDERS_CONCEDED, (2, -1, -1), 0),
    ],
)
def test_concessions(moves, outcome, chips, kitty):
    result = after(auction(), moves).result
    assert (result.outcome, result.chips, result.kitty) == (outcome, chips, kitty)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (f"{WON}, bury 9S 9S", "exactly 3 cards, not 2"),
        (f"{WON}, bury 9S 9S 9C 9C", "exactly 3 cards, not 4"),
        (f"{WON}, bury 9S 9S AD", "don't hold that card"),
        (f"{WON}, bury 9S 9S 9S", "that many"),
        ("concede", "bidding is not over"),
        (f"{MELDED}, continue, play AH, concede", "too late"),
    ],
)
def test_an_illegal_move_says_why(moves, reason):
    with pytest.raises(Illegal, match=reason):
        after(auction(), moves)


@pytest.mark.parametrize(
    ("bid", "outcome", "payment"),
    [
        (340, Outcome.MADE, (2, -1, 0)),
        (350, Outcome.MADE, (6, -2, -2)),
        (400, Outcome.DOUBLE_BETE, (-24, 8, 8)),
        (590, Outcome.SINGLE_BETE, (-30, 10, 10)),
        (600, Outcome.MADE_ON_MELD, (36, -12, -12)),
    ],
)
def test_payments(bid, outcome, payment):
    assert scoring.payment(bid, outcome, AUCTION) == payment


@pytest.mark.parametrize(
    ("scores", "chips", "hands", "winners"),
    [
        ((0, 0, 0), (60, 50, 40), 8, ()),
        ((0, 0, 0), (60, 50, 40), 9, (0,)),
        ((0, 0, 0), (70, 80, 0), 2, (1,)),
        ((300, 400, 0), (60, 60, 40), 9, (1,)),
        ((400, 400, 0), (60, 60, 40), 9, (0, 1)),
    ],
)
def test_the_end_of_a_match(scores, chips, hands, winners):
    assert scoring.match_winners(AUCTION, scores, chips, hands) == winners
