from dataclasses import replace

import pytest

from games.engine.rules import AUCTION, PARTNERSHIP
from games.engine.standing import Standing
from games.engine.tricks import Trick
from games.presenters.hand import summary
from games.presenters.hand.details import BiddingDetails
from games.presenters.players import Person, Players
from games.presenters.table.scoreboard import scoreboard, with_contract
from tests.hands import after, dealt
from tests.table_positions import positions

PEOPLE = tuple(map(Person, ("Ann", "Cliff", "Marge", "Floyd")))
FOUR, THREE = Players(PARTNERSHIP, PEOPLE, 0), Players(AUCTION, PEOPLE[:3], 0)
POSITIONS = positions()


def needs(hand, players=FOUR):
    board = scoreboard(hand.view(0), players, Standing.opening(hand.rules), 1)
    return with_contract(board, hand.view(0), players).needs


def test_what_the_bidders_still_need():
    melded = POSITIONS["meld"]  # 300 meld against a bid of 300
    assert needs(melded) == "need a trick"
    assert needs(replace(melded, tricks=(Trick((), 2, 0),))) == "made it"
    assert needs(replace(melded, bid=400, tricks=(Trick((), 2, 30),))) == "need 70"


def test_only_the_bidder_can_count_the_buried_cards():
    assert needs(POSITIONS["auction-lead"], THREE) == "need 106"
    assert needs(POSITIONS["auction-concession"], THREE) == "needs up to 100"


@pytest.mark.parametrize(
    ("players", "winners", "words"),
    [
        (FOUR, [0], "You and Marge win!"),
        (FOUR, [1], "Cliff and Floyd win"),
        (THREE, [0], "You win!"),
        (THREE, [1], "Cliff wins"),
        (THREE, [0, 2], "You and Marge share the win"),
    ],
)
def test_victory(players, winners, words):
    assert summary.victory(players, winners) == words


def test_the_bidding_grid_leaves_gaps_for_those_who_have_passed():
    hand = after(dealt(dealer=0), "bid 250, pass, bid 260, pass, bid 270, pass")
    details = BiddingDetails(hand.view(0), FOUR)
    assert details.callers == ["Cliff", "Marge", "Floyd", "You"]
    assert details.rounds == [["250", "Pass", "260", "Pass"], ["270", "", "Pass", ""]]
