import io
import re

import pytest
from django.core.management import CommandError, call_command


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
