"""The Daily Deal's promises."""

from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext

from games import daily_clock
from games.bots import levels
from games.engine.rules import PARTNERSHIP
from games.models import Game, Hand, HandPlayed, SharedDeal, SharedReply, SharedResult
from games.reports import leaderboard
from games.reports.daily import Day
from games.reports.leaderboard import Leaderboard
from games.services import deal_pick, players, shared_deals, shared_results
from tests.factories import PlayerFactory, daily_deal, daily_result
from tests.html_pages import cards_drawn, downloaded, held, play_hand, soup, take_turn, text

pytestmark = pytest.mark.django_db
DAY = date(2027, 3, 10)


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    """Noon in Chicago, with Normal in Sharp's place to keep these tests quick."""
    settings.TIME_ZONE = "America/Chicago"
    monkeypatch.setitem(levels.PLAYERS, "sharp", levels.PLAYERS["normal"])
    with time_machine.travel(datetime(2027, 3, 10, 18, tzinfo=UTC), tick=False) as traveller:
        yield traveller


def play_today(client):
    return play_hand(client, client.post("/daily/").url)


def test_everyone_gets_the_same_hand_and_the_same_moves_score_the_same(owner, stranger):
    assert "chosen" in text(owner.get("/daily/"))
    assert not SharedDeal.objects.exists()
    play_today(owner), play_today(stranger)
    first, second = Hand.objects.all()
    assert (first.deal, first.actions) == (second.deal, second.actions)
    assert {r.score for r in SharedResult.objects.all()} == {first.points[0] - first.points[1]}
    assert not HandPlayed.objects.exists()


def test_the_deal_does_not_follow_from_the_date():
    first = shared_deals.daily_deal(DAY).deal
    assert shared_deals.daily_deal(DAY).deal == first
    SharedDeal.objects.all().delete()
    assert shared_deals.daily_deal(DAY).deal != first


def test_of_two_workers_making_the_deal_the_first_is_kept(monkeypatch):
    def overtaken(rules, deals, seat):
        daily_deal(DAY)
        return next(deals)

    monkeypatch.setattr(deal_pick, "most_decisions", overtaken)
    assert shared_deals.daily_deal(DAY).deal == SharedDeal.objects.get().deal
    assert (SharedDeal.objects.get().par, SharedReply.objects.count()) == (40, 0)


def test_the_chosen_deal_has_the_most_decisions():
    deals = [daily_deal(DAY - timedelta(n), seed=n).deal for n in range(5)]
    counts = [deal_pick.decisions(PARTNERSHIP, deal, 0) for deal in deals]
    assert (
        min(counts)
        < max(counts)
        == counts[deals.index(deal_pick.most_decisions(PARTNERSHIP, deals, 0))]
    )


def test_an_upgrade_at_noon_changes_no_ones_opponents(owner, stranger, monkeypatch):
    play_today(owner)
    monkeypatch.setitem(levels.PLAYERS, "sharp", lambda view: pytest.fail("it thought again"))
    play_today(stranger)
    assert len({result.score for result in SharedResult.objects.all()}) == 1


def test_the_first_try_is_resumed_and_later_ones_are_practice(owner):
    table = owner.post("/daily/").url
    take_turn(owner, soup(owner.get(table)))
    assert owner.post("/daily/").url == table
    play_hand(owner, table)
    before = list(SharedResult.objects.values())
    for again in ("/daily/", table + "again/", table + "hands/1/practise/"):
        assert "Practice" in play_hand(owner, owner.post(again).url).select_one(".goal").text
    assert list(SharedResult.objects.values()) == before
    assert Leaderboard(DAY).players == 1


def test_two_tabs_racing_for_a_first_try_get_one_table(player):
    deal = daily_deal()
    # Both have looked and found no result.
    assert (
        shared_deals._start_first_try(player, deal)
        == shared_deals._start_first_try(player, deal)
        == Game.objects.get()
    )
    other = shared_deals._start(player, deal, Game.Kind.DAILY)
    with pytest.raises(IntegrityError):
        SharedResult.objects.create(deal=deal, player=player, game=other)


@pytest.mark.parametrize(("minutes", "counts"), [(59, True), (61, False)])
def test_a_try_begun_before_midnight_has_an_hour(owner, clock, minutes, counts):
    clock.move_to(daily_clock.end_of(DAY) - timedelta(minutes=1))
    table = owner.post("/daily/").url
    clock.move_to(daily_clock.end_of(DAY) + timedelta(minutes=minutes))
    assert ("Finish it" in text(owner.get("/daily/"))) == counts
    assert ("Practice" in play_hand(owner, table).text) != counts
    assert Leaderboard(DAY).players == counts
    assert owner.post("/daily/").url != table
    assert SharedResult.objects.latest("pk").deal.day == DAY + daily_clock.ONE_DAY


@pytest.mark.parametrize(("day", "hours"), [(date(2027, 3, 14), 23), (date(2027, 11, 7), 25)])
def test_the_days_on_which_the_clocks_change(client, clock, day, hours):
    clock.move_to(daily_clock.end_of(day - daily_clock.ONE_DAY))
    assert daily_clock.today() == day
    assert f"{hours} hours left" in text(client.get("/daily/"))
    clock.shift(timedelta(minutes=59))
    assert daily_clock.is_open(day - daily_clock.ONE_DAY)
    clock.shift(timedelta(minutes=1))
    assert not daily_clock.is_open(day - daily_clock.ONE_DAY)


def test_nothing_shows_a_days_cards_until_you_finish_or_it_closes(
    owner, stranger, admin_client, clock
):
    table = owner.post("/daily/").url
    play_hand(owner, table)
    shared = soup(owner.get(table + "hands/1/replay/")).select_one("#link")["value"]
    asked = [
        (stranger, shared),
        (admin_client, f"/admin/games/shareddeal/{SharedDeal.objects.get().pk}/change/"),
        (admin_client, f"/admin/games/hand/{Hand.objects.get().pk}/change/"),
    ]

    def revealed():
        cards = [bool(cards_drawn(soup(c.get(path, follow=True)))) for c, path in asked]
        par = "Secret" not in text(admin_client.get("/admin/games/shareddeal/"))
        return [*cards, par, "How high people bid" in text(stranger.get(f"/daily/{DAY}/"))]

    assert cards_drawn(soup(owner.get(shared)))
    assert not any(revealed())
    assert "today’s Daily Deal" in text(admin_client.get("/admin/games/hand/"))
    clock.move_to(daily_clock.end_of(DAY) + timedelta(minutes=30))
    assert not any(revealed())
    assert stranger.post(f"/daily/{DAY}/").status_code == 409
    clock.shift(timedelta(minutes=31))
    assert all(revealed())
    assert held(soup(stranger.post(f"/daily/{DAY}/", follow=True)))
    assert SharedResult.objects.count() == 1


def test_an_unfinished_try_is_not_in_the_download(owner):
    owner.post("/daily/")
    assert downloaded(owner)["games"][0]["hands"] == []


def test_the_result_page(owner, player):
    for back in (1, 2, 4):
        daily_result(daily_deal(DAY - timedelta(back)), player, 10)
    deal = daily_deal()
    for score, bid in ((300, 250), (120, 250), (-50, 0), (-90, 0)):
        daily_result(deal, score=score, bid=bid)
    assert Day(DAY, player).streak == 2  # today is not lost yet
    daily_result(deal, player, 120, bid=310)
    page = owner.get("/daily/")
    for said in (
        "+120",
        "Better than 50%",
        "Joint 2nd of 5",
        "Par +40",
        "Streak 3",
        "310 (you) 20%",
    ):
        assert said in text(page)
    assert soup(page).select(".chart rect.lit")
    assert soup(page).select_one("#boast").text == (
        "Pinochle Daily Deal, 10 March: +120, 80 ahead of par, joint 2nd of 5, 3 days running. "
        "http://testserver/daily/"
    )


def board(client, **query):
    rows = soup(client.get("/daily/leaderboard/", query)).select(".leaderboard tbody tr")
    return [(int(row.td.text), row.bdi.text) for row in rows]


def test_ties_share_a_rank_across_pages_and_your_row_is_always_there(owner, player, monkeypatch):
    monkeypatch.setattr(leaderboard, "PAGE", 2)
    deal = daily_deal()
    for name, score in zip("ABCDE", (90, 50, 50, 50, 20), strict=True):
        daily_result(deal, PlayerFactory(name=name), score)
    daily_result(deal, player, 30)
    daily_result(deal)  # begun, not finished
    me = (5, player.name)
    assert board(owner) == [(1, "A"), (2, "B"), me]
    assert board(owner, page=2) == [(2, "C"), (2, "D"), me]
    assert board(owner, page=3) == board(owner, page=99) == [me, (6, "E")]
    shared_results.change(result=SharedResult.objects.get(player__name="D"), signed_in=True)
    assert board(owner, only="signed-in") == [(1, "D")]
    assert "another browser" in text(owner.get("/daily/leaderboard/"))


def test_the_leaderboard_takes_a_fixed_number_of_queries(owner, player):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            board(owner)
        return len(captured)

    deal = daily_deal()
    daily_result(deal, player, 0)
    few = queries()
    for score in range(30):
        daily_result(deal, score=score)
    assert queries() == few


def test_the_host_hides_a_name_or_a_result(client, admin_client):
    deal = daily_deal()
    rude, cheat = (daily_result(deal, PlayerFactory(name=n), s) for n, s in (("<X>", 9), ("Y", 99)))

    def act(action, result):
        chosen = {"action": action, "_selected_action": result.pk}
        assert soup(admin_client.post("/admin/games/sharedresult/", chosen, follow=True)).select(
            ".messagelist .success, .messagelist .info"
        )

    assert board(client) == [(1, "Y"), (2, "<X>")]
    act("hide_names", rude), act("hide_results", cheat)
    assert board(client) == [(1, "A player")]
    act("show_names", rude)
    admin_client.post(f"/admin/games/sharedresult/{cheat.pk}/change/", {})
    assert board(client) == [(1, "Y"), (2, "<X>")]


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("2027-02-30", "isn’t a date"),
        ("2027-03-11", "hasn’t come yet"),
        ("1999-01-01", "No one played"),
    ],
)
def test_a_date_with_no_deal_gets_a_helpful_page(client, when, said):
    for response in (
        client.get(f"/daily/{when}/"),
        client.post(f"/daily/{when}/"),
        client.get("/daily/leaderboard/", {"date": when}),
    ):
        assert response.status_code == 404
        assert said in text(response)
    assert not SharedDeal.objects.exists()


def test_continue_pressed_after_midnight_resumes_that_days_hand(owner, clock):
    table = owner.post("/daily/").url
    form = soup(owner.get("/daily/")).select_one(".billboard")
    clock.move_to(daily_clock.end_of(DAY) + timedelta(minutes=1))
    assert owner.post(form["action"]).url == table


def test_a_hidden_name_is_explained_and_ends_with_a_new_one(owner, player, admin_client):
    daily_result(daily_deal(), player, 9)
    link = soup(admin_client.get("/admin/games/sharedresult/")).find("a", string="Hide it")
    assert "1 name hidden" in text(
        admin_client.post(link["href"], {"name_hidden": "on"}, follow=True)
    )
    for page in ("/daily/leaderboard/", "/account/"):
        assert "The host has hidden your name" in text(owner.get(page))
    owner.post("/daily/leaderboard/", {"name": player.name.upper()})
    assert board(owner) == [(1, "A player")]
    owner.post("/daily/leaderboard/", {"name": "Polite"})
    assert board(owner) == [(1, "Polite")]


def test_a_bad_name_is_refused_on_the_leaderboard_itself(owner, player):
    daily_result(daily_deal(), player, 9)
    form = soup(owner.get("/daily/leaderboard/?page=1")).select_one("#rename")
    page = soup(owner.post(form["action"], {"name": "x" * 25}))
    assert "24 letters" in page.select_one("#rename .alert").text
    assert (page.select_one("#name")["value"], len(page.select(".mine"))) == ("x" * 25, 1)


@pytest.mark.parametrize(
    ("others", "said"),
    [
        ([50], "You share first place with 1 other player. Rank Joint 1st of 2"),
        ([10, 20], "No one has done better. Rank 1st of 3"),
        ([90], "A hard hand. The review may show where the points went. Rank 2nd of 2"),
    ],
)
def test_your_place_in_words(owner, player, others, said):
    deal = daily_deal()
    for score in others:
        daily_result(deal, score=score)
    daily_result(deal, player, 50)
    assert said in text(owner.get("/daily/"))


def test_accounts_with_one_name_are_told_apart_on_any_page(client, monkeypatch):
    deal, numbers = daily_deal(), []
    for score, (name, shown) in enumerate([("Jo", "Jo"), ("Joanne", "JO"), ("Al", "Al")]):
        user = players.sign_up(guest=None, name=name, password="queen of spades", email="")
        players.rename(player=user.player, name=shown)
        daily_result(deal, user.player, -score)
        numbers.append(user.player.pk)
    monkeypatch.setattr(leaderboard, "PAGE", 1)
    pages = (soup(client.get("/daily/leaderboard/", {"page": n})) for n in (1, 2, 3))
    shown = [" ".join(page.select_one("tbody th").text.split()) for page in pages]
    assert shown == [f"Jo no. {numbers[0]}", f"JO no. {numbers[1]}", "Al"]
