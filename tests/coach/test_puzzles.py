import io
import json
import random
from collections import Counter
from dataclasses import replace

import pytest
from django.core.management import call_command

from games.bots.names import around_a_person
from games.coach import losses, puzzle_mining, puzzles, review
from games.coach.decision_kinds import Kind, kind_of
from games.coach.explain_move import why
from games.engine.actions import parse_action
from games.engine.playable_hand import states
from games.engine.rules import PARTNERSHIP, PRESETS
from tests.hands import random_hand, view_on_turn
from tests.puzzles import puzzles_of, wrong_answer

SHIPPED = list(puzzles.shipped().values())


def test_there_are_three_hundred_over_every_kind_and_game():
    found = Counter((each.game, each.kind) for each in SHIPPED)
    wanted = puzzle_mining.WANTED
    assert set(found) == {(game, kind) for game in wanted for kind in wanted[game]}
    assert found.total() >= 300
    assert (
        0.35 < sum(p.answers == ["pass"] for p in puzzles_of("bid")) / len(puzzles_of("bid")) < 0.65
    )


def test_every_puzzle_is_legal_with_a_wide_margin_and_a_reason_that_the_coach_still_gives():
    for puzzle in SHIPPED:
        view = view_on_turn(puzzle.hand)
        for move in {*puzzle.answers, *puzzle.costs}:
            puzzle.hand.apply(parse_action(move))
        wrong = [cost for move, cost in puzzle.costs.items() if move not in puzzle.answers]
        assert min(wrong) >= puzzle_mining.WIDE * view.rules.trick_total
        if view.phase == "play":
            assert set(puzzle.costs) == set(map(str, view.legal))
        if puzzle.kind != Kind.BID:
            names = around_a_person(view.rules.seats, view.seat)
            assert puzzle.reason == why(view, parse_action(puzzle.answers[0]), names)


@pytest.mark.long
def test_a_fresh_review_agrees_with_the_puzzles():
    for puzzle in random.Random(1).sample(SHIPPED, 30):
        view = view_on_turn(puzzle.hand)
        right, wrong = map(parse_action, (puzzle.answers[-1], wrong_answer(puzzle)))
        assert not review.judge_independently(0, view, right, seed=5).flagged, puzzle.code
        assert review.judge_independently(0, view, wrong, seed=5).flagged, puzzle.code


def test_a_position_is_kept_only_if_it_makes_a_puzzle():
    puzzle = puzzles_of("following", "partnership")[0]
    again = puzzle_mining.puzzle_at(puzzle.hand)
    assert (again.code, set(again.answers)) == (puzzle.code, set(puzzle.answers))
    *_, last_choice, _ = (
        hand for hand in random_hand(PARTNERSHIP, 1) if len(hand.legal) > 1 or hand.result
    )
    assert puzzle_mining.puzzle_at(last_choice) is None


def test_mining_adds_to_a_file_and_repeats_nothing(tmp_path, monkeypatch):
    out = tmp_path / "found.jsonl"
    for wanted in (1, 2, 2):
        monkeypatch.setattr(puzzle_mining, "WANTED", {"partnership": {Kind.FOLLOWING: wanted}})
        call_command("mine_puzzles", out=out, stdout=io.StringIO())
        assert [each.kind for each in puzzles.read(out).values()] == [Kind.FOLLOWING] * wanted


def test_mining_withdraws_a_puzzle_whose_answer_is_wrong(tmp_path, monkeypatch):
    good, other = puzzles_of("following", "partnership")[:2]
    bad, out = replace(other, answers=[wrong_answer(other)]), tmp_path / "found.jsonl"
    out.write_text(f"{bad.as_json()}\n{good.as_json()}\n")
    monkeypatch.setattr(puzzle_mining, "WANTED", {})
    call_command("mine_puzzles", out=out, stdout=io.StringIO())
    assert list(puzzles.read(out)) == [good.code]
    assert puzzles.withdrawn_file(out).read_text().split() == [bad.code]


def test_the_command_prints_records_that_review_accepts(tmp_path):
    call_command("puzzles", stdout=(printed := io.StringIO()))
    records = list(map(json.loads, printed.getvalue().splitlines()))
    assert [each["answers"] for each in records] == [each.answers for each in SHIPPED]
    puzzle = puzzles_of("bid", "partnership")[0]
    record = records[SHIPPED.index(puzzle)]
    tried = record | {"actions": [*record["actions"], wrong_answer(puzzle)]}
    (file := tmp_path / "puzzle.json").write_text(f"{json.dumps(record)}\n{json.dumps(tried)}")
    call_command("review", file, seat=puzzle.hand.turn, stdout=(printed := io.StringIO()))
    before, after = (json.loads(line)["decisions"] for line in printed.getvalue().splitlines())
    assert len(after) == len(before) + 1
    assert after[-1]["flagged"]


def test_the_share_of_bids_made_moves_with_the_side_that_chooses():
    checked = 0
    for puzzle in (each for each in SHIPPED if each.bid_made):
        view, made = view_on_turn(puzzle.hand), puzzle.bid_made
        gain = made[puzzle.answers[0]] - made[wrong_answer(puzzle)]
        if abs(gain) >= 10:
            assert (gain > 0) == view.allied(view.seat, view.bidder)
            checked += 1
    assert checked >= 20


@pytest.mark.parametrize("preset", PRESETS)
def test_a_decisions_kind_from_its_words_matches_the_position(preset):
    *_, end = random_hand(PRESETS[preset], 3)
    words = list(map(str, end.actions))
    for index, hand in enumerate(states(end.as_dealt(), end.actions[:-1])):
        kind, view = kind_of(hand.rules, words[:index], words[index]), view_on_turn(hand)
        if words[index].startswith("play"):
            usual = Kind.FOLLOWING if view.trick else Kind.LEAD
            assert kind == (Kind.ENDING if len(view.cards) <= 4 else usual)
        else:
            assert kind.is_play == (view.phase == "meld")


def test_losses_leave_out_what_the_review_excused():
    def verdict(played, cost, flagged):
        return review.Verdict(0, played, "pass", cost, flagged, 0, {})

    verdicts = [verdict("bid 250", 50, True), verdict("bid 260", 80, False)]
    verdicts += [verdict("play AS", 4, False), verdict("play 9S", 20, True)]
    assert losses.losses_in(PARTNERSHIP, [], verdicts) == (50, 24)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_stronger_levels_were_measured_to_lose_less(preset):
    easy, normal, sharp = map(sum, losses.of_the_levels(preset)[1].values())
    assert easy > normal > sharp


@pytest.mark.long
def test_measuring_the_levels_keeps_the_other_games(tmp_path):
    (out := tmp_path / "losses.json").write_text('{"auction": 1}')
    call_command("level_losses", deals=3, out=out, stdout=io.StringIO())
    measured = json.loads(out.read_text())
    assert measured["auction"] == 1
    assert measured["partnership"]["easy"]["play"] > measured["partnership"]["sharp"]["play"]
