import random
from statistics import fmean, pstdev

import pytest

from games.engine.rules import PRESETS
from games.models import HandPlayed
from games.reports import luck, statistics
from games.services import dealing, moves
from games.services.hand_results import aces_and_meld
from tests.factories import game_at
from tests.hands import played_until
from tests.html_pages import play_hand, soup, text
from tests.table_positions import positions

POSITIONS = positions()


def test_games_lead_to_their_table_or_their_hands_and_records(owner, player):
    game_at(POSITIONS["game-over"], player)
    unfinished = game_at(POSITIONS["play"], player)
    latest, won = soup(owner.get("/history/")).select(".rows a")
    assert (latest["href"], won.select_one(".tag").text) == (unfinished.get_absolute_url(), "Won")
    assert len(soup(owner.get("/history/?unfinished")).select(".rows a")) == 1
    hand = soup(owner.get(won["href"])).select_one(".score-sheet a")["href"]
    record = owner.get(soup(owner.get(hand)).select_one("a[href$='record.json']")["href"])
    assert "attachment" in record["Content-Disposition"]


def test_statistics_by_game_and_level(owner, player):
    won = game_at(POSITIONS["game-over"], player)
    game_at(POSITIONS["score"], player)
    game_at(POSITIONS["auction-bete"], player, "easy")
    practice = dealing.practise(player=player, hand=won.hands.get(), seat=0)
    play_hand(owner, practice.get_absolute_url())
    pairs, auction = statistics.lines(player)
    assert (pairs.against, pairs.won, pairs.lost, pairs.hands) == ("Against Normal", 1, 0, 2)
    assert (pairs.made, pairs.contracts, pairs.meld) == (2, 2, 200)
    assert pairs.best.points == max(POSITIONS[s].result.points[0] for s in ("score", "game-over"))
    assert (auction.against, auction.made, auction.contracts) == ("Against Easy", 0, 1)
    assert "Aces a hand: 3.00 , where chance gives 2.00" in text(owner.get("/history/statistics/"))


def test_statistics_note_a_hinted_hand(owner, player):
    game = game_at(POSITIONS["play"], player)
    owner.post(game.get_absolute_url() + "hint/")
    moves._store(game.hands.get(), played_until(POSITIONS["play"]))
    assert HandPlayed.objects.get().hinted
    assert "1 with hints" in text(owner.get("/history/statistics/"))


@pytest.mark.parametrize("preset", PRESETS)
def test_the_aces_that_chance_gives(preset):
    rules, rng = PRESETS[preset], random.Random(1)
    aces = [
        aces_and_meld(tuple(rng.sample(rules.pack, rules.hand_size)), preset)[0] for _ in range(800)
    ]
    chance = luck.aces_by_chance(rules)
    assert (chance.mean, chance.stdev) == pytest.approx((fmean(aces), pstdev(aces)), rel=0.07)


def test_a_run_of_luck_is_called_one_only_beyond_the_usual():
    chance = luck._averaged(luck.aces_by_chance(PRESETS["partnership"]), 100)
    verdicts = [luck.Measure("", aces, chance, 2).verdict for aces in (1.7, 2.2, 2.3)]
    assert verdicts == ["An unlucky run", "Within the usual luck", "A lucky run"]
