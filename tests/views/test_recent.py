"""Frames drawn from what a process has kept are the frames that the database would give."""

import re

import pytest
from django.test import Client

from games.table.position import Position
from games.views import recent
from tests.factories import client_of, game_at, table_of
from tests.pages import HTMX, frames_after, offered, press, soup
from tests.scenes import scenes
from tests.serving import first_move, polling

pytestmark = pytest.mark.django_db
SCENES = scenes()


def lead_an_ace(client, game):
    return press(client, soup(client.get(game.get_absolute_url())), "play AH", HTMX)


def next_address(reply):
    return (polling(reply.text) or [None])[0]


def without_tokens(reply):
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", reply.text)


def test_the_frames_after_a_move_need_no_query(owner, player, django_assert_num_queries):
    reply = lead_an_ace(owner, game_at(SCENES["meld"], player))
    with django_assert_num_queries(0):
        *waiting, last = frames_after(owner, reply)
    assert len(waiting) == 4
    assert offered(last)


@pytest.mark.parametrize("rules", ["partnership", "auction", "passing"])
def test_a_process_with_nothing_kept_draws_the_same(client, rules):
    reply, compared = client.post("/games/new/", {"rules": rules}, follow=True), 0
    while compared < 70 and 'data-phase="game-over"' not in reply.text:
        if address := next_address(reply):
            reply = client.get(address, headers=HTMX)
            recent._kept.clear()
            assert without_tokens(client.get(address, headers=HTMX)) == without_tokens(reply)
            compared += 1
        else:
            reply = client.post(*first_move(reply.text), headers=HTMX)
    assert compared > 20


def test_no_one_else_is_shown_them(owner, player, stranger):
    address = next_address(lead_an_ace(owner, game_at(SCENES["meld"], player)))
    assert [each.get(address).status_code for each in (stranger, Client(), owner)] == [
        403,
        403,
        200,
    ]


def test_a_move_made_through_another_process_is_followed(owner, player):
    *_, live = frames_after(owner, lead_an_ace(owner, game_at(SCENES["meld"], player)))
    before = dict(recent._kept)
    reply = press(owner, live, offered(live)[0], HTMX)
    recent._kept.update(before)
    first, *_, last = frames_after(owner, reply)
    began, ended = (Position.parse(page.select_one("#at")["value"]) for page in (first, last))
    assert ended.moves >= began.moves + 3
    assert offered(last)


def test_a_table_of_friends_is_always_read_afresh(family):
    recent._kept.clear()
    assert next_address(lead_an_ace(client_of(family[0]), table_of(*family, state=SCENES["meld"])))
    assert not recent._kept
