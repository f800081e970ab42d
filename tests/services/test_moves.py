import random

import pytest

from games.models import Hand
from games.services import bot_moves, dealing, moves
from games.services.errors import Stale
from tests.factories import game_at
from tests.table_positions import positions

POSITIONS = positions()


def test_of_two_requests_that_read_the_same_position_one_wins(player):
    game = game_at(POSITIONS["bidding"], player)
    first, second = Hand.objects.get(), Hand.objects.get()
    moves.make_move(hand=first, seat=game.seating[0], after=3, move="pass")
    with pytest.raises(Stale):
        moves.make_move(hand=second, seat=game.seating[0], after=3, move="bid 400")
    assert Hand.objects.get().actions[3] == "pass"


def test_the_next_hand_is_dealt_once(player):
    game_at(POSITIONS["score"], player)
    first, second = (Hand.objects.select_related("game").get() for _ in range(2))
    dealing.deal_next(finished=first)
    with pytest.raises(Stale):
        dealing.deal_next(finished=second)
    assert Hand.objects.count() == 2


def test_a_persons_partner_never_plays_below_normal(player):
    game = game_at(POSITIONS["bidding"], player, "easy")
    assert [bot_moves.level_of(game, seat) for seat in (1, 2, 3)] == ["easy", "normal", "easy"]


def test_deals_do_not_follow_the_seedable_generator():
    deals = set()
    for _ in range(2):
        random.seed(0)
        deals.add(dealing.shuffled_deal(POSITIONS["bidding"].rules, 0))
    assert len(deals) == 2
