from datetime import UTC, datetime

import pytest
import time_machine
from django.test import Client

from games.models import Game, Player
from games.services import rate_limits
from tests.factories import table_of
from tests.html_pages import text

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("limit", "path", "form"),
    [
        ("GAMES", "/games/new/", {}),
        ("GUESTS", "/games/new/", {}),
        ("ACCOUNTS", "/account/sign-up/", {"name": "Jo"}),
        ("SIGN_INS", "/account/sign-in/", {"username": "Jo"}),
        ("SIGN_INS", "/admin/login/", {"username": "Jo"}),
        ("JOINS", "/join/{}/", {"claim": "0"}),
    ],
)
def test_a_limit_is_polite_and_passes(player, monkeypatch, limit, path, form):
    monkeypatch.setattr(rate_limits, limit, getattr(rate_limits, limit)._replace(times=2))
    path = path.format(table_of(player).code)

    def ask(address):
        return Client(REMOTE_ADDR=address).post(path, form)

    with time_machine.travel(datetime(2027, 1, 1, 9, 40, tzinfo=UTC), tick=False) as clock:
        assert 429 not in (ask("2001:db8::1").status_code, ask("2001:db8::2").status_code)
        before = Game.objects.count(), Player.objects.count()
        refused = ask("2001:db8::3")  # one home has the whole /64
        assert (refused.status_code, refused["Retry-After"]) == (429, "1200")
        assert "Please try again in 21 minutes" in text(refused)
        assert (Game.objects.count(), Player.objects.count()) == before
        assert ask("2001:db8:0:1::1").status_code != 429
        clock.shift(1200)
        assert ask("2001:db8::3").status_code != 429


def test_a_request_past_the_size_limit_is_refused_unread(client):
    response = client.generic("POST", "/games/new/", "x", CONTENT_LENGTH=str(10**12))
    assert (response.status_code, "256 KB" in text(response)) == (413, True)
