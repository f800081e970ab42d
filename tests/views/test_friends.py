"""A table of friends: the lobby, the pace, absences and the ways back to a seat."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from games.engine.rules import AUCTION
from games.models import Claim, Game, Hand, HandPlayed, Player, Seat
from games.services import lobby, moves, seat_recovery
from games.services.errors import Refused
from tests.factories import client_of, table_of
from tests.hands import played_until
from tests.html_pages import HTMX, held, offered, phase, press, soup, text
from tests.table_positions import positions

pytestmark = pytest.mark.django_db
POSITIONS = positions()


@pytest.fixture
def clients(family):
    return [client_of(player) for player in family]


def page_of(client, game):
    return soup(client.get(game.get_absolute_url()))


def do(client, game, request, **fields):
    return client.post(game.get_absolute_url() + "people/", {"do": request, **fields}, follow=True)


def seated(game):
    return [(seat.number, seat.name) for seat in game.seats.order_by("number")]


def leave(game, number, minutes=1):
    game.seats.filter(number=number).update(seen_at=timezone.now() - timedelta(minutes=minutes))


def poll(client, page, **extra):
    address = page.select_one("#follow")["hx-get"] + "".join(f"&{name}" for name in extra)
    return client.get(address, headers=HTMX)


def test_from_the_link_to_the_deal(client):
    page = soup(client.post("/games/new/", {"friends": "on", "name": "Ann"}, follow=True))
    assert (phase(page), offered(page)) == ("lobby", ["start"])
    assert page.select(".qr svg")
    invite, bob = page.select_one("#invite")["value"], Client()

    preview = soup(bob.get(invite))
    assert preview.select_one("[property='og:title']")["content"].startswith("Ann invites you")
    assert (Player.objects.count(), Seat.objects.count()) == (1, 1)

    assert not offered(soup(bob.post(invite, {"name": " marge "}, follow=True)))
    assert "marge" in text(poll(client, page))
    assert "for Ann to do" in text(press(bob, page, "start"))
    assert held(soup(press(client, page, "start")))
    assert seated(Game.objects.get()) == [(0, "Ann"), (1, "Cliff"), (2, "marge"), (3, "Floyd")]
    assert poll(client, page)["HX-Refresh"] == "true"
    press(client, page, "start")
    assert Hand.objects.count() == 1


def test_the_link_is_one_that_phones_can_reach(client, settings):
    settings.HOME_NETWORK_ADDRESS = "192.168.1.20:8000"
    page = client.post("/games/new/", {"friends": "on"}, follow=True, HTTP_HOST="localhost:8000")
    assert urlsplit(soup(page).select_one("#invite")["value"]).netloc == "192.168.1.20:8000"


def test_the_host_moves_and_removes_people_and_others_only_leave(family, clients):
    game = table_of(*family[:3])
    ann, bob, cora = (seat.pk for seat in game.seating)
    assert "for Ann to do" in text(do(clients[1], game, f"move {bob} 2"))
    assert "for Ann to do" in text(do(clients[1], game, f"remove {cora}"))
    for words in (f"move {bob} 2", f"move {ann} 3"):
        do(clients[0], game, words), do(clients[0], game, words)  # a double tap
    assert seated(game) == [(1, "Cora"), (2, "Bob"), (3, "Ann")]
    for _ in range(2):
        assert not soup(do(clients[0], game, f"remove {cora}")).select(".alert")
        assert clients[1].post(game.get_absolute_url() + "abandon/").url == "/"
    assert seated(game) == [(3, "Ann")]


def test_of_two_taking_one_seat_the_other_is_offered_another(family, clients):
    game = table_of(family[0])
    stale = Game.objects.get()
    assert stale.free_seats == [2, 1, 3]
    clients[1].post(f"/join/{game.code}/", {"name": "Bob", "seat": "2"})
    with pytest.raises(Refused):
        lobby.join(game=stale, player=family[2], name="Cora", number=2)
    page = soup(clients[2].post(f"/join/{game.code}/", {"name": "Cora", "seat": "2"}))
    assert "just taken that seat" in page.text
    assert [radio["value"] for radio in page.select("[name=seat]")] == ["", "1", "3"]
    assert page.select_one("#name")["value"] == "Cora"
    assert "already a BOB" in text(clients[2].post(f"/join/{game.code}/", {"name": "BOB"}))


def test_links_to_full_finished_and_unknown_tables(family, client):
    for game, said in (
        (table_of(*family[:3], rules=AUCTION), "table is full"),
        (table_of(*family, state=POSITIONS["bidding"]), "welcome to watch"),
        (table_of(*family, state=POSITIONS["game-over"]), "game is over"),
    ):
        assert said in text(client.get(f"/join/{game.code.capitalize()}/"))
        assert client.post(f"/join/{game.code}/", {"name": "Late"}).status_code == 409
    assert "leads to no table" in text(client.get("/join/nosuchtable/"))


def test_news_is_a_frame_or_only_the_people_or_nothing(family, clients, django_assert_num_queries):
    game = table_of(*family, state=POSITIONS["bidding"])
    ann, cora = page_of(clients[0], game), page_of(clients[3], game)
    assert (ann.title.text, cora.title.text) == ("Your turn · Pinochle", "Pinochle")
    assert "Waiting for Ann" in cora.text
    with django_assert_num_queries(1):
        assert poll(clients[3], cora).status_code == 204

    do(clients[1], game, "say Nice one")
    news = poll(clients[3], cora)
    assert (news["HX-Reswap"], soup(news).select_one(".says").text) == ("none", "Nice one")
    assert do(clients[1], game, "say <anything>").status_code == 409

    press(clients[0], ann, "bid 270")
    assert not soup(poll(clients[3], cora, hold=True)).select("#table")
    assert "Ann bids 270" in soup(poll(clients[3], cora)).select_one("#table").text


def test_presence_is_written_at_most_every_fifteen_seconds(family, clients):
    game = table_of(*family, state=POSITIONS["bidding"])
    page, seen = page_of(clients[1], game), set()
    with time_machine.travel(timezone.now(), tick=False) as clock:
        for _ in range(10):
            clock.shift(4)
            poll(clients[1], page, here=True)
            seen.add(game.seats.get(number=1).seen_at)
        assert len(seen) == 3
        clock.shift(10)
        assert len(soup(poll(clients[1], page, here=True)).select(".absent")) == 3


def test_the_next_hand_waits_for_everyone_or_for_the_host(family, clients):
    game = table_of(*family[:2], state=POSITIONS["score"])
    waiting = soup(press(clients[1], page_of(clients[1], game), "next"))
    assert ("Waiting for Ann" in waiting.text, offered(waiting)) == (True, [])
    assert phase(soup(press(clients[0], page_of(clients[0], game), "next"))) != "over"
    assert phase(soup(poll(clients[1], waiting))) == "bidding"

    game = table_of(*family[:2], state=POSITIONS["score"])
    waiting = soup(press(clients[0], page_of(clients[0], game), "next"))
    move = waiting.select_one("#onward form")["action"]
    assert "for Ann to do" in text(clients[1].post(move, {"action": "move-on"}))
    press(clients[0], waiting, "move-on"), press(clients[0], waiting, "move-on")
    assert game.hands.count() == 2


def test_a_computer_stands_in_and_hands_the_seat_back(family, clients):
    game = table_of(*family, state=POSITIONS["bidding"])
    assert do(clients[1], game, "stand-in 0").status_code == 409
    leave(game, 0)  # the host, who is on turn
    assert "Ann is away" in " ".join(page_of(clients[1], game).select_one("#asides").text.split())
    do(clients[1], game, "stand-in 0")
    assert game.hands.get().moves == 4
    assert "A computer is playing for you" in page_of(clients[0], game).text
    do(clients[0], game, "hand-back 0")
    for number in (1, 2, 3):
        do(clients[0], game, f"stand-in {number}")
    assert "must be left playing" in text(do(clients[0], game, "stand-in 0"))


def test_a_host_who_left_the_table_open_does_not_end_the_evening(family, clients):
    game = table_of(*family, state=POSITIONS["bidding"])
    Game.objects.update(played_at=timezone.now() - timedelta(minutes=3))
    do(clients[1], game, "stand-in 0")
    assert game.seats.get(number=0).stand_in


def personal_link(client, game):
    sheet = soup(client.get(game.get_absolute_url() + "sheets/people/"))
    return sheet.select_one("#personal")["value"]


def test_a_personal_link_moves_the_seat_through_rematches(family, clients, client):
    game = table_of(*family[:2], state=POSITIONS["game-over"])
    link = personal_link(clients[1], game)
    again = clients[0].post(game.get_absolute_url() + "again/").url
    assert clients[1].post(game.get_absolute_url() + "again/").url == again
    assert seated(Game.objects.latest("pk")) == seated(game)

    assert client.get(f"/join/{game.code}/").url == again.replace("games", "join")
    assert "Welcome back, Bob" in text(client.get(link))
    assert not held(soup(client.get(again)))
    assert client.post(link[:-3] + "xx/").status_code == 404
    assert "already holds Ann’s seat" in text(clients[0].post(link))
    assert client.post(link).url == again
    assert held(soup(client.get(again)))
    assert not held(soup(clients[1].get(again)))


def test_a_claim_needs_the_host_or_the_owner_unless_the_host_is_away(family, clients, client):
    game = table_of(*family[:3], state=POSITIONS["bidding"])

    def claim(number):
        client.post(f"/join/{game.code}/", {"claim": number})
        return Claim.objects.get().pk

    asked = claim(1)
    assert [bool(page_of(c, game).select(".word")) for c in clients] == [True, True, False, False]
    assert do(clients[2], game, f"approve {asked}").status_code == 409
    assert do(client, game, f"approve {asked}").status_code == 403
    do(clients[1], game, f"refuse {asked}")
    assert "turned down" in text(client.get(f"/join/{game.code}/?asked"))
    assert not held(page_of(client, game))

    leave(game, 0)
    assert "for Bob or the host" in text(do(clients[2], game, f"approve {claim(1)}"))
    asked, old_link = claim(0), f"/seat/{game.code}/{seat_recovery.token(game.seating[0])}/"
    do(clients[2], game, f"approve {asked}")
    assert offered(page_of(client, game))
    assert client.get(old_link).status_code == 404


def test_an_old_claim_can_not_be_approved(family, clients, client):
    game = table_of(*family, state=POSITIONS["bidding"])
    client.post(f"/join/{game.code}/", {"claim": 1})
    Claim.objects.update(made_at=timezone.now() - timedelta(minutes=11))
    assert "run out" in text(do(clients[0], game, f"approve {Claim.objects.get().pk}"))


def test_a_resting_game_is_listed_under_continue(family, clients):
    game = table_of(*family, state=POSITIONS["bidding"])
    with time_machine.travel(timezone.now() + timedelta(days=9)):
        home = soup(clients[2].get("/"))
        assert home.find("a", string="Continue")["href"] == game.get_absolute_url()
        assert held(page_of(clients[2], game))


def test_a_second_tap_on_sit_down_is_the_same_person(family, client):
    link = f"/join/{table_of(family[0]).code}/"
    client.get(link)
    unanswered = Client()
    unanswered.cookies.update(client.cookies.copy())
    unanswered.post(link, {"name": "Bob"})
    assert phase(soup(client.post(link, {"name": "Bob"}, follow=True))) == "lobby"
    assert Seat.objects.count() == 2


def test_a_hand_with_a_stand_in_is_not_that_players_own(family, clients):
    game = table_of(*family, state=POSITIONS["bidding"])
    do(clients[0], game, "stand-in 0"), do(clients[0], game, "hand-back 0")
    hand = Hand.objects.get()
    moves._store(hand, played_until(hand.replay()))
    assert sorted(row.seat.name for row in HandPlayed.objects.all()) == ["Bob", "Cora", "Dev"]


def test_the_meld_waits_for_a_player_but_not_for_a_watcher(family, clients, client):
    game = table_of(*family, state=POSITIONS["trump"])
    pages = [(each, page_of(each, game)) for each in (clients[1], client)]
    press(clients[0], page_of(clients[0], game), "trump H")
    covers = [soup(poll(*each)).select_one("dialog") for each in pages]
    assert ["fleeting" in cover["class"] for cover in covers] == [False, True]


@pytest.mark.parametrize("from_the_old_table", [True, False])
def test_a_seat_request_outlasts_a_rematch(family, clients, client, from_the_old_table):
    old = table_of(*family[:3], state=POSITIONS["game-over"])
    client.post(f"/join/{old.code}/", {"claim": 1})
    clients[2].post(old.get_absolute_url() + "again/")
    new = Game.objects.latest("pk")
    assert "You have asked for Bob" in soup(client.get(f"/join/{old.code}/", follow=True)).text
    game = old if from_the_old_table else new
    do(clients[0], game, page_of(clients[0], game).select_one("#asides .primary")["value"])
    assert held(page_of(client, new))
    assert old.seats.get(number=1).player == new.seats.get(number=1).player != family[1]


def test_the_host_seats_a_latecomer_in_a_computers_place(family, clients):
    game, late = table_of(*family[:2], state=POSITIONS["play"]), clients[2]
    link = f"/join/{game.code}/"
    assert [radio["value"] for radio in soup(late.get(link)).select("[name=replace]")] == ["2", "3"]
    assert "already a bob" in text(late.post(link, {"name": "bob", "replace": 2}))
    assert "No computer player" in text(late.post(link, {"name": "Cora", "replace": 1}))
    late.post(link, {"name": "Cora", "replace": 2})
    assert not page_of(clients[1], game).select(".word")
    banner = page_of(clients[0], game).select_one(".word")
    assert "Cora asks to play in Marge’s place" in banner.text
    do(clients[0], game, banner.button["value"])
    assert held(soup(late.get(link, follow=True)))
    assert seated(game)[2] == (2, "Cora")
    assert "Welcome back, Cora" in text(Client().get(personal_link(late, game)))
    hand = Hand.objects.get()
    moves._store(hand, played_until(hand.replay()))
    assert sorted(row.seat.name for row in HandPlayed.objects.all()) == ["Ann", "Bob"]


def test_someone_removed_from_the_lobby_is_told(family, clients):
    game = table_of(*family[:2])
    page = page_of(clients[1], game)
    assert poll(clients[1], page, here=True).status_code == 204
    do(clients[0], game, f"remove {game.seating[1].pk}")
    without_script = page.select_one("meta[http-equiv]")["content"].split("url=")[1]
    for address in (poll(clients[1], page)["HX-Redirect"], without_script):
        assert "no longer have a seat" in text(clients[1].get(address, follow=True))
