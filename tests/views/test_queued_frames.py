"""Frames that come with an answer are the ones that asking for each would give."""

import re

import pytest

from tests.factories import client_of, table_of
from tests.html_pages import HTMX, press, soup
from tests.real_server import first_move, frames_ahead, polling
from tests.table_positions import positions

pytestmark = pytest.mark.django_db
AHEAD = HTMX | {"Frames-Ahead": "on"}


def without_tokens(page):
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page)


@pytest.mark.parametrize("rules", ["partnership", "auction", "passing", "double-deck"])
def test_they_are_the_same_and_stop_where_the_table_waits(client, rules):
    page, compared = client.post("/games/new/", {"rules": rules}, follow=True).text, 0
    while compared < 50 and 'data-phase="game-over"' not in page:
        if following := polling(page):
            reply = client.get(following[0], headers=AHEAD)
        else:
            reply = client.post(*first_move(page), headers=AHEAD)
        page, ahead = reply.text, frames_ahead(reply.text)
        assert ahead == [each["data-frame"] for each in soup(reply).select(".ahead")]
        for frame in ahead:
            assert 'id="follow"' in page
            page = client.get(polling(page)[0], headers=HTMX).text
            assert without_tokens(frame) == without_tokens(page)
            compared += 1
        assert 'id="follow"' not in page
    assert compared > 10


def test_none_come_among_friends_where_anyone_may_change_the_table(player):
    host, game = client_of(player), table_of(player, state=positions()["meld"])
    reply = press(host, soup(host.get(game.get_absolute_url())), "play AH", AHEAD)
    assert polling(reply.text)
    assert not frames_ahead(reply.text)
