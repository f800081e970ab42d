"""Card nights, with real cards and online."""

import csv
import io
from collections import Counter
from itertools import chain

import pytest

from games.clubs.models import CardNight, Placing, Round, Table
from games.clubs.services import members
from games.engine.rules import CUTTHROAT
from games.models import Game
from games.pad.models import Pad
from tests.club_factories import club_of, ids, night_of, score_round
from tests.factories import client_of
from tests.html_pages import HTMX, play_hand, soup, text
from tests.pads import MADE

FOUR = ("Ann", "Bob", "Cora", "Dev")


@pytest.fixture
def club(family):
    return club_of(*family)


@pytest.fixture
def ann(family):
    return client_of(family[0])


def start(client, club, **sent):
    sent = {"present": ids(club, *FOUR), "hands": 2} | sent
    return client.post(club.get_absolute_url() + "nights/new/", sent, follow=True)


def seated(number):
    return sorted(
        chain(*(table.member_ids for table in Table.objects.filter(round__number=number)))
    )


def test_a_table_keeps_its_own_score_and_the_big_screen_follows(family, club, ann):
    for _tap in range(2):
        start(ann, club, names="Eve\nFay\nGus\nHal")
    url, bob = CardNight.objects.get().get_absolute_url(), client_of(family[1])
    assert (Round.objects.count(), Pad.objects.count()) == (1, 2)
    news = soup(ann.get(url + "screen/")).select_one("#follow")["hx-get"]
    assert ann.get(news, headers=HTMX).status_code == 204
    pad = bob.post(soup(bob.get(url)).select_one(".own-table button")["formaction"]).url
    bob.post(pad + "hands/", MADE)
    leaders = soup(ann.get(news, headers=HTMX)).select(".screen-standings b")
    assert [each.text for each in leaders] == "340 340 160 160 0 0 0 0".split()
    back = soup(bob.post(pad + "hands/", MADE, follow=True)).select_one("#board a")["href"]
    assert (bob.get(back).url, Placing.objects.count()) == (url, 4)
    assert "1 table has not finished round 1" in text(ann.get(url + "rounds/2/"))


def test_a_latecomer_and_a_leaver_change_the_next_round(family, club, ann):
    url = night_of(club).get_absolute_url()
    sent = {"present": ids(club, "Ann", "Bob", "Cora"), "names": "Eve"}
    for _tap in range(2):
        ann.post(url + "rounds/2/", sent)
    assert (seated(1), seated(2)) == (ids(club, *FOUR), ids(club, "Ann", "Bob", "Cora", "Eve"))
    refused = ann.post(url + "rounds/3/", {"present": sent["present"]})
    assert ("A table needs 4 players" in text(refused), Round.objects.count()) == (True, 2)
    assert "Still open from round 1" in text(ann.get(url))


def test_a_draw_can_be_taken_back_until_a_hand_is_scored(family, club, ann):
    night = night_of(club, rounds=2)
    url = night.get_absolute_url()
    for _tap in range(2):
        ann.post(url + "rounds/2/undo/")
    assert (Round.objects.count(), Pad.objects.count()) == (1, 1)
    score_round(night, family[0], hands=1)
    assert "its draw stands" in text(ann.post(url + "rounds/1/undo/", follow=True))
    ann.post(url + "end/")
    assert "is over" in text(ann.post(url + "rounds/2/", {"present": night.present}))


def test_sitting_out_counts_as_your_average_and_names_stay_text(family, club, ann):
    members.add(club=club, added=["=1+1"])
    night = night_of(club, rounds=0)
    url = night.get_absolute_url()
    for number in range(1, 6):
        ann.post(f"{url}rounds/{number}/", {"present": night.present})
        score_round(night, family[0])
    content = ann.get(url + "results.csv").content.decode("utf-8-sig")
    lines = list(csv.DictReader(io.StringIO(content)))
    assert sorted(line["Name"] for line in lines) == ["'=1+1", *FOUR]
    for line in lines:
        points = [int(line[f"Round {n}"]) for n in range(1, 6) if line[f"Round {n}"]]
        assert (len(points), line["Rounds sat out"]) == (4, "1")
        assert int(line["Total"]) == sum(points) * 5 / 4 == 1600 + 450 * int(line["Wins"])
    assert text(ann.get(url + "print/")).count("Sitting out") == 5


def test_sitting_out_earns_nothing_until_the_others_have_played(family, club, ann):
    members.add(club=club, added=["Eve"])
    night = night_of(club)
    score_round(night, family[0])
    ann.post(f"{night.get_absolute_url()}rounds/2/", {"present": night.present})
    assert "for sitting out" not in text(ann.get(night.get_absolute_url()))
    score_round(night, family[0])
    assert text(ann.get(night.get_absolute_url())).count("for sitting out") == 2


def test_a_round_that_was_never_played_earns_no_one_anything(family, club, ann):
    members.add(club=club, added=["Eve"])
    night = night_of(club)
    score_round(night, family[0])
    ann.post(f"{night.get_absolute_url()}rounds/2/", {"present": night.present})
    assert "for sitting out" not in text(ann.post(night.get_absolute_url() + "end/", follow=True))


def test_fixed_pairs_who_miss_a_round_come_back_as_they_were(club, ann):
    members.add(club=club, added=list("EFGHIJKL"))
    night = night_of(club, has_fixed_pairs=True)
    night.refresh_from_db()
    pairs, everyone = night.pairs, night.present
    for number, present in ((2, pairs[0] + pairs[1]), (3, everyone)):
        ann.post(f"{night.get_absolute_url()}rounds/{number}/", {"present": present})
    assert sorted(s for t in night.rounds.last().tables.all() for s in t.sides) == sorted(pairs)


@pytest.mark.parametrize("added", ["E", "EFG"])
def test_an_odd_player_among_fixed_pairs_shares_the_sitting_out(club, added):
    members.add(club=club, added=list(added))
    night = night_of(club, rounds=10, has_fixed_pairs=True)
    sat_out = Counter(member for each in night.rounds.all() for member in each.sitting_out)
    counts = [sat_out[member] for member in night.present]
    assert max(counts) - min(counts) <= 1


def test_fixed_pairs_stay_together(club, ann):
    pairs = start(ann, club, has_fixed_pairs="true", names="Eve, Fay").request["PATH_INFO"]
    assert "just two" in text(ann.post(pairs, {"partners": ids(club, "Ann")}))
    for partners in (ids(club, "Ann", "Dev"), ids(club, "Ann", "Bob")):
        ann.post(pairs, {"partners": partners})
    night = CardNight.objects.get()
    for number in range(1, 4):
        ann.post(f"{night.get_absolute_url()}rounds/{number}/", {"present": night.present})
    sides = [frozenset(side) for table in Table.objects.all() for side in table.sides]
    assert (len(sides), len(set(sides)), sides.count(frozenset(partners))) == (6, 3, 2)


def test_an_online_night_deals_each_table_its_game(family, ann):
    club = club_of(*family, rules=CUTTHROAT)
    members.add(club=club, added=["Eve"])
    refused = start(ann, club, is_online="true", present=ids(club, "Ann", "Bob", "Eve"))
    assert ("Eve must open the club’s link" in text(refused), CardNight.objects.count()) == (
        True,
        0,
    )
    page = soup(start(ann, club, is_online="true", hands=1, present=ids(club, *FOUR[:3])))
    game, table = Game.objects.get(), page.select_one(".own-table a")["href"]
    assert [[seat.player.memberships.get().pk] for seat in game.seating] == game.table.sides
    game.seats.exclude(player=family[0]).update(stand_in=True)
    assert "Back to card night" in play_hand(ann, table).text
    points = dict(Placing.objects.values_list("member__player", "points"))
    assert (
        tuple(points[seat.player_id] for seat in game.seating) == Game.objects.get().standing.scores
    )


def test_going_back_to_a_round_already_drawn_changes_nothing(club, ann):
    night = night_of(club)
    page = f"{night.get_absolute_url()}rounds/1/"
    for reply in (ann.get(page, follow=True), ann.post(page, {"names": "Zoe"}, follow=True)):
        assert "Round 1 is drawn." in text(reply)
    assert (night.rounds.count(), club.members.filter(name="Zoe").count()) == (1, 0)
