import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games import days
from games.engine.record import from_record
from games.models import DailyResult, Game, Hand, Player, Seat
from games.reports.leaderboard import Leaderboard
from games.services import claims
from games.views.identity import GUEST_COOKIE
from tests.factories import (
    PlayerFactory,
    client_of,
    daily_deal,
    daily_result,
    game_at,
    stand_at,
    table_of,
)
from tests.hands import played_until
from tests.pages import held, offered, soup, text
from tests.scenes import scenes

pytestmark = pytest.mark.django_db
PASSWORD = "queen of spades"


def sign_up(client, name="Grandma Jo", **fields):
    return client.post("/account/sign-up/", {"name": name, "password": PASSWORD, **fields})


def sign_in(client, name=" grandma  JO", password=PASSWORD):
    return client.post("/account/sign-in/", {"username": name, "password": password})


def games_listed(client):
    return len(soup(client.get("/history/")).select(".rows li"))


def test_signing_up_keeps_everything_and_carries_it_to_another_device(owner, player):
    game = game_at(scenes()["play"], player)
    daily_result(daily_deal(), player, 70)
    sign_up(owner)
    assert Leaderboard(days.today(), signed_in_only=True).players == 1
    assert games_listed(client_of(player)) == 0  # the guest's cookie no longer opens anything
    sign_in(other := Client())
    assert games_listed(other) == games_listed(owner) == 2
    assert offered(soup(other.get(game.get_absolute_url())))
    assert Player.objects.get().name == "Grandma Jo"


def test_signing_in_merges_and_the_try_begun_first_counts(owner, player):
    guest = PlayerFactory()
    today, before, alone = (daily_deal(days.today() - n * days.ONE_DAY) for n in range(3))
    for deal, who, score in [
        *[(today, guest, 1), (today, player, 2)],
        *[(before, player, 3), (before, guest, 4)],
        (alone, guest, 5),
    ]:
        daily_result(deal, who, score)
    sign_up(owner)
    sign_in(client_of(guest))
    assert list(player.results.order_by("-deal").values_list("score", flat=True)) == [1, 3, 5]
    assert (
        Leaderboard(today.day, signed_in_only=True).scores
        == Leaderboard(today.day).scores
        == {1: 1}
    )
    assert Game.objects.filter(kind="practice", seats__player=player).count() == 2
    assert Player.objects.count() == 1


def test_signing_in_on_a_tablemates_device_leaves_their_seat_to_be_reclaimed(owner, player, client):
    bob = PlayerFactory()
    game = table_of(player, bob, state=scenes()["bidding"])
    sign_up(owner), sign_in(client_of(bob))
    client.post(f"/seat/{game.code}/{claims.token(game.seats.get(number=1))}/")
    assert held(soup(client.get(game.get_absolute_url())))


def test_a_merge_does_not_open_a_day_that_is_still_to_be_finished(owner, player):
    guest, deal = PlayerFactory(), daily_deal()
    daily_result(deal, player)
    later = daily_result(deal, guest).game
    stand_at(later, played_until(later.hands.get().replay()))
    sign_up(owner), sign_in(client_of(guest))
    for path in ("", "hands/1/record.json"):
        assert owner.get(later.get_absolute_url() + path).status_code == 403
    assert not any(game["hands"] for game in owner.get("/account/download/").json()["games"])


def test_a_merge_that_fails_leaves_everything_as_it_was(owner, monkeypatch):
    guest = PlayerFactory()
    daily_result(daily_deal(), guest, 5)
    sign_up(owner)
    monkeypatch.setattr(Player, "delete", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sign_in(client_of(guest))
    assert DailyResult.objects.get().player == Seat.objects.get(number=0).player == guest


def test_signing_out_leaves_nothing_behind(owner, player):
    game = game_at(scenes()["play"], player)
    owner.post("/account/sign-out/")
    assert games_listed(owner) == 1  # a guest has nothing to sign out of
    owner.post("/settings/", {"speed": "slow"})
    sign_up(owner)
    assert "no-store" in owner.get("/history/")["Cache-Control"]
    owner.post("/account/sign-out/")
    assert {name for name, cookie in owner.cookies.items() if cookie.value} <= {"csrftoken"}
    assert owner.get(game.get_absolute_url()).status_code == 403
    sign_in(owner)
    assert soup(owner.get(game.get_absolute_url())).select(".speed-slow")


def test_the_host_can_edit_an_account_whose_name_has_a_space(admin_client):
    sign_up(Client())
    user = User.objects.get(username="grandma jo")
    admin_client.post(f"/admin/auth/user/{user.pk}/change/", {"email": "jo@example.org"})
    user.refresh_from_db()
    assert (user.email, user.is_active) == ("jo@example.org", False)


def test_guessing_is_throttled_but_the_family_is_not_locked_out(client):
    sign_up(Client()), sign_up(Client(), "Grandpa")
    statuses = [sign_in(client, "GRANDMA JO" + " " * n, "wrong").status_code for n in range(8)]
    assert statuses == [400] * 7 + [429]
    assert "Too many tries" in text(sign_in(client))
    assert sign_in(client, "Grandpa").status_code == 302


def test_a_taken_name_or_a_weak_password_is_explained(client):
    sign_up(Client())
    assert "already signs in" in text(sign_up(client, "ＧＲＡＮＤＭＡ jo"))  # noqa: RUF001
    assert "too common" in text(sign_up(client, "Other", password="password"))
    assert User.objects.count() == 1


def test_a_reset_by_mail_only_where_mail_is_set_up(client, settings, mailoutbox):
    assert client.get("/account/forgotten/").status_code == 404
    settings.MAIL_IS_SET_UP = True
    sign_up(Client(), email="jo@example.org")
    client.post("/account/forgotten/", {"email": "JO@example.org"})
    form = client.get(re.search(r"http\S+", mailoutbox[0].body)[0]).url
    client.post(form, {"new_password1": "jack of diamonds", "new_password2": "jack of diamonds"})
    assert sign_in(client).status_code == 400
    assert sign_in(client, password="jack of diamonds").status_code == 302


def test_the_download_holds_every_finished_hand(owner, player):
    game_at(scenes()["score"], player), game_at(scenes()["play"], player)
    sign_up(owner, "Zoë")
    data = owner.get("/account/download/").json()
    assert (data["name"], [len(game["hands"]) for game in data["games"]]) == ("Zoë", [1, 0])
    assert from_record(data["games"][0]["hands"][0]) == scenes()["score"]


@pytest.mark.parametrize("has_account", [False, True])
def test_deleting_leaves_other_peoples_games_whole(family, has_account):
    ann, bob = family[:2]
    game_at(scenes()["score"], ann)
    daily_result(daily_deal(), ann, 70)
    shared = table_of(ann, bob, state=scenes()["bidding"])
    client = client_of(ann)
    if has_account:
        sign_up(client)
    client.post("/account/delete/")
    assert Player.objects.filter(pk=ann.pk).exists()
    client.post("/account/delete/", {"sure": "yes"})
    assert not client.cookies[GUEST_COOKIE].value
    assert not Player.objects.filter(pk=ann.pk).exists()
    assert (User.objects.count(), Leaderboard(days.today()).players) == (0, 0)
    assert Hand.objects.get().game == shared
    page = soup(client_of(bob).get(shared.get_absolute_url()))
    assert offered(page)
    assert "Ann" not in page.text
    assert shared.seats.get(is_host=True).player == bob


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mary   Lou\n", "Mary Lou"),
        ("Zoe\u0308", "Zoë"),
        ("\ufeffجدّة", "جدّة"),
        ("おばあちゃん", "おばあちゃん"),
        ("<b>Jo</b> 👩‍🦳", "<b>Jo</b> 👩‍🦳"),
    ],
)
def test_names_in_any_script_stay_text(owner, player, typed, kept):
    daily_result(daily_deal(), player, 0)
    owner.post("/account/name/", {"name": typed})
    assert soup(owner.get("/daily/leaderboard/")).select_one(".mine bdi").text == kept


@pytest.mark.parametrize(
    ("typed", "why"),
    [("a\u202eb", "direction"), ("a\0b", "control"), (" \u3164", "type a name"), ("x" * 25, "24")],
)
def test_a_bad_name_is_refused_with_the_reason(owner, player, typed, why):
    response = owner.post("/account/name/", {"name": typed})
    assert why in soup(response).select_one(".alert").text
    assert Player.objects.get().name == player.name
