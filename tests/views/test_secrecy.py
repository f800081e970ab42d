"""No reply holds a card that its reader may not see."""

import random

import pytest

from games.engine.rules import PRESETS
from games.views.table import SHEETS
from tests.factories import game_at, stand_at
from tests.hands import random_hand, redealt
from tests.pages import without_tokens
from tests.scenes import scenes


def everything_sent(client, game, moves):
    """The table, each sheet, and the frames at earlier, present and future positions."""
    url = game.get_absolute_url()
    positions = [f"1.{n}" for n in {0, moves // 2, max(moves - 1, 0), moves + 5}] + [f"1.{moves}p"]
    paths = ["", "choosing/", "hands/1/", "hands/1/record.json", "follow/?at=2.0"]
    paths += [f"follow/?at={at}" for at in positions]
    paths += [f"sheets/{name}/?at=1.999" for name in SHEETS]
    return {path: without_tokens(client.get(url + path)) for path in paths}


@pytest.mark.parametrize("rules", PRESETS.values(), ids=list(PRESETS))
def test_the_html_does_not_change_when_unseen_cards_move(owner, player, rules):
    rng, moved = random.Random(0), 0
    for seed in range(4):
        turns = [hand for hand in random_hand(rules, seed) if hand.turn == 0 and not hand.result]
        for hand in turns[::4]:
            twin = redealt(hand, 0, rng)
            moved += twin.deal != hand.deal
            game = game_at(hand, player)
            sent = everything_sent(owner, game, len(hand.actions))
            stand_at(game, twin)
            assert everything_sent(owner, game, len(hand.actions)) == sent
    assert moved >= 4


def test_an_unfinished_hand_has_no_page_and_no_record(owner, player):
    url = game_at(scenes()["play"], player).get_absolute_url()
    assert owner.get(url + "hands/1/").status_code == 404
    assert owner.get(url + "hands/1/record.json").status_code == 404


def test_only_the_owner_sees_the_table_or_moves(client, stranger, player):
    game = game_at(scenes()["bidding"], player)
    url = game.get_absolute_url()
    for outsider in (client, stranger):
        assert outsider.get(url).status_code == 403
        assert outsider.post(url + "move/?at=1.3", {"action": "pass"}).status_code == 403
    assert game.hands.get().moves == 3
