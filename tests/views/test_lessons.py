import io
from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.learning.lessons import files
from games.learning.models import LessonProgress
from games.models import Player
from tests.accounts import sign_in, sign_up
from tests.factories import game_at
from tests.html_pages import HTMX, cards_drawn, downloaded, held, soup, text
from tests.table_positions import positions

pytestmark = pytest.mark.django_db


def send(client, page, headers=None, **fields):
    address = page.select_one("#onward")["action"]
    return soup(client.post(address, fields, headers=headers, follow=True))


def said(page):
    return page.select_one(".coach-says p").text


def take(client, slug, steps=None, headers=None):
    """Answer by pressing only what the page offers."""
    page = soup(client.get(f"/learn/{slug}/"))
    for step in files.lessons()[slug].steps[:-1][:steps]:
        assert said(page) == step.say
        fields = {"action": step.right[0]} if step.asks else {}
        if page.select("#hand input"):
            verb = page.select_one("[form=answer]")["value"]
            fields = {"action": verb, "card": step.right[0].removeprefix(verb).split()}
            assert set(fields["card"]) <= set(held(page))
        offered = [each.get("value") for each in page.select("button:not([disabled])")]
        assert fields.get("action") in offered
        page = send(client, page, headers, **fields)
    return page


def tags(client):
    rows = soup(client.get("/learn/")).select(".rows a")
    return {
        row["href"].split("/")[2]: row.select_one(".tag").text for row in rows if row.select(".tag")
    }


@pytest.mark.parametrize("slug", files.lessons())
def test_a_lesson_can_be_taken_with_no_account_and_no_script(client, slug):
    last = take(client, slug)
    assert last.select_one("#onward .primary").text in ("Next lesson", "Play a game")
    assert tags(client) == {slug: "Done"}


def test_a_wrong_card_is_told_why_and_can_be_tried_again(client):
    asked = take(client, "counters", 3, HTMX)
    again = send(client, asked, HTMX, action="play QC")
    assert said(again).startswith("Try again. A queen is worth nothing")
    assert held(again) == held(asked)
    assert "must follow suit" in said(send(client, again, action="play 9H"))
    assert "must follow suit" in text(client.get("/learn/counters/", {"at": "000", "why": "9H"}))
    assert "called feeding" in said(send(client, again, action="play KC"))


def test_ticked_cards_are_kept_when_they_are_wrong(client):
    again = send(client, take(client, "meld", 1), action="", card=["KH", "QS"])
    assert {box["value"] for box in again.select("#hand [checked]")} == {"KH", "QS"}


def test_a_lesson_carries_on_where_it_was_left_and_can_go_back(client):
    page = take(client, "tricks", 3)
    assert said(send(client, page)) == said(send(client, page))  # a double tap
    assert tags(client) == {"tricks": "Begun"}
    resumed = soup(client.get("/learn/tricks/"))
    assert "5 of 11" in resumed.text
    assert said(send(client, resumed, back="")) == said(page)


def test_a_lesson_shows_no_card_that_the_learner_could_not_see(client):
    page = soup(client.get("/learn/a-whole-hand/"))
    assert sorted(cards_drawn(page)) == sorted(held(page))


def test_the_home_page_offers_lessons_only_until_a_first_game(owner, player):
    assert "New to Pinochle?" in text(owner.get("/"))
    game_at(positions()["play"], player)
    assert "New to Pinochle?" not in text(owner.get("/"))


def test_progress_merges_downloads_and_goes_with_the_player(client):
    take(client, "trump"), take(client, "tricks", 2), take(client, "meld", 1), sign_up(client)
    phone = Client()
    take(phone, "tricks"), take(phone, "trump", 1), take(phone, "meld", 2), sign_in(phone)
    assert tags(client) == tags(phone) == {"tricks": "Done", "trump": "Done", "meld": "Begun"}
    assert {"lesson": "meld", "path": "00", "is_finished": False} in downloaded(client)["lessons"]
    client.post("/account/delete/", {"sure": "yes"})
    assert not LessonProgress.objects.exists()


def test_a_guest_who_only_takes_lessons_is_not_cleared_out(client):
    with time_machine.travel(timezone.now() - timedelta(days=401)):
        take(client, "tricks", 1), take(Client(), "trump", 1)
    take(client, "meld", 1)
    call_command("clear_out", stdout=io.StringIO())
    assert Player.objects.get().lessons.count() == 2
