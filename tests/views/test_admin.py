import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Hand
from games.services import players
from tests.factories import PlayerFactory, daily_deal, daily_result, game_at
from tests.html_pages import cards_drawn, soup, text
from tests.table_positions import positions

HANDS = "/admin/games/hand/"
POSITIONS = positions()


@pytest.fixture
def history(db):
    ann, bob = PlayerFactory(name="Ann <b>"), PlayerFactory(name="Bob")
    game_at(POSITIONS["play"], ann)
    return game_at(POSITIONS["score"], ann, "easy"), game_at(POSITIONS["auction-bete"], bob)


def listed(client, **filters):
    return [hand.game for hand in client.get(HANDS, filters).context["cl"].result_list]


def test_filters_and_search(admin_client, history):
    partnership, auction = history
    assert listed(admin_client) == [auction, partnership]  # and not the hand still in play
    assert listed(admin_client, preset="auction") == [auction]
    assert listed(admin_client, level="easy") == [partnership]
    assert listed(admin_client, trump__exact="S") == []
    assert listed(admin_client, contract="made") == [partnership]
    assert listed(admin_client, contract="set") == [auction]
    assert listed(admin_client, player=auction.seating[0].player_id) == [auction]
    assert listed(admin_client, player="junk") == []
    assert listed(admin_client, finished_at__lt="2001-01-01 00:00:00+00:00") == []
    assert listed(admin_client, q="ann") == [partnership]
    assert listed(admin_client, q=auction.code) == [auction]


@pytest.mark.parametrize("model", ["hand", "game", "player"])
def test_a_list_takes_a_fixed_number_of_queries(admin_client, history, model):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert "Ann <b>" in text(admin_client.get(f"/admin/games/{model}/"))
        return len(captured)

    few = queries()
    for _ in range(5):
        game_at(POSITIONS["score"], PlayerFactory())
    assert queries() == few


def test_the_hand_page_draws_the_deal_the_meld_and_each_trick(admin_client, history):
    page = soup(admin_client.get(f"{HANDS}{history[0].hands.get().pk}/change/"))
    assert len(cards_drawn(page.select_one(".dealt"))) == 48
    assert len(cards_drawn(page.select_one(".tricks"))) == 48
    assert "Roundhouse 240" in page.select_one(".melds").text
    assert page.select_one(".bids tbody").get_text(" ").split()[:2] == ["250", "260"]


def test_the_auction_page_shows_the_widow_and_what_was_buried(admin_client, history):
    page = soup(admin_client.get(f"{HANDS}{history[1].hands.get().pk}/change/"))
    assert [name.text for name in page.select(".dealt dt")][-2:] == ["Widow", "Buried"]


def test_history_is_read_only(admin_client, history):
    hand = history[0].hands.get()
    for path in (f"{hand.pk}/change/", f"{hand.pk}/delete/", "add/"):
        assert admin_client.post(HANDS + path, {"post": "yes"}).status_code == 403
    assert Hand.objects.count() == 3


def test_view_on_site_opens_the_hand(admin_client, history):
    page = soup(admin_client.get(f"{HANDS}{history[0].hands.get().pk}/change/"))
    assert "A hand of Pinochle" in text(admin_client.get(page.select_one(".viewsitelink")["href"]))


@pytest.mark.parametrize("page", ["games/hand", "games/player", "games/sharedresult", "auth/user"])
@pytest.mark.parametrize("name", ["Josephine", "Nana"])
def test_search_finds_a_player_by_either_name(admin_client, history, page, name):
    player = players.sign_up(guest=None, name="Josephine", password="x", email="").player
    players.rename(player=player, name="Nana")
    player.refresh_from_db()
    game_at(POSITIONS["score"], player), daily_result(daily_deal(), player, 10)
    assert len(admin_client.get(f"/admin/{page}/", {"q": name}).context["cl"].result_list) == 1
