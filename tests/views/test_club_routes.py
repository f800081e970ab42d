"""Every route of a club, tried by a fixed cast; then with another club's ids, and with junk."""

import pytest
from django.db import transaction
from django.urls import reverse

from games.bots import levels
from games.clubs.services import member_recovery, members, tables
from games.services import shared_deals
from pinochle_site import urls
from tests.club_factories import board_score, club_of, club_pad, event_of, night_of
from tests.club_routes import CLUB_ROUTES
from tests.factories import PlayerFactory, client_of
from tests.junk_input import stored
from tests.routes import parameters

IDS = {"member_id", "table_id", "night_id"}
FIELDS = "name own_name names rules level boards last_day player present partners hands".split()
FIELDS += "claim season by page seen next step".split()


@pytest.fixture
def address(family, monkeypatch):
    """Ann organises, Bob is a member, Cora has been removed, and Dev is a stranger."""
    monkeypatch.setitem(levels.PLAYERS, "sharp", levels.PLAYERS["easy"])
    monkeypatch.setattr(shared_deals, "CANDIDATES", 1)
    club = club_of(*family[:3], *(PlayerFactory(name=name) for name in ("Eve", "Fay")))
    bob, cora, eve = (club.members.get(name=name) for name in ("Bob", "Cora", "Eve"))
    pad, event = club_pad(club, "Ann Cora", "Bob Eve"), event_of(club)
    board, *_ = [board_score(event, player, 10) for player in family[:3]]
    members.take_out(member=cora, status="removed")
    game = tables.open_online(member=eve, player=eve.player)
    member_recovery.ask(member=eve, player=PlayerFactory())
    known = {"club_code": club.code, "invitation": club.invitation, "member_id": eve.pk}
    known |= {"claim_id": eve.claims.get().pk, "table_id": pad.table.pk, "number": 1}
    known |= {"night_id": night_of(club).pk, "event_code": event.code, "deal_id": board.pk}
    known |= {"who": "easy", "code": game.code, "pad_code": pad.code}
    special = {
        "member-link": {"member_id": bob.pk, "token": member_recovery.token(bob)},
        "night-round": {"number": 2},
        "sit-down": {"table_id": game.table.pk},
    }

    def address(name, **changes):
        values = known | special.get(name, {}) | changes
        return reverse(
            name, kwargs={key: values[key] for key in parameters(urls.urlpatterns, name)}
        )

    return address


def test_as_organiser_member_removed_member_and_stranger(family, address):
    found, before = {}, stored()

    def status(player, method, name):
        with transaction.atomic():
            response = getattr(client_of(player), method)(address(name))
            if method == "get" or response.status_code >= 400:
                assert stored() == before, name
            assert response.status_code != 403 or b"Tuesday Night" not in response.content, name
            transaction.set_rollback(True)
        return response.status_code

    for name in CLUB_ROUTES:
        found[name] = tuple(
            tuple(status(player, method, name) for player in family) for method in ("get", "post")
        )
    assert found == CLUB_ROUTES


def test_organising_another_club_gives_no_way_in(family, address):
    own, dev = club_of(family[3], name="Dev’s").code, client_of(family[3])
    before = stored()
    for name in CLUB_ROUTES:
        if IDS & {*parameters(urls.urlpatterns, name)}:
            path = address(name, club_code=own)
            assert {dev.get(path).status_code, dev.post(path).status_code} <= {404, 405}, name
    dev.post(address("approve-member", club_code=own))
    assert stored() == before


@pytest.mark.parametrize("junk", ["<blink>\0", "9" * 5000, "²\x07../{}%"], ids=range(3))
def test_junk_is_never_an_error_or_taken_for_markup(family, address, junk):
    form = dict.fromkeys(FIELDS, junk)
    for name, expected in CLUB_ROUTES.items():
        client = client_of(family[3 if name == "join-club" else 0])
        with transaction.atomic():
            replies = client.get(address(name), form), client.post(address(name), form)
            transaction.set_rollback(True)
        assert [each.status_code for each in replies] == [
            each[3 if name == "join-club" else 0] for each in expected
        ], name
        assert not any(b"<blink>" in each.content for each in replies), name


def test_a_number_too_large_for_the_database_is_not_found(family, address):
    ann = client_of(family[0])
    for name in CLUB_ROUTES:
        huge = dict.fromkeys([*IDS, "deal_id", "number", "claim_id"], 10**30)
        if huge.keys() & {*parameters(urls.urlpatterns, name)}:
            path = address(name, **huge)
            assert max(ann.get(path).status_code, ann.post(path).status_code) < 500, name
