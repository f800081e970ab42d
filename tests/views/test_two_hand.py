"""The two-handed game on the site."""

import pytest

from games.engine.record import from_record
from games.models import Game
from tests.factories import client_of, game_at, table_of
from tests.html_pages import HTMX, frames_after, held, offered, phase, play_hand, press, soup, text
from tests.table_positions import positions


def table(client, game):
    return soup(client.get(game.get_absolute_url()))


def test_a_hand_is_played_kept_replayed_and_reviewed(owner, player, admin_client):
    url = owner.post("/games/new/", {"rules": "two-hand", "target": "500"})["Location"]
    assert "Bids" not in text(owner.get(url))
    assert " hand" in play_hand(owner, url).select_one(".summary header").text
    hand = Game.objects.get().hands.get()
    record = owner.get(url + "hands/1/record.json").json()
    assert list(from_record(record).result.points) == hand.points
    assert (record["names"][1], hand.bidder, hand.outcome) == ("Cliff", None, "played")
    assert "decisions" in text(owner.post(url + "hands/1/review/", follow=True))
    pages = {
        url + "hands/": "Cliff dealt",
        url + "hands/1/": "Stock, first half",
        url + "hands/1/replay/?step=4": "Stock: 2",
        url + "rules/": "The first to have 500",
        "/history/statistics/": "Two-handed",
    }
    for path, words in pages.items():
        page = text(owner.get(path))
        assert words in page
        assert "he bidding" not in page
        assert "Bids made" not in page
    assert "Turned up" in text(admin_client.get(f"/admin/games/hand/{hand.pk}/change/"))


def test_melds_are_offered_with_their_points_and_then_the_draw_makes_itself(owner, player):
    game = game_at(positions()["two-hand-offers"], player)
    page = table(owner, game)
    assert phase(page) == "meld"
    assert (offered(page)[:2], offered(page)[-1]) == (["dix", "meld KS KH KD KC"], "draw")
    assert "Kings around 80" in " ".join(page.select_one(".offers").text.split())
    page = soup(press(owner, soup(press(owner, page, "dix")), "meld KH QH"))
    assert (phase(page), game.hands.get().actions[-1]) == ("play", "draw")
    assert [card["value"] for card in page.select(".is-melded")] == ["play KH", "play QH"]
    assert [card["data-card"] for card in page.select(".is-new")] == [
        game.hands.get().deal.stock[0]
    ]
    assert len(held(page)) == 12
    assert "21 cards, on the nine of hearts" in page.select_one(".stock")["aria-label"]


def test_the_other_players_meld_is_shown_and_stays_face_up(owner, player):
    game = game_at(positions()["two-hand-melded"], player)
    dix = game.hands.get().actions.index("dix")
    reply = owner.get(f"{game.get_absolute_url()}follow/?at=1.{dix}", headers=HTMX)
    frames = list(frames_after(owner, reply))
    assert [frame.select_one("#prompt").text for frame in frames[:2]] == [
        "Cliff trades the dix for the jack of hearts: 10.",
        "Cliff melds a royal marriage: 40.",
    ]
    assert len(frames[-1].select(".opposite .melded .card")) == 2


def test_the_end_of_the_stock_is_announced(owner, player):
    game = game_at(positions()["two-hand-ending"], player)
    actions = game.hands.get().actions
    last_draw = max(n for n, action in enumerate(actions) if action == "draw")
    frame = owner.get(f"{game.get_absolute_url()}follow/?at=1.{last_draw}", headers=HTMX)
    assert "The stock is gone Now follow suit" in text(frame)
    assert not soup(frame).select(".stock, .is-melded")
    assert table(owner, game).select_one(".dimmed")["data-why"].startswith("You ")


@pytest.mark.parametrize("path", ["sheets/bids/", "choosing/"])
def test_there_is_no_bidding_to_ask_about(owner, player, path):
    game = game_at(positions()["two-hand-lead"], player)
    assert owner.get(game.get_absolute_url() + path).status_code == 404


def test_two_people_play_a_hand_by_link(family):
    game = table_of(*family[:2], state=positions()["two-hand-lead"])
    clients = [client_of(player) for player in family[:2]]
    while not (hand := game.hands.get()).finished_at:
        mover = clients[hand.replay().turn]
        page = table(mover, game)
        press(mover, page, offered(page)[0])
    assert hand.actions.count("draw") == 12
