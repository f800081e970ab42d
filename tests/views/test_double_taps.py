"""Each form sent twice by a browser that drops the first reply, and abandoning a game."""

import copy

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.models import Game, Player
from tests.accounts import NEW_PASSWORD, PASSWORD, games_listed, sign_in, sign_up
from tests.factories import client_of, daily_deal, game_at, table_of
from tests.html_pages import form_of, offered, soup, take_turn, text
from tests.table_positions import positions

pytestmark = pytest.mark.django_db


def twice(client, path, form):
    dropped = Client()
    dropped.cookies = copy.deepcopy(client.cookies)
    dropped.post(path, form)
    return client.post(path, form, follow=True)


@pytest.mark.parametrize(
    ("page", "selector", "fields"),
    [
        ("/", ".hero form", {}),
        ("/", ".game-list", {"rules": "auction"}),
        ("/settings/", "form.settings", {"play": ""}),
        ("/friends/", "form.settings", {"name": "Ann"}),
        ("/rules/", "form.actions", {}),
        ("/daily/", "form.billboard", {}),
    ],
)
def test_a_newcomer_gets_one_game(client, page, selector, fields):
    daily_deal()
    path, hidden = form_of(soup(client.get(page)), selector)
    assert offered(soup(twice(client, path, hidden | fields)))
    assert (Game.objects.count(), Player.objects.count()) == (1, 1)


@pytest.mark.parametrize(("page", "selector"), [("", "#onward form"), ("hands/1/", "form.after")])
def test_playing_again_makes_one_game(owner, player, page, selector):
    table = game_at(positions()["game-over"], player).get_absolute_url()
    twice(owner, *form_of(soup(owner.get(table + page)), selector))
    assert Game.objects.count() == 2


def test_another_choice_or_another_page_is_another_game(owner):
    path, hidden = form_of(soup(owner.get("/")), ".hero form")
    owner.post(path, hidden), owner.post(path, hidden | {"level": "easy"})
    owner.post(*form_of(soup(owner.get("/")), ".hero form"))
    owner.post(path), owner.post(path)  # as a program would
    assert Game.objects.count() == 5


def test_making_an_account_ends_signed_in_with_the_games(owner, player):
    game_at(positions()["play"], player)
    page = twice(owner, "/account/sign-up/", {"name": "Jo", "password": PASSWORD})
    assert "Your account is ready" in text(page)
    assert (games_listed(owner), User.objects.count(), Player.objects.count()) == (1, 1, 1)


def test_a_taken_name_is_no_way_round_the_lock_out(client):
    sign_up(Client())
    for n in range(8):
        sign_up(client, password=f"{n} wrong guesses")
    assert sign_up(client).status_code == 429


def test_signing_in_after_the_first_reply_changed_the_token():
    sign_up(Client())
    client = Client(enforce_csrf_checks=True)
    path, hidden = form_of(soup(client.get("/account/sign-in/")), "main form")
    form = hidden | {"username": "Grandma Jo", "password": PASSWORD}
    assert [client.post(path, form).url for _ in range(2)] == ["/history/"] * 2
    assert client.post("/account/delete/", {"sure": "yes"}).status_code == 403


def test_changing_the_password_ends_signed_in(owner, player):
    game_at(positions()["play"], player)
    sign_up(owner)
    name = soup(owner.get("/account/password/")).select_one("[name=username]")["value"]
    form = {"username": name, "old_password": PASSWORD}
    form |= dict.fromkeys(["new_password1", "new_password2"], NEW_PASSWORD)
    assert "password is changed" in text(twice(owner, "/account/password/", form))
    assert games_listed(owner) == 1


def test_signing_out_and_deleting_are_confirmed(client):
    sign_up(client)
    assert "You are signed out" in text(twice(client, "/account/sign-out/", {}))
    sign_in(client)
    assert "are deleted" in text(twice(client, "/account/delete/", {"sure": "yes"}))


def abandon(client, game):
    menu = soup(client.get(game.get_absolute_url() + "sheets/menu/"))
    return soup(twice(client, *form_of(menu, "[action$='/abandon/']")))


def test_an_abandoned_game_stops_waiting_until_it_is_played_again(owner, player):
    game = game_at(positions()["play"], player)
    assert not abandon(owner, game).find("a", string="Continue")
    assert "Abandoned" in text(owner.get("/history/"))
    take_turn(owner, soup(owner.get(game.get_absolute_url())))
    assert soup(owner.get("/")).find("a", string="Continue")


def test_the_family_plays_on_when_one_abandons_the_game(family):
    game = table_of(*family[:2], state=positions()["score"])
    ann, bob = map(client_of, family[:2])
    take_turn(bob, soup(bob.get(game.get_absolute_url())))
    abandon(ann, game)
    assert game.hands.count() == 2
    assert offered(soup(bob.get(game.get_absolute_url())))
    assert not abandon(bob, game).find("a", string="Continue")
    assert [seat.stand_in for seat in game.seats.order_by("number")[:2]] == [True, False]
