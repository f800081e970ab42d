import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from games.bots import levels
from games.engine.record import to_record
from games.engine.rules import AUCTION, PRESETS
from tests.bots.positions import move, whole_hands
from tests.hands import after, dealt, random_hand, redealt

every_level = pytest.mark.parametrize("level", levels.LEVELS)


def test_a_partner_never_plays_below_normal():
    assert list(map(levels.partner_level, levels.LEVELS)) == ["normal", "normal", "sharp"]


@every_level
def test_there_is_a_legal_move_however_oddly_the_others_have_played(level, rules):
    for seed in range(2):
        *positions, _ = random_hand(rules, seed)
        for hand in positions[:10] + positions[10::3]:
            assert len(hand.apply(move(hand, level)).actions) == len(hand.actions) + 1


@every_level
def test_cards_are_chosen_when_burying_is_the_only_move(level):
    hand = after(dealt(rules=replace(AUCTION, concessions=False)), "bid 600, pass, pass")
    assert len(move(hand, level).cards) == 3


@every_level
def test_moving_unseen_cards_changes_no_move(level, rules):
    rng, moved = random.Random(1), 0
    positions = whole_hands(rules, 1)[0]
    for hand in positions[:9] + positions[9::7]:
        twin = redealt(hand, hand.turn, rng, tries=8)
        moved += twin.held != hand.held
        assert move(twin, level) == move(hand, level)
    assert moved > 5


@every_level
@pytest.mark.long
def test_another_process_makes_the_same_moves(level):
    hands = [hand for rules in PRESETS.values() for hand in whole_hands(rules, 1)[0][:18:2]]
    answers = subprocess.run(
        [sys.executable, "manage.py", "advise", "--level", level],
        input="\n".join(json.dumps(to_record(hand)) for hand in hands),
        env={**os.environ, "PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    theirs = [json.loads(line)["action"] for line in answers.splitlines()]
    assert theirs == [str(move(hand, level)) for hand in hands]


def test_threads_do_not_disturb_each_other(rules):
    hands = whole_hands(rules, 1)[0][:16]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda hand: move(hand, "sharp"), hands))
    assert together == [move(hand, "sharp") for hand in hands]


def test_easy_and_normal_need_no_numeric_libraries():
    script = """
import sys
from games.bots.search import warm_up
from games.bots.tools import arena
from games.engine.rules import PRESETS
for rules in PRESETS.values():
    list(arena.play_deals(arena.Match(rules, ("easy", "normal"), None), deals=3, seed=1, jobs=1))
print(sorted({"numba", "numpy"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
