"""A club's results stay true through corrections, departures and shared devices."""

import io
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.bots import levels
from games.clubs.models import Club, Member, Placing, Table
from games.clubs.services import events, member_recovery
from games.engine.rules import PARTNERSHIP
from games.models import Game, Player, Seat
from games.pad.models import Pad
from games.services import players, shared_deals
from tests.club_factories import board_score, club_of, club_pad, event_of
from tests.factories import PlayerFactory, client_of
from tests.html_pages import play_hand, press, soup, text
from tests.pads import MADE


@pytest.fixture(autouse=True)
def quick_boards(monkeypatch, db):
    monkeypatch.setitem(levels.PLAYERS, "sharp", levels.PLAYERS["normal"])
    monkeypatch.setattr(shared_deals, "CANDIDATES", 1)


def rows(reply):
    return [" ".join(row.text.split()) for row in soup(reply).select("tbody tr")]


def test_signing_in_on_another_members_tablet_leaves_their_tries_theirs(family):
    ann, bob, cora = family[:3]
    event = event_of(club_of(*family))
    players.sign_up(guest=ann, name="Ann", password="queen of spades", email="")
    board_score(event, bob, -500), board_score(event, ann, 900)
    standings = event.get_absolute_url() + "standings/"
    before = rows(client_of(cora).get(standings))
    client_of(bob).post("/account/sign-in/", {"username": "Ann", "password": "queen of spades"})
    assert rows(client_of(cora).get(standings)) == before
    member_recovery.give(member=Member.objects.get(name="Bob"), player=(again := PlayerFactory()))
    assert events.next_board(event, again).number == 2


def test_a_deleted_winner_keeps_their_place_without_their_name(family):
    event = events.stored(events.this_week())
    board_score(event, family[0], 9000), board_score(event, family[1], 8000)
    players.delete_player(player=family[0])
    assert rows(Client().get("/duplicate/standings/"))[:2] == ["1 A former player 1 4", "2 Bob 1 3"]


def test_leaving_in_the_middle_of_a_game_does_not_avoid_its_result(family):
    url = club_of(*family, rules=replace(PARTNERSHIP, target=0, match_hands=2)).get_absolute_url()
    ann, bob = map(client_of, family[:2])
    table = ann.post(url + "tables/new/").url
    bob.post(f"{url}tables/{Table.objects.get().pk}/sit/")
    ann.post(table + "people/", {"do": "allow-hints"})
    assert not Game.objects.get().hints_allowed
    ann.post(table + "move/", {"action": "start"})
    Seat.objects.filter(player=family[1]).update(stand_in=True)
    play_hand(ann, table)
    bob.post(url + "leave/")
    while not Game.objects.get().is_over:
        press(ann, soup(ann.get(table)), "next")
        play_hand(ann, table)
    assert dict(Placing.objects.values_list("member__name", "games")) == {"Ann": 1, "Bob": 1}


def test_a_club_pads_sides_cannot_be_renamed(family):
    pad = club_pad(club_of(*family), "Ann Cora", "Bob Dev", hands=0)
    sent = {"name": ["Ann & Bob", "Cora & Dev"], "dealer": 2}
    client_of(family[0]).post(pad.get_absolute_url() + "names/", sent)
    assert (Pad.objects.get().names, Pad.objects.get().dealer) == (pad.names, 2)


def test_a_correction_in_a_closed_season_is_refused(family):
    club, ann = club_of(*family), client_of(family[0])
    pad = club_pad(club, "Ann Cora", "Bob Dev")
    ann.post(club.get_absolute_url() + "seasons/1/close/")
    reply = ann.post(pad.get_absolute_url() + "lines/1/?versions=1", MADE | {"meld": [190, 100]})
    assert "season is closed" in text(reply)
    assert list(Pad.objects.get().tally.standing.scores) == Table.objects.get().points


def test_a_line_removed_and_put_back_leaves_the_ratings_as_they_were(family):
    club, ann = club_of(*family), client_of(family[0])
    url = club_pad(club, "Ann Cora", "Bob Dev").get_absolute_url()
    club_pad(club, "Bob Dev", "Ann Cora")
    before = dict(Placing.objects.values_list("member", "mean"))
    ann.post(url + "lines/1/remove/")
    assert dict(Placing.objects.values_list("member", "mean")) != before
    ann.post(url + "lines/1/restore/")
    assert dict(Placing.objects.values_list("member", "mean")) == before


def test_clearing_out_says_that_a_club_will_go(family):
    club_of(*family), club_of(*family[:2], PlayerFactory())
    long_ago = timezone.now() - timedelta(days=401)
    idle = Player.objects.filter(pk__in=[each.pk for each in family])
    idle.update(created_at=long_ago, active_at=long_ago)
    call_command("clear_out", "--dry-run", stdout=(said := io.StringIO()))
    assert ("clubs: 1" in said.getvalue(), Club.objects.count()) == (True, 2)
    call_command("clear_out", stdout=said)
    assert Club.objects.count() == 1
