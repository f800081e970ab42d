"""What the cards that the others chose to play tell Sharp about the cards that they kept."""

import io

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots.search import encoding
from games.bots.search.kernels import play_likelihood, structs
from games.bots.search.sampling import DealSampler
from games.bots.tools import arena, habits
from games.engine.rules import PARTNERSHIP
from tests.bots.positions import whole_hands
from tests.hands import view_on_turn


def surprise(record, rules):
    """The negative log-likelihood of some of Normal's hands, by this record's habits."""
    total = 0
    for *_, last in whole_hands(rules, 12):
        evidence = DealSampler(view_on_turn(last), seed=1).evidence
        (hand,) = habits.played_hands([last.apply(last.legal[0])])
        replayer = np.zeros(1, play_likelihood.REPLAYER)[0]
        total += play_likelihood.play_cost(record, evidence, hand["cards"], replayer)
    return total


def with_the_policy_for_habits(rules):
    record = encoding.with_weights(rules, encoding.weights_file(rules))
    for name in ("feature_weights", "unit_weights"):
        record[name][structs.HABITS] = record[name][structs.HIDDEN_HANDS]
    return record


def test_habits_foretell_the_play_better_than_the_policy_does(rules):
    by_the_policy = surprise(with_the_policy_for_habits(rules), rules)
    assert surprise(encoding.encoded(rules), rules) < 0.9 * by_the_policy


@pytest.mark.long
def test_habits_learned_from_some_hands_foretell_others():
    hands = arena.self_play(PARTNERSHIP, "normal", deals=150, seed=1)
    learned, unlearned = (habits.learn(PARTNERSHIP, samples, seed=1) for samples in ([hands], []))
    assert surprise(learned, PARTNERSHIP) < 0.95 * surprise(unlearned, PARTNERSHIP)


def test_the_command_writes_habits_that_load(tmp_path):
    call_command("learn_habits", "--deals=1", f"--out={tmp_path / 'h.npz'}", stdout=io.StringIO())
    record, blank = encoding.untrained(PARTNERSHIP), encoding.untrained(PARTNERSHIP)
    encoding.load_networks(record, encoding.HABITS, tmp_path / "h.npz")
    assert surprise(record, PARTNERSHIP) < surprise(blank, PARTNERSHIP)


def test_a_missing_folder_is_noticed_before_any_hand_is_played(tmp_path):
    with pytest.raises(CommandError, match="no folder"):
        call_command("learn_habits", f"--out={tmp_path / 'missing' / 'habits.npz'}")
