import io
import json

import pytest

from games.engine.record import to_record
from games.models import Game, Hand, HandPlayed, Review
from games.services import coaching, rate_limits
from tests.factories import client_of, daily_deal, daily_result, game_at, table_of
from tests.html_pages import HTMX, cards_drawn, held, play_hand, soup, text
from tests.table_positions import blundered, positions

pytestmark = pytest.mark.django_db
POSITIONS = positions()
DECISIONS = [name for name, hand in POSITIONS.items() if not hand.result]


def hint(client, game):
    return client.post(game.get_absolute_url() + "hint/", headers=HTMX)


@pytest.mark.parametrize("position", DECISIONS)
def test_a_hint_at_any_decision(owner, player, position):
    game = game_at(POSITIONS[position], player)
    page = soup(hint(owner, game))
    assert page.select_one(".advice p").text.count(".") in (2, 3)  # the move, and a short reason
    assert bool(page.select(".chart")) == (POSITIONS[position].phase in ("bidding", "trump"))
    assert game.hands.get().moves == len(POSITIONS[position].actions)


def test_hints_are_off_where_they_would_be_unfair(family):
    ann, bob = map(client_of, family[:2])
    first_try = daily_result(daily_deal(), family[0]).game
    assert "in a first try that counts" in text(hint(ann, first_try))
    game = table_of(*family, state=POSITIONS["bidding"])
    assert "unless the host allows" in text(hint(ann, game))
    bob.post(game.get_absolute_url() + "people/", {"do": "allow-hints"})
    assert hint(ann, game).status_code == 409
    ann.post(game.get_absolute_url() + "people/", {"do": "allow-hints"})
    assert "when it is your turn" in text(hint(bob, game))
    assert hint(ann, game).status_code == 200
    assert list(Hand.objects.order_by("pk").values_list("hinted", flat=True)) == [0, 1]


def test_the_coach_never_keeps_the_tables_waiting(owner, player, monkeypatch):
    game, over = game_at(POSITIONS["play"], player), game_at(blundered(), player)
    review = over.get_absolute_url() + "hands/1/review/"
    with coaching._coach_lock:
        assert hint(owner, game).status_code == 429
        assert "busy" in text(owner.post(review, headers=HTMX))
    for limit in ("HINTS", "REVIEWS"):
        monkeypatch.setattr(rate_limits, limit, getattr(rate_limits, limit)._replace(times=0))
    assert hint(owner, game).status_code == owner.post(review).status_code == 429


def test_a_review_shows_progress_and_is_kept(owner, player, monkeypatch):
    url = game_at(blundered(), player).get_absolute_url() + "hands/1/review/"
    assert soup(owner.get(url)).select("progress")
    steps = []
    while "HX-Refresh" not in (reply := owner.post(url, headers=HTMX)):
        steps.append(int(soup(reply).select_one("progress")["value"]))
    assert steps[:2] == [3, 6]
    monkeypatch.setattr(coaching.review, "judge", None)
    first = soup(owner.post(url, follow=True)).select_one(".reviewed")
    assert "Naming trump" in first.h3.text
    assert "Name hearts trump. Hearts give you 200 meld and 6 trumps" in first.details.text
    retry = first.a["href"]
    assert len(soup(owner.get(retry)).select("[name=action]")) == 4
    assert "There was better" in text(owner.post(retry, {"action": "trump D"}, follow=True))
    assert Review.objects.get().is_done


def test_playing_a_deal_again_touches_no_score(owner, player):
    game = game_at(POSITIONS["score"], player)
    before = list(Game.objects.values()), list(HandPlayed.objects.values())
    table = owner.post(game.get_absolute_url() + "hands/1/practise/").url
    assert sorted(held(soup(owner.get(table)))) == sorted(POSITIONS["score"].deal.hands[0])
    assert "You finish" in play_hand(owner, table).text
    assert (
        list(Game.objects.filter(pk=game.pk).values()),
        list(HandPlayed.objects.values()),
    ) == before


@pytest.mark.parametrize("position", [name for name in POSITIONS if name not in DECISIONS])
def test_every_step_of_a_replay(owner, player, position):
    url = game_at(POSITIONS[position], player).get_absolute_url() + "hands/1/replay/"
    rules, last = POSITIONS[position].rules, len(POSITIONS[position].actions)
    assert len(cards_drawn(soup(owner.get(url)))) == rules.hand_size
    assert len(cards_drawn(soup(owner.get(url, {"cards": "all"})))) == len(rules.pack) - rules.stock
    for step in (*range(min(last, 9)), last):
        assert f"Step {step} of {last}" in text(owner.get(url, {"step": step, "cards": "all"}))


def test_a_shared_hand_opens_for_anyone_and_gives_away_no_table(owner, player, client):
    game = game_at(POSITIONS["score"], player)
    link = soup(owner.get(game.get_absolute_url() + "hands/1/replay/")).select_one("#link")["value"]
    page = client.get(link)
    assert len(cards_drawn(soup(page))) == 48
    assert game.code not in link + page.text
    assert client.get(link[:-1] + "0/").status_code == 404


RECORD = to_record(POSITIONS["auction-score"]) | {"names": ["Zoë <b>", "Cliff", "Floyd"]}


def opened(client, data):
    return client.post("/replay/", {"file": io.BytesIO(data)}, follow=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 0, 4])
def test_a_record_opens_however_it_was_saved(client, encoding, indent):
    saved = json.dumps(RECORD, indent=indent, ensure_ascii=False).replace("\n", "\r\n")
    page = soup(opened(client, saved.encode(encoding)))
    assert page.select_one(".south bdi").text == "Zoë <b>"
    assert cards_drawn(page) == cards_drawn(soup(opened(client, json.dumps(RECORD).encode())))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (json.dumps(RECORD | {"note": "x" * 70_000}), "larger than 64 KB"),
        ("x" * 300_000, "never larger than 64 KB"),
        ("[" * 30_000, "isn’t a hand record"),
        (json.dumps(RECORD | {"widow": "AS AS AS"}), "ace of spades is dealt"),
        ("", "isn’t a hand record"),
    ],
    ids=["large", "huge", "deep", "misdealt", "empty"],
)
def test_a_bad_record_is_refused_with_the_cause(client, data, cause):
    response = opened(client, data.encode())
    assert response.status_code in (400, 413)
    assert cause in text(response)


def counted(client, **query):
    page = soup(client.get("/meld/", query))
    return (page.select_one("#meld-total") or page.select_one(".alert")).text


def test_the_meld_counter(client):
    run = "AH TH KH QH JH"
    assert counted(client, cards=run, trump="H", rules="partnership") == "150"
    assert counted(client, cards=run, trump="♠️") == "20"
    assert counted(client, cards=run, rules="double-deck") == "15"
    assert counted(client, cards=run, add="9H") == "160"
    assert counted(client, cards=run, drop="AH") == "40"
    assert "3 of the ace of hearts" in counted(client, cards="AH AH ah")
    assert "no nine of hearts" in counted(client, cards="9H", rules="double-deck")
    assert '"<8H>" is not a Pinochle card' in counted(client, cards="AH <8H>")
    assert soup(client.get("/meld/", {"cards": "AH 8H"})).textarea.text == "AH 8H"
