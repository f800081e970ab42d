import io
import json
import re

import pytest
from django.core.management import CommandError, call_command

from games.engine.record import from_record


def arena(*arguments):
    out = io.StringIO()
    call_command("arena", *arguments, stdout=out)
    return out.getvalue()


def without_timings(report):
    return re.sub(r"[\d.]+ ms", "", report)


def test_a_level_is_exactly_even_with_itself():
    report = arena("easy", "easy", "--deals=5", "--jobs=1")
    assert "easy against easy: +0.0 ± 0.0 points a hand (95%), 5 deals, 10 hands" in report
    assert re.search(
        r"easy: made \d+ of 5 contracts \(\d of \d bid freely\); [\d.]+ ms a decision", report
    )
    assert "dealer stuck" in report


def test_a_game_for_chips_is_played_from_every_seat_and_counted_in_chips():
    report = arena("normal", "easy", "--rules=auction", "--deals=6", "--jobs=1")
    assert "chips a hand (95%), 6 deals, 18 hands" in report
    assert "dealer stuck" not in report
    shares = re.findall(r"([\d.]+)%", report.splitlines()[-1])
    assert sum(map(float, shares)) == pytest.approx(100, abs=0.5)


def test_the_result_depends_on_the_seed_and_not_on_the_processes():
    one, two, other = (
        without_timings(arena("normal", "easy", "--deals=8", *options))
        for options in (["--jobs=1"], ["--jobs=2"], ["--jobs=1", "--seed=2"])
    )
    assert one == two != other


def test_house_rules_are_played_and_unknown_ones_refused():
    report = arena("normal", "easy", "--deals=8", "--jobs=1", "--option=dealer_is_stuck=false")
    assert "passed-out" in report
    with pytest.raises(CommandError, match="not an option of this game"):
        arena("easy", "easy", "--option=spades_pay_double=true")


@pytest.mark.parametrize("option", ["--deals=1", "--jobs=0"])
def test_too_few_deals_or_processes_are_refused(option):
    with pytest.raises(CommandError, match="must be at least"):
        arena("easy", "easy", option)


def test_whole_games_are_played_from_any_score_and_their_records_written(tmp_path):
    path, options = tmp_path / "hands.jsonl", ["--deals=3", "--jobs=1", "--games"]
    report = arena("normal", "easy", *options, f"--records={path}", "--start", "1200", "900")
    records = [json.loads(line) for line in path.read_text().splitlines()]
    assert re.search(
        rf"wins [\d.]+ ± [\d.]+% of games \(95%\), 3 deals, {len(records)} hands", report
    )
    hands = list(map(from_record, records))
    assert sum(hand.scores == (1200, 900) for hand in hands) == 6
    assert sum(bool(hand.winners_after(hand.result, hand.bidder)) for hand in hands) == 6


def test_blunders_are_counted_for_each_level():
    report = arena("normal", "easy", "--rules=passing", "--deals=12", "--jobs=1")
    assert "blunders by normal: none" in report
    assert re.search(r"blunders by easy: .*passes cards out of order \d+", report)


@pytest.mark.parametrize(
    "options", [["--start", "1", "2", "3"], ["--hands-played=1"], ["--records=no/such/file"]]
)
def test_a_start_or_a_file_that_makes_no_sense_is_refused(options):
    with pytest.raises(CommandError, match=r"--start|--hands-played|no folder"):
        arena("easy", "easy", *options)
