"""Duplicate: the weekly event and a club's."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.test import Client

from games import daily_clock
from games.bots import levels
from games.clubs.models import Board, Event
from games.clubs.services import events
from games.engine.rules import PRESETS
from games.models import Game, Hand, SharedReply, SharedResult
from games.services import moves, players, shared_deals, shared_results
from tests.club_factories import board_score, club_of, event_of
from tests.factories import client_of
from tests.html_pages import cards_drawn, form_of, play_hand, soup, text


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """A Wednesday, with Normal in Sharp's place and few shuffles to keep these tests quick."""
    monkeypatch.setitem(levels.PLAYERS, "sharp", levels.PLAYERS["normal"])
    monkeypatch.setattr(shared_deals, "CANDIDATES", 2)
    with time_machine.travel(datetime(2027, 3, 10, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


def rows(response):
    return [" ".join(row.text.split()) for row in soup(response).select("tbody tr")]


def test_looking_makes_nothing_and_the_weeks_take_the_games_in_turn(db, client, clock):
    assert "second browser" in text(client.get("/duplicate/"))
    assert "No one has played" in text(client.get("/duplicate/standings/"))
    assert not Event.objects.exists()
    games = []
    for _ in PRESETS:
        games.append(events.this_week().rules.preset)
        clock.shift(timedelta(days=7))
    assert sorted(games) == sorted(PRESETS)


def test_a_lone_player_has_a_field_and_goes_from_board_to_board(owner):
    table = owner.post("/duplicate/").url
    assert owner.post("/duplicate/").url == table
    assert "Continue board 1" in text(owner.get("/duplicate/"))
    assert "one hand." in text(owner.get(table + "sheets/menu/"))
    assert "Hints are off" in text(owner.post(table + "hint/"))
    assert "yours to play" in text(owner.post(table + "finish/?at=1.0"))
    board = play_hand(owner, table).select_one("#onward a")["href"]
    assert len(rows(owner.get(board))) == len(rows(owner.get("/duplicate/standings/"))) == 4
    for replay in soup(owner.get(board)).select("tbody a"):
        assert cards_drawn(soup(owner.get(replay["href"] + "?step=5")))
    assert "Play board 2" in text(owner.get(board))
    action, hidden = form_of(soup(owner.get(board)), "form.billboard")
    assert owner.post(action, hidden).url != table
    assert list(Board.objects.values_list("number", flat=True)) == [1, 2]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_person_who_makes_a_computers_moves_meets_its_replies_and_ties_it(
    player, preset, monkeypatch
):
    event = event_of(club_of(player, rules=PRESETS[preset]))
    game = events.play(event=event, player=player)
    monkeypatch.setitem(levels.PLAYERS, "sharp", None)  # every reply must be a stored one
    hand, replies = moves.let_computers_play(hand=game.hands.get()), SharedReply.objects.count()
    while not (state := hand.replay()).result:
        move = str(levels.choose(state.view(0), "easy"))
        moves.make_move(hand=hand, seat=game.seating[0], after=hand.moves, move=move)
    assert SharedResult.objects.get().score == Board.objects.get().computer_scores["easy"]
    assert SharedReply.objects.count() == replies
    assert len(rows(client_of(player).get(Board.objects.get().get_absolute_url()))) == 4


def test_matchpoints_add_up_over_the_boards(family):
    event = event_of(club_of(*family))
    for player, scores in zip(family, ([500, 0], [500, 10], [-20]), strict=False):
        for score in scores:
            board_score(event, player, score)
    Board.objects.update(computer_scores={"easy": -50, "normal": 0, "sharp": 100})
    assert rows(client_of(family[0]).get(event.get_absolute_url() + "standings/")) == [
        "1 Bob 2 7½",
        "2 Sharp computer 2 7",
        "3 Ann (you) 2 6",
        "4 Normal computer 2 3½",
        "5 Cora 1 1",
        "6 Easy computer 2 0",
    ]


def test_nothing_shows_a_board_to_someone_who_may_still_play_it(
    owner, stranger, admin_client, clock
):
    table = owner.post("/duplicate/").url
    play_hand(owner, table)
    board, hand = Board.objects.get(), Hand.objects.get()
    page = board.get_absolute_url()
    asked = [
        (stranger, page + "sharp/"),
        (stranger, f"{page}{SharedResult.objects.get().player_id}/"),
        (stranger, f"/shared/{hand.pk}/{hand.share_token}/"),
        (admin_client, f"/admin/games/shareddeal/{board.pk}/change/"),
        (admin_client, f"/admin/games/hand/{hand.pk}/change/"),
    ]

    def revealed():
        cards = [bool(cards_drawn(soup(c.get(path, follow=True)))) for c, path in asked]
        return [*cards, stranger.get(page).status_code == 200]

    stranger.post("/duplicate/")
    assert not any(revealed())
    assert stranger.get(table + "hands/1/record.json").status_code == 403
    clock.move_to(daily_clock.end_of(board.event.last_day) + timedelta(minutes=59))
    assert not any(revealed())
    clock.shift(timedelta(minutes=2))
    assert all(revealed())
    assert "closed on 14 Mar 2027" in text(stranger.get("/duplicate/archive/"))


@pytest.mark.parametrize(("minutes", "counts"), [(30, True), (90, False)])
def test_a_board_begun_in_time_has_an_hour_and_no_other_can_begin(family, clock, minutes, counts):
    event, ann = event_of(club_of(*family)), client_of(family[0])
    table = ann.post(event.get_absolute_url()).url
    clock.move_to(daily_clock.end_of(event.last_day) + timedelta(minutes=minutes))
    play_hand(ann, table)
    assert (SharedResult.objects.get().score is not None) == counts
    assert ann.post(event.get_absolute_url()).url.endswith("/standings/")


def test_practice_changes_no_score(owner):
    play_hand(owner, owner.post("/duplicate/").url)
    SharedResult.objects.update(score=9999)
    play_hand(owner, owner.post(Board.objects.get().get_absolute_url()).url)
    assert SharedResult.objects.get().score == 9999
    assert [game.kind for game in Game.objects.order_by("pk")] == ["duplicate", "practice"]


def test_signing_in_leaves_one_try_at_a_board(family, clock):
    event = events.stored(events.this_week())
    for player, score in zip(family, (10, 20), strict=False):
        board_score(event, player, score)
    players.sign_up(guest=family[0], name="Ann", password="queen of spades", email="")
    sent = {"username": "Ann", "password": "queen of spades"}
    said = text(client_of(family[1]).post("/account/sign-in/", sent, follow=True))
    assert "You began a duplicate board twice" in said
    assert len(rows(Client().get("/duplicate/standings/"))) == 4


def test_the_standings_follow_a_new_score_a_sign_in_and_a_hidden_result(family, clock):
    ann, bob = family[:2]
    event = events.stored(events.this_week())

    def people():
        lines = rows(Client().get("/duplicate/standings/"))
        return sorted(line.split()[1] for line in lines if "computer" not in line)

    board_score(event, bob, 10)
    assert people() == ["Bob"]
    board_score(event, family[2], 20)
    assert people() == ["Bob", "Cora"]
    players.sign_up(guest=ann, name="Ann", password="queen of spades", email="")
    client_of(bob).post("/account/sign-in/", {"username": "Ann", "password": "queen of spades"})
    assert people() == ["Ann", "Cora"]
    shared_results.change(result=ann.results.get(), hidden=True)
    assert people() == ["Cora"]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"boards": "25"}, "from 1 to 24"),
        ({"last_day": "2027-03-09"}, "from today to 60 days"),
        ({"last_day": "2027-05-10"}, "from today to 60 days"),
        ({"rules": "whist"}, "no such game"),
    ],
)
def test_an_event_has_limits(family, changes, said):
    url = club_of(*family).get_absolute_url() + "duplicate/"
    reply = client_of(family[0]).post(url, {"boards": "3", "last_day": "2027-03-10"} | changes)
    assert (reply.status_code, said in text(reply), Event.objects.count()) == (400, True, 0)


def test_an_organiser_starts_a_few_events_at_a_time(family):
    url, ann = club_of(*family).get_absolute_url() + "duplicate/", client_of(family[0])
    sent = {"boards": "3", "last_day": "2027-03-10", "rules": "auction"}
    assert len({ann.post(url, sent | {"form_key": "a" * 16}).url for _tap in range(2)}) == 1
    *_, last = (ann.post(url, sent) for _ in range(events.MOST_OPEN))
    assert "5 events open at once" in text(last)
    assert {event.rules for event in Event.objects.all()} == {PRESETS["auction"]}
