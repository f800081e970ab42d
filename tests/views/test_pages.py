from dataclasses import replace

import pytest
from django.template.loader import render_to_string
from django.test import Client

from games.engine.rules import PARTNERSHIP, PRESETS
from games.models import Game
from games.web import preferences
from tests.html_pages import soup, text

pytestmark = pytest.mark.django_db


def test_settings_are_remembered_and_used(client):
    chosen = {
        "level": "easy",
        "target": "1000",
        "speed": "slow",
        "deck": "four-colour",
        "sound": "on",
    }
    client.post("/settings/", chosen)
    page = soup(client.post("/games/new/", follow=True))
    game = Game.objects.get()
    assert (game.level, game.rules.target) == ("easy", 1000)
    assert page.select("html.four-colour .speed-slow")
    assert page.select("script[src*=sound]")


def test_sound_is_off_by_default_and_a_garbled_cookie_is_passed_over(client):
    client.cookies[preferences.COOKIE] = "level=wizard&speed=fast&%%%&rules"
    page = soup(client.post("/games/new/", follow=True))
    assert Game.objects.get().level == "normal"
    assert page.select(".speed-fast")
    assert page.html["data-sound"] == "off"


@pytest.mark.parametrize("path", ["/games/new/", "/settings/"])
@pytest.mark.parametrize("field", ["rules", "level", "target"])
def test_an_unknown_choice_is_named(client, path, field):
    response = client.post(path, {field: "<i>7"})
    assert response.status_code == 400
    assert ('not "<i>7"' if field == "target" else '"<i>7" is not a choice') in text(response)
    assert not Game.objects.exists()


@pytest.mark.parametrize("elsewhere", ["https://example.com/", "//example.com/", "home"])
def test_settings_never_redirect_off_the_site(client, elsewhere):
    assert client.post("/settings/", {"next": elsewhere}).url == "/"


def test_the_rules_page_takes_its_figures_from_the_rules(client, monkeypatch):
    assert "Bids start at 250" in text(client.get("/rules/"))
    monkeypatch.setitem(
        PRESETS, "partnership", replace(PARTNERSHIP, lowest_bid=170, run=(151, 302))
    )
    page = text(client.get("/rules/"))
    assert "Bids start at 170" in page
    assert "Run 151 302" in page


def test_the_auction_rules_give_the_chip_values(client):
    assert "300 to 340 1 350 to 390 2 400 to 440 4" in text(client.get("/rules/auction/"))


def test_error_pages_share_the_design(client):
    no_token = Client(enforce_csrf_checks=True).post("/games/new/")
    bad_host = client.get("/", headers={"Host": "elsewhere.example"})
    for response, status in ((client.get("/rules/bridge/"), 404), (no_token, 403), (bad_host, 400)):
        assert response.status_code == status
        assert soup(response).select("main.problem")
    assert "misdeal" in render_to_string("500.html")


def test_health_and_the_home_screen_manifest(client):
    assert client.get("/healthz").status_code == 200
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        assert client.get(icon["src"]).status_code == 200
