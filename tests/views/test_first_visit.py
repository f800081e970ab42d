"""Choosing a game on the home page, the first table's tips, and the order of the cards."""

import pytest

from games.engine.rules import PRESETS
from games.models import Game
from games.web import preferences
from tests.factories import daily_deal, daily_result, game_at
from tests.html_pages import HTMX, form_of, held, soup
from tests.table_positions import positions


def play(client):
    address, fields = form_of(soup(client.get("/")), ".hero form")
    client.post(address, fields)
    return Game.objects.latest("pk").preset


def test_play_starts_partnership_and_then_whatever_was_last_played(owner, player):
    assert play(owner) == "partnership"
    owner.post("/games/new/", {"rules": "auction"})
    daily_result(daily_deal(), player)
    assert play(owner) == "auction"
    assert soup(owner.get("/settings/")).select_one("[name=rules][checked]")["value"] == "auction"
    owner.post("/settings/", {"rules": "passing"})
    assert play(owner) == "passing"


def test_the_home_page_starts_any_game_in_one_tap(owner):
    page = soup(owner.get("/"))
    assert {button["value"] for button in page.select(".game-list button")} == set(PRESETS)
    address, fields = form_of(page, ".game-list")
    owner.post(address, fields | {"rules": "double-deck"})
    assert Game.objects.get().preset == "double-deck"


def test_passing_is_suggested_after_the_first_finished_game_only(owner, player):
    first = soup(owner.get(game_at(positions()["game-over"], player).get_absolute_url()))
    assert first.select_one(".suggestion button")["value"] == "passing"
    second = soup(owner.get(game_at(positions()["game-over"], player).get_absolute_url()))
    assert not second.select(".suggestion")


def test_a_first_table_explains_itself_until_dismissed(owner, player):
    table = game_at(positions()["bidding"], player).get_absolute_url()
    page = soup(owner.get(table))
    partner, bid, jump = (tip.text for tip in page.select(".tips li"))
    assert (partner, bid[:14], jump[:4]) == ("Marge is your partner.", "A bid promises", "Jump")
    assert not page.select(".calls .primary")
    address, fields = form_of(page, ".tips")
    assert not soup(owner.post(address, fields | {"tips": "off"}, follow=True)).select(".tips")


def test_a_second_game_has_no_tips(owner, player):
    *_, second = (game_at(positions()["bidding"], player) for _ in range(2))
    assert not soup(owner.get(second.get_absolute_url())).select(".tips")


@pytest.mark.parametrize(
    ("settings", "cards"),
    [
        ("", "AS QS AH TH KH QH JH 9H TC 9C AD JD"),
        ("suits=trump-first", "AH TH KH QH JH 9H AS QS AD JD TC 9C"),
        ("ranks=low-first", "QS AS 9H JH QH KH TH AH 9C TC JD AD"),
    ],
)
def test_the_cards_are_redrawn_in_the_order_chosen(owner, player, settings, cards):
    table = game_at(positions()["meld"], player).get_absolute_url()
    owner.cookies[preferences.COOKIE] = settings
    assert held(soup(owner.get(f"{table}redraw/?at=1.7", headers=HTMX))) == cards.split()
