"""Clubs: joining, playing, standings, and what becomes of a member's data."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.clubs.models import Club, Member, Placing, Table
from games.clubs.services import members, results
from games.engine.rules import AUCTION, PARTNERSHIP
from games.models import Game, Player
from games.pad.models import Pad
from games.services import players
from tests.club_factories import board_score, club_of, club_pad, event_of, ids, night_of
from tests.factories import PlayerFactory, client_of
from tests.html_pages import HTMX, downloaded, form_of, phase, play_hand, soup, text
from tests.pads import MADE

ONE_HAND = replace(PARTNERSHIP, target=0, match_hands=1)
PASSWORD = "queen of spades"


@pytest.fixture
def club(family):
    return club_of(*family)


@pytest.fixture
def url(club):
    return club.get_absolute_url()


@pytest.fixture
def ann(family):
    return client_of(family[0])


@pytest.fixture
def bob(family):
    return client_of(family[1])


def press(client, url, label):
    button = next(b for b in soup(client.get(url)).select("button") if b.text.strip() == label)
    return client.post(button["formaction"], follow=True)


def link(client, url, which="invite"):
    return soup(client.get(url)).select_one(f"#{which}")["value"]


def lines(**season):
    found = Placing.objects.filter(**(season or {"season__closed_at": None}))
    return {each.member.name: (each.wins, each.games, each.points) for each in found}


def means():
    return dict(Placing.objects.values_list("member__name", "mean"))


def test_a_club_is_started_with_a_name_and_joined_with_a_name(db, client):
    url = client.post("/clubs/new/", {"name": "The <b>Elks"}).url
    newcomer = Client()
    action, hidden = form_of(soup(newcomer.get(link(client, url))), "form:has([name=name])")
    for _tap in range(2):
        assert newcomer.post(action, hidden | {"name": "Zoë"}).url == url
    assert "2 members The <b>Elks" in text(newcomer.get(url + "members/"))
    assert soup(newcomer.get("/")).select_one(".own-clubs a")["href"] == url
    assert not soup(Client().get("/")).select(".own-clubs")


def test_two_taps_start_one_club(owner):
    action, hidden = form_of(soup(owner.get("/clubs/")), "main form")
    assert len({owner.post(action, hidden | {"name": "Ours"}).url for _tap in range(2)}) == 1


def test_one_tap_sits_down_and_computers_fill_the_rest(family, ann, bob):
    url = club_of(*family, rules=ONE_HAND).get_absolute_url()
    news = soup(bob.get(url)).select_one("#follow")["hx-get"]
    assert bob.get(news, headers=HTMX).status_code == 204
    for _tap in range(2):
        press(ann, url, "Start a table")
    assert "Ann 3 seats free" in text(bob.get(news, headers=HTMX))
    assert phase(soup(press(bob, url, "Sit down"))) == "lobby"
    table = Game.objects.get().get_absolute_url()
    ann.post(table + "move/", {"action": "start"})
    assert "Playing now Ann & Bob 0 Cliff & Floyd 0 Watch" in text(client_of(family[2]).get(url))
    ann.post(table + "people/", {"do": "stand-in 2"})
    play_hand(ann, table)
    scores, won = Game.objects.get().standing.scores, int(Game.objects.get().winners == [0])
    assert lines() == dict.fromkeys(["Ann", "Bob"], (won, 1, scores[0]))
    assert "Latest results Ann & Bob" in text(bob.get(url))

    members.take_out(member=Member.objects.get(name="Bob"), status="removed")
    assert bob.post(table + "again/").status_code == 403
    again = Game.objects.get(code=ann.post(table + "again/").url.split("/")[2])
    assert (again.table.club.get_absolute_url(), again.seat_of(family[1])) == (url, None)


def test_only_members_see_a_clubs_games_and_pads(club, url, ann, bob, stranger):
    press(ann, url, "Start a table")
    game, pad = Game.objects.get(), club_pad(club, "Ann Cora", "Bob Dev", hands=1)
    paths = [f"/join/{game.code}/", game.get_absolute_url() + "rules/"]
    paths += [
        pad.get_absolute_url() + end for end in ("", "news/", "print/", "score.csv", "share/")
    ]
    assert {bob.get(path).status_code for path in paths} == {200}
    assert {stranger.get(path).status_code for path in paths} == {403}
    assert stranger.post(paths[0], {"name": "Sly"}).status_code == 403


def test_a_pad_is_started_for_members_and_visitors(club, url, ann):
    chosen = [*ids(club, "Ann"), "", *ids(club, "Bob", "Dev")]
    twice = ann.post(url + "tables/new-pad/", {"player": [chosen[0]] * 4})
    assert (twice.status_code, "chosen twice" in text(twice)) == (400, True)
    pad = ann.post(url + "tables/new-pad/", {"player": chosen}).url
    for _ in range(5):
        ann.post(pad + "hands/", MADE)
    assert lines() == {"Ann": (1, 1, 1700), "Bob": (0, 1, 800), "Dev": (0, 1, 800)}
    assert "Ann & a visitor won 1700" in text(ann.get(url))
    again = ann.post(pad + "again/").url
    assert again in ann.get(url).text


def test_standings_partnerships_and_head_to_head(club, url, bob):
    for sides in [("Ann Cora", "Bob Dev")] * 2 + [("Ann Bob", "Cora Dev")]:
        club_pad(club, *sides)
    page = soup(bob.get(url + "standings/"))
    rows = [" ".join(row.text.split()) for row in page.select("tbody tr")]
    assert rows[0].startswith("1 Ann 5100 points 3 of 3 15")
    assert all(row.endswith("provisional") for row in rows[:4])
    assert "Best partnerships Partners Games Won Ann & Cora 2 2 Ann & Bob 1 1" in text(
        bob.get(url + "standings/")
    )
    his = text(bob.get(Member.objects.get(name="Bob").get_absolute_url()))
    assert "Against Games Won Lost Dev 1 1 0 Cora 3 1 2 Ann 2 0 2" in his


def test_chips_count_as_what_was_gained(family):
    club = club_of(*family, rules=replace(AUCTION, match_hands=2))
    club_pad(club, "Ann", "Bob", "Cora", hands=2)
    assert lines() == {"Ann": (1, 1, 4), "Bob": (0, 1, -2), "Cora": (0, 1, -2)}


def test_a_correction_or_a_strike_rates_the_season_again(club, url, ann):
    club_pad(club, "Ann Bob", "Cora Dev")
    alone = means()
    first = club_pad(club, "Ann Cora", "Bob Dev").get_absolute_url()
    both = means()
    club_pad(club, "Dev Cora", "Ann Bob")
    three, last = means(), Table.objects.latest("pk").pk
    ann.post(f"{url}tables/{last}/strike/")
    assert means() == both != alone
    ann.post(first + "lines/1/remove/")
    assert means() == alone
    ann.post(first + "lines/1/restore/")
    ann.post(first + "lines/1/?versions=1", MADE | {"meld": [190, 1500]})
    assert (lines()["Dev"], means()["Dev"] > both["Dev"]) == ((1, 2, 2400), True)
    ann.post(first + "lines/1/?versions=2", MADE)
    assert "Struck out" in text(ann.get(url))
    press(ann, url + "results/", "Count it again")
    assert means().keys() == three.keys()
    assert lines()["Dev"] == (1, 3, 3300)


def test_a_closed_season_stands_and_its_ratings_carry_on(club, url, ann):
    old = club_pad(club, "Ann Cora", "Bob Dev")
    before, rating = lines(), means()["Ann"]
    for _tap in range(2):
        ann.post(url + "seasons/1/close/")
    ann.post(old.get_absolute_url() + "lines/1/remove/")
    assert "its result stands" in text(ann.post(f"{url}tables/{old.table.pk}/strike/", follow=True))
    assert (lines(), lines(season__number=1), club.seasons.count()) == ({}, before, 2)
    club_pad(club, "Ann Cora", "Bob Dev")
    now = Placing.objects.get(season__number=2, member__name="Ann")
    assert (now.games, now.rated_games, now.mean > rating) == (1, 2, True)
    assert "Season 1" in soup(ann.get(url + "standings/?season=1")).h1.text


def test_a_full_season_closes_itself(club, monkeypatch):
    monkeypatch.setattr(results, "MOST_IN_A_SEASON", 2)
    for _ in range(3):
        club_pad(club, "Ann Cora", "Bob Dev")
    assert (lines(season__number=1)["Ann"][0], lines()["Ann"][0]) == (2, 1)


def test_a_personal_link_moves_a_member_with_their_seat_and_their_tries(family, club, url, bob):
    event, phone = event_of(club), Client()
    board_score(event, family[1], 100)
    press(bob, url, "Start a table")
    personal = link(bob, url, "personal")
    assert phone.get(url).status_code == 403
    assert phone.post(personal).url == url
    assert "Back to your table" in text(phone.get(url))
    assert "Play board 2" in text(phone.get(event.get_absolute_url()))
    assert bob.get(url).status_code == 403


@pytest.mark.parametrize("asked", ["Ann", "Bob"])
def test_a_member_gets_back_in_by_name_with_approval(family, url, ann, bob, asked):
    invite, personal, phone = link(bob, url), link(bob, url, "personal"), Client()
    assert "Is that you?" in text(phone.post(invite, {"name": " bob"}))
    ticket = soup(phone.post(invite, {"name": "Bob", "claim": ""}, follow=True)).select_one(
        ".big-figure"
    )
    assert phone.get(invite, headers=HTMX).status_code == 204
    approver = {"Ann": ann, "Bob": bob}[asked]
    assert f"shows {ticket.text} says" in text(approver.get(url))
    assert "says that they are" not in text(client_of(family[2]).get(url))
    press(approver, url, "Let them in")
    assert phone.get(invite).url == url
    assert (bob.get(url).status_code, bob.post(personal).status_code) == (403, 404)


def test_a_removed_member_is_out_of_everything_until_put_back(club, url, ann, bob):
    invite, personal = link(bob, url), link(bob, url, "personal")
    press(ann, url, "Start a table"), press(bob, url, "Sit down")
    page = Member.objects.get(name="Bob").get_absolute_url()
    press(ann, page, "Yes, remove them")
    assert [seat.name for seat in Game.objects.get().seating] == ["Ann"]
    assert [bob.post(path, {"name": "Rob"}).status_code for path in (invite, personal)] == [
        403,
        404,
    ]
    ann.post(url + "new-link/")
    assert Client().get(invite).status_code == 404
    press(ann, page, "Put them back in the club")
    assert bob.get(url).status_code == 200


def test_the_club_is_handed_on_and_never_left_without_an_organiser(club, url, ann, bob):
    own, his = (Member.objects.get(name=name).get_absolute_url() for name in ("Ann", "Bob"))
    for label in ("Step down", "Yes, leave"):
        assert "A club needs an organiser" in text(press(ann, own, label))
    press(ann, his, "Yes, make them one"), press(ann, own, "Step down")
    assert [each.get(url + "settings/").status_code for each in (ann, bob)] == [403, 200]
    press(ann, own, "Yes, leave")
    ann.post(link(bob, url), {"name": "Ann"})
    assert Member.objects.get(name="Ann").is_current


def test_organisers_set_the_rules_and_they_stay_as_set(club, url, ann):
    ann.post(
        url + "settings/", {"name": "New", "rules": "passing", "target": "1000", "level": "easy"}
    )
    ann.post(url + "settings/", {"name": "Newer"})
    club = Club.objects.get()
    assert (club.name, club.rules.preset, club.rules.target, club.level) == (
        "Newer",
        "passing",
        1000,
        "easy",
    )


def test_limits_on_members_and_clubs(family, club, url, ann, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 6)
    monkeypatch.setattr(members, "MOST_CLUBS", 1)
    refused = ann.post(url + "members/add/", {"names": "E\r\nF\r\nG"})
    assert ("up to 6 members" in text(refused), club.members.count()) == (True, 4)
    assert soup(refused).textarea.text.split() == ["E", "F", "G"]
    ann.post(url + "members/add/", {"names": " E \r\n\r\nann\nF\ne"})
    assert "this one is full" in text(Client().post(link(ann, url), {"name": "Late"}))
    assert "up to 1 clubs" in text(ann.post("/clubs/new/", {"name": "Another"}))


def test_deleting_a_player_keeps_the_others_results_whole(family, club, url, bob):
    club_pad(club, "Ann Cora", "Bob Dev")
    event = event_of(club, boards=1)
    for player, score in zip(family, (-9000, 9000), strict=False):
        board_score(event, player, score)
    before, points = lines(), soup(bob.get(event.get_absolute_url())).dd.text
    players.delete_player(player=family[0])
    assert lines() == {"A former member": before.pop("Ann"), **before}
    assert soup(bob.get(event.get_absolute_url())).dd.text == points == "4"
    pages = [url, url + "standings/", Pad.objects.get().get_absolute_url()]
    assert not any("Ann" in text(bob.get(page)) for page in pages)
    assert Member.objects.get(is_organiser=True).name == "Bob"


def test_a_deleted_club_leaves_people_their_own_games(family, club, url, ann, stranger):
    pad = club_pad(club, "Ann Cora", "Bob Dev")
    night_of(club), press(ann, url, "Start a table"), board_score(event_of(club), family[0], 0)
    assert "Nothing is deleted" in text(ann.post(url + "delete/", {"name": "no"}, follow=True))
    ann.post(url + "delete/", {"name": "tuesday night"})
    assert (Club.objects.count(), list(Pad.objects.all())) == (0, [pad])
    paths = [each.get_absolute_url() for each in (pad, *Game.objects.all())]
    assert [ann.get(path).status_code for path in paths] == [200] * 3


def test_a_club_goes_when_its_last_guest_is_cleared_out(family, club, bob, url):
    long_ago = timezone.now() - timedelta(days=500)
    club_pad(club, "Ann Cora", "Bob Dev")
    Player.objects.update(created_at=long_ago, active_at=long_ago)
    bob.get(url)
    call_command("clear_out")
    assert (club.current_members.count(), Member.objects.get(is_organiser=True).name) == (4, "Bob")
    Player.objects.update(active_at=long_ago)
    call_command("clear_out")
    assert (Club.objects.count(), Pad.objects.count(), Player.objects.count()) == (0, 0, 0)


def test_memberships_merge_into_an_account_and_are_in_its_download(family, club, url, ann, bob):
    club_pad(club, "Ann Cora", "Bob Dev"), board_score(event_of(club), family[1], 70)
    players.sign_up(guest=PlayerFactory(), name="Jo", password=PASSWORD, email="")
    for client in (bob, ann):
        client.post("/account/sign-in/", {"username": "Jo", "password": PASSWORD})
    data = downloaded(ann)
    (kept,) = data["clubs"]
    assert (kept["name"], kept["organiser"], kept["results"][0]["side"]) == ("Bob", True, 1)
    assert data["duplicate_results"][0]["score"] == 70
    assert Member.objects.get(name="Ann").player.token_hash is None


def test_the_admin_lists_everything_and_deletes_a_club(family, club, admin_client):
    club_pad(club, "Ann Cora", "Bob Dev"), night_of(club), event_of(club)
    listed = soup(admin_client.get("/admin/clubs/club/")).select(".field-browse a")
    pages = [admin_client.get(each["href"]) for each in listed]
    assert "Ann & Cora 1700" in text(pages[1])
    for page in pages:
        assert admin_client.get(soup(page).select_one("tbody th a")["href"]).status_code == 200
    admin_client.post(f"/admin/clubs/club/{club.pk}/delete/", {"post": "yes"})
    assert not Club.objects.exists()
