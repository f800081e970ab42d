import re
from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from games import daily_clock
from games.engine.record import from_record
from games.models import Hand, Player
from games.reports.leaderboard import Leaderboard
from games.services import seat_recovery
from games.web.identity import GUEST_COOKIE
from tests.accounts import NEW_PASSWORD, PASSWORD, games_listed, sign_in, sign_up
from tests.factories import (
    PlayerFactory,
    client_of,
    daily_deal,
    daily_result,
    game_at,
    table_of,
)
from tests.html_pages import HTMX, downloaded, held, offered, soup, text
from tests.table_positions import positions

pytestmark = pytest.mark.django_db


def test_signing_up_keeps_everything_and_carries_it_to_another_device(owner, player):
    game = game_at(positions()["play"], player)
    daily_result(daily_deal(), player, 70)
    sign_up(owner)
    assert Leaderboard(daily_clock.today(), signed_in_only=True).players == 1
    assert games_listed(client_of(player)) == 0  # the guest's cookie no longer opens anything
    sign_in(other := Client())
    assert games_listed(other) == games_listed(owner) == 2
    assert offered(soup(other.get(game.get_absolute_url())))
    assert Player.objects.get().name == "Grandma Jo"


def test_signing_in_on_a_tablemates_device_leaves_their_seat_to_be_reclaimed(owner, player, client):
    bob = PlayerFactory()
    game = table_of(player, bob, state=positions()["bidding"])
    sign_up(owner), sign_in(client_of(bob))
    client.post(f"/seat/{game.code}/{seat_recovery.token(game.seats.get(number=1))}/")
    assert held(soup(client.get(game.get_absolute_url())))


def test_signing_out_leaves_nothing_behind(owner, player):
    game = game_at(positions()["play"], player)
    owner.post("/account/sign-out/")
    assert games_listed(owner) == 1  # a guest has nothing to sign out of
    owner.post("/settings/", {"speed": "slow"})
    sign_up(owner)
    assert "no-store" in owner.get("/history/")["Cache-Control"]
    owner.post("/account/sign-out/")
    assert {name for name, c in owner.cookies.items() if c.value} <= {"csrftoken", "messages"}
    assert "You are signed out" in text(owner.get("/"))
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
    assert "already signs in" in text(sign_up(client, "ＧＲＡＮＤＭＡ jo", password=NEW_PASSWORD))  # noqa: RUF001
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
    game_at(positions()["score"], player), game_at(positions()["play"], player)
    sign_up(owner, "Zoë")
    data = downloaded(owner)
    assert (data["name"], [len(game["hands"]) for game in data["games"]]) == ("Zoë", [1, 0])
    assert from_record(data["games"][0]["hands"][0]) == positions()["score"]


@pytest.mark.parametrize("has_account", [False, True])
def test_deleting_leaves_other_peoples_games_whole(family, has_account):
    ann, bob = family[:2]
    game_at(positions()["score"], ann)
    daily_result(daily_deal(), ann, 70)
    shared = table_of(ann, bob, state=positions()["bidding"])
    client = client_of(ann)
    if has_account:
        sign_up(client)
    client.post("/account/delete/")
    assert Player.objects.filter(pk=ann.pk).exists()
    client.post("/account/delete/", {"sure": "yes"})
    assert not client.cookies[GUEST_COOKIE].value
    assert "are deleted" in text(client.get("/"))
    assert not Player.objects.filter(pk=ann.pk).exists()
    assert (User.objects.count(), Leaderboard(daily_clock.today()).players) == (0, 0)
    assert Hand.objects.get().game == shared
    page = soup(client_of(bob).get(shared.get_absolute_url()))
    assert offered(page)
    assert "Ann" not in page.text
    assert "A player has left the site for good, so Hazel has their seat" in page.text
    assert "With a player who has left" in text(client_of(bob).get("/history/"))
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


@pytest.mark.parametrize("headers", [None, HTMX])
def test_after_a_password_change_other_devices_are_asked_to_sign_in(owner, player, headers):
    table = game_at(positions()["play"], player).get_absolute_url()
    sign_up(owner), sign_in(tablet := Client())
    twice = dict.fromkeys(["new_password1", "new_password2"], NEW_PASSWORD)
    owner.post("/account/password/", {"old_password": PASSWORD, **twice})
    if headers:
        here = {"HX-Current-URL": f"http://testserver{table}"}
        sent_to = tablet.get(table + "sheets/bids/", headers=headers | here)["HX-Redirect"]
    else:
        sent_to = tablet.get(table).url
    page = tablet.get(sent_to)
    assert "Your password was changed" in text(page)
    assert soup(tablet.get(table)).find("a", string="Sign in")["href"].endswith(f"?next={table}")
    form = {"username": "Grandma Jo", "password": NEW_PASSWORD}
    form["next"] = soup(page).select_one("[name=next]")["value"]
    assert offered(soup(tablet.post("/account/sign-in/", form, follow=True)))


def test_a_new_password_lifts_the_lock_out(client):
    sign_up(Client())
    assert [sign_in(client, password="wrong").status_code for _ in range(8)][-1] == 429
    user = User.objects.get()
    user.save()
    assert sign_in(client).status_code == 429
    user.set_password(NEW_PASSWORD)  # as the mail's form, the admin and `changepassword` all do
    user.save()
    assert sign_in(client, password=NEW_PASSWORD).status_code == 302


def test_a_sign_in_lasts_400_days_from_the_last_table_opened(owner, player):
    table = game_at(positions()["play"], player).get_absolute_url()
    owner.post("/settings/", {"speed": "slow"})
    sign_up(owner)
    with time_machine.travel(timezone.now()) as clock:
        for _ in range(3):
            clock.shift(timedelta(days=399))
            response = owner.get(table)
            assert {"sessionid", "pinochle-settings"} <= set(response.cookies)
            assert offered(soup(response))
        clock.shift(timedelta(days=401))
        assert owner.get(table).status_code == 403


def test_signing_out_of_the_admin_keeps_a_guests_games(owner, player, admin_user):
    game = game_at(positions()["play"], player)
    PlayerFactory(user=admin_user)
    owner.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    owner.post("/account/sign-out/")
    assert owner.get(game.get_absolute_url()).status_code == 200
