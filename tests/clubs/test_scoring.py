"""The draw, matchpoints and ratings."""

import random
from collections import Counter
from itertools import chain, combinations

import pytest

from games.clubs.scoring import ratings
from games.clubs.scoring.draw import MOST_ROUNDS, History, draw
from games.clubs.scoring.ranks import matchpoints, ranks
from games.engine.rules import CUTTHROAT, PARTNERSHIP, TWO_HAND


def night(rules, sides, rounds, seed=0, history=None):
    """Return each round's tables, having checked that they are whole and the sit-outs even."""
    history, rng, drawn = history or History(), random.Random(seed), []
    players, is_from_the_start = list(chain(*sides)), not history.rounds
    for _ in range(rounds):
        tables = draw(rules, sides, history, rng)
        history.add(tables)
        drawn.append(tables)
        seated = [player for table in tables for player in chain(*table)]
        assert len(set(seated)) == len(seated) == len(players) // rules.seats * rules.seats
        assert {len(table) for table in tables} == {rules.sides}
        played = [history.played[player] for player in players]
        assert max(played) - min(played) <= 1 or not is_from_the_start
    return drawn


def singles(players):
    return [(player,) for player in range(1, players + 1)]


def partnerships(drawn):
    return Counter(frozenset(side) for tables in drawn for table in tables for side in table)


def check_no_repeat_while_pairs_are_left(players, seed):
    possible = players * (players - 1) // 2 // (players // 4 * 2)
    drawn = night(PARTNERSHIP, singles(players), min(possible, MOST_ROUNDS), seed)
    assert set(partnerships(drawn).values()) == {1}


@pytest.mark.parametrize("players", [4, 5, 6, 7, 8, 9, 16, 23])
def test_no_partner_is_repeated_while_there_are_pairs_left(players):
    check_no_repeat_while_pairs_are_left(players, seed=0)


@pytest.mark.long
@pytest.mark.parametrize("players", range(4, 21))
def test_nor_for_any_small_group_with_other_seeds(players):
    for seed in range(1, 4):
        check_no_repeat_while_pairs_are_left(players, seed)


def test_once_repeats_are_forced_they_are_shared():
    assert set(partnerships(night(PARTNERSHIP, singles(4), 9)).values()) == {3}


@pytest.mark.parametrize(("rules", "size"), [(PARTNERSHIP, 2), (TWO_HAND, 1)])
@pytest.mark.parametrize("count", [5, 6])
def test_fixed_pairs_and_single_players_meet_each_other_once(rules, size, count):
    sides = [tuple(range(n * size, (n + 1) * size)) for n in range(count)]
    met = Counter(frozenset(table) for table in chain(*night(rules, sides, 5)))
    assert met == Counter(map(frozenset, combinations(sides, 2)))


def test_tables_of_three_change_from_round_to_round():
    tables = list(chain(*night(CUTTHROAT, singles(10), 2)))
    assert set(Counter(chain(*(combinations(sorted(t), 2) for t in tables))).values()) == {1}


def test_a_latecomer_plays_at_once_and_with_no_repeat():
    history = History()
    drawn = night(PARTNERSHIP, singles(8), 2, history=history)
    later = night(PARTNERSHIP, [*singles(9)[1:], (10,)], 2, history=history)
    assert {9, 10} <= {player for table in later[0] for player in chain(*table)}
    assert set(partnerships(drawn + later).values()) == {1}


def test_a_latecomer_then_takes_a_turn_at_sitting_out():
    history = History()
    night(PARTNERSHIP, singles(4), 3, history=history)
    later = night(PARTNERSHIP, singles(5), 9, history=history)
    rounds = Counter(chain(*chain(*chain(*later))))
    assert max(rounds.values()) - min(rounds.values()) <= 1


def test_matchpoints_are_one_for_each_player_beaten_and_a_half_for_a_tie():
    scores = random.Random(0).choices(range(-3, 4), k=30)
    earned = matchpoints(scores)
    for score in scores:
        assert earned[score] == sum(score > s for s in scores) + (scores.count(score) - 1) / 2
    assert ranks([5, 9, 5, 1]) == {9: 1, 5: 2, 1: 4}


def test_a_win_over_stronger_players_is_worth_more():
    def gain(level):
        sides = [[ratings.NEW] * 2, [ratings.COMPUTERS[level]] * 2]
        return ratings.after_a_game(sides, [1, 2])[0][0].mean - ratings.NEW.mean

    assert 0 < gain("easy") < gain("normal") < gain("sharp")


def test_ratings_find_the_best_and_the_worst_among_changing_partners():
    rng, skill = random.Random(0), [-3, 0, 0, 0, 0, 0, 0, 3]
    rated = [ratings.NEW] * len(skill)
    for _ in range(150):
        a, b, c, d = rng.sample(range(len(skill)), 4)
        lead = skill[a] + skill[b] - skill[c] - skill[d] + rng.gauss(0, 4)
        sides = [[rated[a], rated[b]], [rated[c], rated[d]]]
        (rated[a], rated[b]), (rated[c], rated[d]) = ratings.after_a_game(
            sides, [lead < 0, lead > 0]
        )
    assert (min(rated), max(rated)) == (rated[0], rated[-1])
    assert ratings.NEW.is_provisional
    assert not any(each.is_provisional for each in rated)
