"""A game from Play to the end, with and without htmx."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.record import from_record
from games.models import Game, Hand, Player
from games.web.identity import GUEST_COOKIE
from tests.factories import game_at
from tests.hands import after, dealt
from tests.html_pages import (
    HTMX,
    frames_after,
    held,
    offered,
    phase,
    play_hand,
    press,
    soup,
    take_turn,
    text,
)
from tests.table_positions import positions

pytestmark = pytest.mark.django_db
POSITIONS = positions()


def test_a_guest_is_made_at_the_first_game_and_not_before(client):
    assert "Play" in text(client.get("/"))
    assert not Player.objects.exists()
    page = soup(client.post("/games/new/", follow=True))
    assert (phase(page), len(held(page)), offered(page)) == ("bidding", 12, ["bid 250", "pass"])
    cookie = client.cookies[GUEST_COOKIE]
    assert (cookie["httponly"], cookie["max-age"]) == (True, 400 * 24 * 3600)
    assert cookie.value != Player.objects.get().token_hash
    client.post("/games/new/")
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    "choice",
    [
        {"target": "500"},
        pytest.param({"rules": "auction", "match_hands": "6"}, marks=pytest.mark.long),
    ],
)
def test_a_whole_game_without_javascript(client, choice):
    url = client.post("/games/new/", choice).url
    while phase(page := play_hand(client, url)) != "game-over":
        press(client, page, "next")
    game = Game.objects.get()
    hands = list(game.hands.order_by("number"))
    assert game.is_over
    assert list(game.standing.scores) == [
        sum(s) for s in zip(*(h.points for h in hands), strict=True)
    ]
    assert [h.dealer for h in hands] == [(n - 1) % game.rules.seats for n in range(len(hands))]
    record = client.get(page.select_one('a[href$="record.json"]')["href"]).json()
    assert from_record(record) == hands[-1].replay()

    client.post(page.select_one('form[action$="/again/"]')["action"])
    assert [each.rules for each in Game.objects.all()] == [game.rules] * 2


def test_continue_returns_to_the_same_card(owner, player):
    game = game_at(POSITIONS["play"], player)
    page = soup(take_turn(owner, soup(owner.get(game.get_absolute_url()))))
    resumed = soup(owner.get(soup(owner.get("/")).find("a", string="Continue")["href"]))
    assert (held(resumed), offered(resumed)) == (held(page), offered(page))
    assert len(held(page)) == len(POSITIONS["play"].held[0]) - 1


def test_htmx_gets_one_move_at_a_time_and_nothing_is_offered_until_the_end(owner, player):
    game = game_at(POSITIONS["meld"], player)
    reply = press(owner, soup(owner.get(game.get_absolute_url())), "play AH", HTMX)
    *waiting, last = frames_after(owner, reply)
    assert [len(page.select(".trick li")) for page in waiting] == [1, 2, 3, 4]
    assert all(page.select(".arrives") == page.select(".trick li")[-1:] for page in waiting)
    assert not any(map(offered, waiting))
    assert "You take the trick" in waiting[-1].select_one("#announcer").text
    assert offered(last)
    caught_up = f"{game.get_absolute_url()}follow/?at={last.select_one('#at')['value']}"
    assert owner.get(caught_up).status_code == 204


def test_the_meld_waits_for_the_player(owner, player):
    game = game_at(POSITIONS["trump"], player)
    page = soup(press(owner, soup(owner.get(game.get_absolute_url())), "trump H", HTMX))
    assert "Run 150" in page.select_one("dialog").text
    assert not page.select("#follow")
    assert not offered(page)


def test_a_dimmed_card_says_why_without_javascript(owner, player):
    url = game_at(POSITIONS["play"], player).get_absolute_url()
    card = soup(owner.get(url)).select_one("#hand .dimmed")
    assert card["data-why"].startswith("You ")
    assert (
        soup(owner.get(url, {"why": card["value"]})).select_one("#prompt").text == card["data-why"]
    )


@pytest.mark.parametrize("headers", [None, HTMX])
@pytest.mark.parametrize(
    ("position", "at", "form", "reason"),
    [
        ("bidding", "", {"action": "bid 250"}, "at least 270"),
        ("bidding", "", {"action": "play AH"}, "bidding is not over"),
        ("bidding", "", {"action": "<b>\0"}, "is not a move"),
        ("bidding", "", {}, "No move was given"),
        ("bidding", "", {"action": "next"}, "isn’t over yet"),
        ("bidding", "1.0", {"action": "pass"}, "moved on"),
        ("bidding", "2.3", {"action": "pass"}, "moved on"),
        ("bidding", "junk", {"action": "pass"}, "moved on"),
        ("score", "", {"action": "play AH"}, "hand is over"),
        ("game-over", "", {"action": "next"}, "game is over"),
        ("auction-bury", "", {"action": "bury", "card": ["9C", "JC"]}, "exactly 3 cards, not 2"),
        ("auction-bury", "", {"action": "bury", "card": ["9C", "JC", "AC"]}, "don’t hold"),
        ("auction-play", "", {"action": "concede"}, "too late"),
    ],
)
def test_a_bad_move_changes_nothing_and_says_why(
    owner, player, headers, position, at, form, reason
):
    game = game_at(POSITIONS[position], player)
    before = list(Hand.objects.values())
    at = at or f"1.{len(POSITIONS[position].actions)}"
    response = owner.post(f"{game.get_absolute_url()}move/?at={at}", form, headers=headers)
    assert response.status_code == 200
    assert reason in text(response).replace("'", "’")
    assert soup(response).select("#table")
    assert list(Hand.objects.values()) == before


@pytest.mark.parametrize(("position", "action"), [("meld", "play AH"), ("score", "next")])
def test_a_repeated_move_is_made_once(owner, player, position, action):
    page = soup(owner.get(game_at(POSITIONS[position], player).get_absolute_url()))
    press(owner, page, action)
    once = list(Hand.objects.values())
    assert "moved on" in text(press(owner, page, action))
    assert list(Hand.objects.values()) == once


def test_a_refused_burial_keeps_the_cards_ticked(owner, player):
    page = soup(owner.get(game_at(POSITIONS["auction-bury"], player).get_absolute_url()))
    page = soup(press(owner, page, "bury", card=["9C", "JC"]))
    assert [box["value"] for box in page.select("input[checked]")] == ["JC", "9C"]


def test_burying_is_previewed_with_a_warning(owner, player):
    url = game_at(POSITIONS["auction-bury"], player).get_absolute_url() + "choosing/"
    harmless = text(owner.get(url, {"card": ["TC", "KC"]}))
    assert "14 points buried, 1 to choose" in harmless
    assert "breaks" not in harmless
    assert "That breaks your run: 110 less meld." in text(owner.get(url, {"card": ["JH", "junk"]}))


def test_each_concession_says_what_it_costs(owner, player):
    bidder = text(owner.get(game_at(POSITIONS["auction-trump"], player).get_absolute_url()))
    assert "costs you 6 chips" in bidder
    assert "losing costs 12 chips and 350 points" in bidder
    defender = text(owner.get(game_at(POSITIONS["auction-concession"], player).get_absolute_url()))
    assert "Conceding costs 1 chip" in defender
    assert "wins 2 if you stop the bid" in defender


def test_any_request_finishes_the_computers_moves(owner, player):
    game = game_at(after(dealt(), "bid 250"), player)
    assert offered(soup(owner.get(game.get_absolute_url())))
    assert game.hands.get().moves >= 4


def test_a_move_takes_a_fixed_number_of_queries(owner, player):
    page = soup(owner.get(game_at(POSITIONS["play"], player).get_absolute_url()))
    with CaptureQueriesContext(connection) as queries:
        take_turn(owner, page, HTMX)
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) <= 6


def test_opening_a_table_renews_the_guests_cookie(owner, player):
    page = owner.get(game_at(POSITIONS["play"], player).get_absolute_url())
    assert page.cookies[GUEST_COOKIE].value == player.token
