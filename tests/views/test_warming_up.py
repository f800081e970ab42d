"""While the kernels compile, whatever needs them says so and asks again."""

import pytest

from games.bots.search import warm_up
from games.models import Game, Hand
from tests.factories import game_at
from tests.html_pages import HTMX, held, soup, take_turn, text
from tests.table_positions import positions


@pytest.fixture(autouse=True)
def warming_up():
    warm_up.warming_up.set()
    yield
    warm_up.warming_up.clear()


def test_normal_plays_at_once(owner):
    assert take_turn(owner, soup(owner.post("/games/new/", follow=True))).status_code == 200


def test_a_table_against_sharp_reloads_until_it_is_ready(owner):
    waiting = owner.post("/games/new/", {"level": "sharp"}, follow=True)
    assert "Sharp is getting ready" in text(waiting)
    assert soup(waiting).select("meta[http-equiv=refresh]")
    warm_up.warming_up.clear()
    assert held(soup(owner.get(Game.objects.get().get_absolute_url())))


def test_the_daily_deal_keeps_its_form_to_send_again(owner):
    waiting = soup(owner.post("/daily/", {"form_key": '"><b>'}))
    assert waiting.select_one("#resend [name=form_key]")["value"] == '"><b>'
    assert not Game.objects.exists()


def test_a_move_a_hint_and_a_review_wait(owner, player):
    table = game_at(positions()["meld"], player, "sharp").get_absolute_url()
    at = f"?at=1.{Hand.objects.get().moves}"
    move = owner.post(f"{table}move/{at}", {"action": "play AH"}, headers=HTMX)
    assert (move.status_code, move["HX-Reswap"]) == (202, "none")
    assert Hand.objects.get().replay() == positions()["meld"]
    hint = soup(owner.post(table + "hint/", headers=HTMX | {"HX-Target": "sheet"}))
    assert hint.select_one("[hx-trigger^=load]")["hx-post"] == table + "hint/"
    review = game_at(positions()["score"], player).get_absolute_url() + "hands/1/review/"
    assert "ready within a minute" in text(owner.post(review, headers=HTMX))
