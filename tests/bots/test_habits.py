"""What the cards that the others chose to play tell Sharp about the cards that they kept."""

import io

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots.search import encoding, networks
from games.bots.search.kernels import play_likelihood
from games.bots.search.sampling import DealSampler
from games.bots.tools import arena, habits
from games.engine.rules import PARTNERSHIP
from tests.bots.positions import whole_hands
from tests.hands import view_on_turn


def log_loss(record, rules):
    """The negative log-likelihood of some of Normal's hands, by this record's habits."""
    total = 0
    for *_, last in whole_hands(rules, 12):
        evidence = DealSampler(view_on_turn(last), seed=1).evidence
        (hand,) = habits.played_hands([last.apply(last.legal[0])])
        replayer = np.zeros(1, play_likelihood.REPLAYER)[0]
        total += play_likelihood.play_cost(record, evidence, hand["cards"], replayer)
    return total


def test_habits_predict_the_play_better_than_the_policy_does(rules):
    by_the_policy = log_loss(habits.learn(rules, [], seed=1), rules)
    assert log_loss(networks.trained(rules), rules) < 0.9 * by_the_policy


@pytest.mark.long
def test_habits_learned_from_some_hands_predict_others():
    hands = arena.self_play(PARTNERSHIP, "normal", deals=150, seed=1000)
    learned, unlearned = (habits.learn(PARTNERSHIP, datasets, seed=1) for datasets in ([hands], []))
    assert log_loss(learned, PARTNERSHIP) < 0.95 * log_loss(unlearned, PARTNERSHIP)


def test_the_command_writes_habits_that_load(tmp_path):
    call_command("learn_habits", "--deals=1", f"--out={tmp_path / 'h.npz'}", stdout=io.StringIO())
    record, blank = encoding.untrained(PARTNERSHIP), encoding.untrained(PARTNERSHIP)
    networks.load(record, networks.HABITS_SLICE, tmp_path / "h.npz")
    assert log_loss(record, PARTNERSHIP) < log_loss(blank, PARTNERSHIP)


def test_a_missing_folder_is_noticed_before_any_hand_is_played(tmp_path):
    with pytest.raises(CommandError, match="no folder"):
        call_command("learn_habits", f"--out={tmp_path / 'missing' / 'habits.npz'}")
