import io

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots.search import encoding, networks
from games.bots.search.kernels import policy, self_play, structs, tricks
from games.engine.rules import PARTNERSHIP


def margin(one, other, deals):
    """The trick points a hand by which one policy beats another, from both sides of each deal."""
    pack = np.array([encoding.FACE[card] for card in PARTNERSHIP.pack])
    positions, rng, taken = np.zeros(2, structs.POSITION), encoding.rng(9), []
    for _ in range(deals):
        self_play.deal_contract(one, positions[0], pack, rng)
        for team in (0, 1):
            positions[1] = positions[0]
            position = positions[1]
            while position["tricks_left"]:
                player = one if position["team"][position["turn"]] == team else other
                tricks.play_card(one, position, policy.best_card(player, position))
            taken.append(position["taken"][team] - position["taken"][1 - team])
    return np.mean(taken)


@pytest.mark.long
def test_a_little_training_beats_none_and_the_shipped_weights_beat_that(tmp_path):
    call_command("train", "--steps=20", f"--out={tmp_path / 'policy.npz'}", stdout=io.StringIO())
    novice = networks.with_weights(PARTNERSHIP, tmp_path / "policy.npz")
    assert margin(novice, encoding.untrained(PARTNERSHIP), 200) > 15
    assert margin(networks.trained(PARTNERSHIP), novice, 200) > 8


@pytest.mark.long
def test_the_later_tricks_are_played_better_with_open_hands(rules):
    record, gains = networks.trained(rules), []
    pack = np.array([encoding.FACE[card] for card in rules.pack])
    positions, rng = np.zeros(2, structs.POSITION), encoding.rng(9)
    for _ in range(500):
        self_play.deal_contract(record, positions[0], pack, rng)
        taken = []
        for bidders_see in (True, False):
            positions[1] = positions[0]
            position = positions[1]
            while position["tricks_left"]:
                sees = (position["team"][position["turn"]] == structs.BIDDERS) == bidders_see
                is_open = sees and position["tricks_left"] <= policy.OPEN_TRICKS
                position["network"] = structs.OPEN_HANDS if is_open else structs.HIDDEN_HANDS
                tricks.play_card(record, position, policy.best_card(record, position))
            taken.append(position["taken"][structs.BIDDERS])
        gains.append(taken[0] - taken[1])
    assert np.mean(gains) > 2 * np.std(gains) / len(gains) ** 0.5


def test_a_missing_folder_is_noticed_before_the_training(tmp_path):
    with pytest.raises(CommandError, match="no folder"):
        call_command("train", f"--out={tmp_path / 'missing' / 'policy.npz'}")
