"""Signing in where a guest has played, above all when both have tried one Daily Deal."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from games import daily_clock
from games.bots import levels
from games.models import Game, Player, Seat, SharedResult
from games.reports.daily import Day
from games.reports.leaderboard import Leaderboard
from tests.accounts import games_listed, sign_in, sign_up
from tests.factories import PlayerFactory, client_of, daily_deal, daily_result
from tests.html_pages import play_hand, text

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setitem(levels.PLAYERS, "sharp", levels.PLAYERS["normal"])
    with time_machine.travel(datetime(2027, 3, 10, 12, tzinfo=UTC)) as traveller:
        yield traveller


@pytest.fixture
def devices(owner):
    """One that is signed in, and one that is a guest's. Each has begun today's deal."""
    daily_deal()
    sign_up(owner)
    return [(client, client.post("/daily/").url) for client in (owner, client_of(PlayerFactory()))]


def ranked_table():
    return SharedResult.objects.get(score__isnull=False).game.get_absolute_url()


@pytest.mark.parametrize("finisher", [0, 1])
@pytest.mark.parametrize("days_later", [0, 3])
def test_a_finished_score_outlives_a_try_left_open(devices, clock, finisher, days_later):
    day, finished, left_open = daily_clock.today(), devices[finisher][1], devices[1 - finisher][1]
    play_hand(*devices[finisher])
    before, phone = Leaderboard(day).scores, devices[1][0]
    clock.shift(timedelta(days_later))
    assert "The try finished first counts" in text(sign_in(phone, follow=True))
    assert (Leaderboard(day).scores, ranked_table()) == (before, finished)
    assert Day(day, Player.objects.get()).score in before
    assert phone.get(finished + "hands/1/record.json").status_code == 200
    assert "Practice" in play_hand(phone, left_open).select_one(".goal").text
    assert (Leaderboard(day).scores, ranked_table()) == (before, finished)


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_finished_tries_the_first_finished_counts(devices, first):
    play_hand(*devices[first]), play_hand(*devices[1 - first])
    sign_in(devices[1][0])
    assert ranked_table() == devices[first][1]
    assert Leaderboard(daily_clock.today(), signed_in_only=True).players == 1
    assert Leaderboard(daily_clock.today()).players == 1
    assert "Practice" in text(devices[0][0].get(devices[1 - first][1]))


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_open_tries_whichever_is_finished_first_counts(devices, first):
    phone = devices[1][0]
    assert "Whichever you finish first" in text(sign_in(phone, follow=True))
    assert not Game.objects.filter(kind="practice").exists()  # which would be a preview
    play_hand(phone, devices[first][1])
    assert "Practice" in text(phone.get(devices[1 - first][1]))
    play_hand(phone, devices[1 - first][1])
    assert (ranked_table(), Leaderboard(daily_clock.today()).players) == (devices[first][1], 1)


def test_a_closed_day_never_changes(owner, player, clock):
    guest, deal = PlayerFactory(), daily_deal()
    daily_result(deal, guest, 10), daily_result(deal, player, 90), daily_result(deal, score=50)
    clock.shift(timedelta(2))

    def boards():
        both = (Leaderboard(deal.day, signed_in_only=only) for only in (False, True))
        return [[(row.rank, row.score) for row in board.rows(1)] for board in both]

    before = boards()
    sign_up(owner), sign_in(client_of(guest))
    assert boards() == before == [[(1, 90), (2, 50), (3, 10)], []]
    assert (Day(deal.day, player).score, games_listed(owner)) == (10, 2)
    owner.post("/account/delete/", {"sure": "yes"})
    assert boards() == [[(1, 50)], []]


def test_a_merge_that_fails_leaves_the_guest_to_try_again(owner, monkeypatch):
    guest = PlayerFactory()
    daily_result(daily_deal(), guest, 5)
    sign_up(owner)
    monkeypatch.setattr(Player, "delete", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sign_in(client_of(guest))
    assert SharedResult.objects.get().player == Seat.objects.get(number=0).player == guest
