"""The score pad, through its pages."""

import csv
import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.engine.options import options_as_text
from games.engine.rules import CUTTHROAT, PRESETS
from games.engine.standing import Standing
from games.models import Player
from games.pad import services
from games.pad.models import Pad
from games.services import players, rule_sets
from tests.factories import client_of
from tests.hands import random_hand, random_rules
from tests.html_pages import HTMX, downloaded, form_of, soup, text
from tests.junk_input import stored
from tests.pads import MADE, pad_of, totals, typed_for


@pytest.fixture
def pad(player):
    return pad_of(player)


@pytest.fixture
def url(pad):
    return pad.get_absolute_url()


def send(client, url, form="#hand-form", **fields):
    """Fill in a form of the page as it now stands."""
    action, hidden = form_of(soup(client.get(url)), form)
    return client.post(action, hidden | fields, follow=True)


@pytest.mark.parametrize("seed", range(6))
def test_a_stranger_starts_a_pad_under_any_rules_and_it_agrees_with_the_engine(db, client, seed):
    rules = random_rules(seed, PRESETS)
    chosen = {"rules": rules.preset, "name": list("ABC"[: rules.sides]), **options_as_text(rules)}
    url = client.post("/pad/new/", chosen).url
    assert Pad.objects.get().rules.usual == rules
    *_, hand = random_hand(rules, seed)
    standing = Standing.opening(rules).after(hand.result)
    expected = standing.chips or map(rules.shown, standing.scores)
    assert totals(soup(send(client, url, **typed_for(hand)))) == list(expected)


def test_a_pad_starts_from_named_rules_with_no_names_typed(player, owner):
    ours = rule_sets.create(player=player, title="Ours", rules=CUTTHROAT)
    page = owner.post("/pad/new/", {"rules": ours.code, "name": [""] * 4}, follow=True)
    assert (Pad.objects.get().rules.usual, totals(soup(page))) == (CUTTHROAT, [0, 0, 0])
    assert "Hand 1: Player 1 to deal" in text(page)


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ({"name": ["Ann"]}, "Name two, three or four sides."),
        ({"name": list("ABCDE")}, "Name two, three or four sides."),
        ({"name": ["Ann", " ann"]}, "Two sides have the same name."),
        ({"name": ["Ann", "B" * 41]}, "up to 40 letters"),
        ({"name": ["Ann", "Bob"], "trick_total": "2001"}, "from 1 to 2000"),
    ],
)
def test_a_wrong_start_is_refused_with_the_names_kept(owner, sent, said):
    reply = owner.post("/pad/new/", sent)
    assert (reply.status_code, said in text(reply), Pad.objects.count()) == (400, True, 0)
    assert soup(reply).select_one("[name=name]")["value"] == sent["name"][0]


def test_two_taps_on_start_make_one_pad(owner):
    action, hidden = form_of(soup(owner.get("/pad/")), "form.settings")
    assert owner.post(action, hidden).url == owner.post(action, hidden).url


def test_a_half_entered_hand_is_kept_and_says_what_the_bidders_need(owner, stranger, url):
    owner.post(url + "draft/", MADE | {"bid": 330, "tricks": []})
    assert "Ann & Cora bid 330" in text(stranger.get(url))
    assert "They need 140 in tricks." in text(stranger.get(url))
    assert [box["value"] for box in soup(owner.get(url)).select("[name=meld]")] == ["190", "60"]
    assert "Hand 2: Bob to deal" in text(send(owner, url, **MADE))
    owner.post(url + "draft/?line=1", MADE)  # it was held up on the way
    assert Pad.objects.get().draft is None


def test_the_meld_counter_adds_each_partners_meld_once_even_after_back(owner, url):
    sent = {"bidder": 1, "bid": 250, "trump": "H", "count": 1}
    for cards, typed in (("AH+TH+KH+QH+JH", 45), ("QS+JD", 150)):  # no cards make 45
        counter = owner.post(url + "draft/", sent | {"meld": ["", typed]}).url
        for _again in range(2):
            button = soup(owner.get(f"{counter}&cards={cards}")).select_one("#to-pad-button")
            owner.post(counter, {"total": button["value"]})
    assert Pad.objects.get().draft.meld == (0, 190)


def test_the_board_says_that_the_moon_needs_every_trick(owner, url):
    owner.post(url + "draft/", MADE | {"moon": "on", "tricks": []})
    assert "They need every trick" in text(owner.get(url))


def test_four_names_for_a_game_of_partners_are_pointed_out(owner):
    def said(*names):
        return text(owner.post("/pad/new/", {"rules": "partnership", "name": names}, follow=True))

    assert "four sides, each for itself" in said("Ann", "Bob", "Cora", "Dev")
    assert "each for itself" not in said("Ann & Cora", "Bob & Dev")


def test_a_wrong_entry_keeps_what_was_typed(owner, url):
    reply = send(owner, url, **MADE | {"tricks": [150, 90]})
    page = soup(reply)
    assert (reply.status_code, totals(page)) == (400, [0, 0])
    assert "add up to 240" in page.select_one(".alert").text
    boxes = page.select("#hand-form :is([inputmode], [checked])")
    assert [box["value"] for box in boxes] == "0 250 H 190 60 150 90 played".split()


def test_a_hand_sent_twice_counts_once_and_another_cannot_take_its_line(owner, url):
    statuses = [
        owner.post(url + "hands/?line=1", sent, headers=HTMX).status_code
        for sent in (MADE, MADE, MADE | {"bid": 260})
    ]
    assert (statuses, totals(soup(owner.get(url)))) == ([204, 204, 409], [340, 160])
    assert totals(soup(send(owner, url, **MADE))) == [680, 320]


def test_corrections_change_the_totals_and_the_winner_and_show_on_the_sheet(player, owner):
    url = pad_of(player, hands=5).get_absolute_url()
    assert "The game goes to Ann & Cora" in text(owner.get(url))
    assert owner.post(url + "hands/", MADE).status_code == 409
    reply = send(owner, url + "lines/2/", **MADE | {"bid": 350})
    assert totals(soup(reply)) == [1010, 800]
    assert "changed Was: Ann & Cora bid 250 in hearts; meld 190, 60; tricks 150, 100" in text(reply)
    assert "The game goes to" not in text(reply)
    reply = owner.post(url + "lines/2/remove/", follow=True)
    assert (totals(soup(reply)), soup(reply).select_one(".tag").text) == ([1360, 640], "removed")
    assert totals(soup(owner.post(url + "lines/2/restore/", follow=True))) == [1010, 800]


def test_hands_after_a_corrected_win_are_kept_but_not_counted(player, owner):
    url = pad_of(player, hands=3).get_absolute_url()
    reply = send(owner, url + "lines/1/", **MADE | {"meld": [1400, 60]})
    assert (totals(soup(reply)), text(reply).count("after the game was won")) == ([1550, 160], 2)


def test_a_correction_cannot_overwrite_one_that_it_has_not_seen(player, owner):
    line = pad_of(player, hands=1).get_absolute_url() + "lines/1/"
    action, _ = form_of(soup(owner.get(line)), "#hand-form")
    replies = [owner.post(action, MADE | {"bid": bid}) for bid in (260, 260, 270)]
    assert [reply.status_code for reply in replies] == [302, 302, 409]
    assert soup(replies[-1]).select_one("#bid")["value"] == "270"
    again, _ = form_of(soup(replies[-1]), "#hand-form")
    assert owner.post(again, MADE | {"bid": 270}).status_code == 302


def test_a_penalty_has_its_note_and_leaves_the_deal_where_it_was(owner, url):
    reply = send(owner, url, "#penalty-form", side=1, points=100, note="<b>Reneged")
    assert totals(soup(reply)) == [0, -100]
    assert "Penalty for Bob & Dev: <b>Reneged" in text(reply)
    assert "Hand 1: Ann to deal" in text(reply)


def test_the_names_and_the_dealer_can_be_changed(owner, url):
    reply = owner.post(url + "names/", {"name": ["We", "They"], "dealers": "Jo, Al", "dealer": 1})
    assert "Hand 2: Jo to deal" in text(send(owner, reply.url, **MADE))


def test_a_watcher_is_sent_each_change_and_otherwise_costs_one_query(
    owner, stranger, url, django_assert_num_queries
):
    page = soup(stranger.get(url))
    assert not page.select("main form")
    news = page.select_one("#follow")["hx-get"]
    with django_assert_num_queries(1):
        assert stranger.get(news, headers=HTMX).status_code == 204
    send(owner, url, **MADE)
    assert totals(soup(stranger.get(news, headers=HTMX))) == [340, 160]


def test_the_pad_is_handed_on_by_a_link_that_works_once(family, owner, stranger, url):
    assert not soup(stranger.get(url + "share/")).select("#handover")
    link = soup(owner.get(url + "share/")).select_one("#handover")["value"]
    stranger.post(link)
    assert client_of(family[0]).post(link).status_code == 404
    refused = owner.post(url + "hands/", MADE)
    assert (refused.status_code, services.NOT_THE_SCORER in text(refused)) == (403, True)
    assert totals(soup(send(stranger, url, **MADE))) == [340, 160]
    assert all(url in each.get("/history/pads/").text for each in (owner, stranger))


def test_a_rematch_goes_on_with_the_deal_and_takes_the_watchers_along(player, owner, stranger):
    url = pad_of(player, hands=5).get_absolute_url()
    news = soup(stranger.get(url)).select_one("#follow")["hx-get"]
    again = owner.post(url + "again/").url
    assert owner.post(url + "again/").url == again != url
    assert "Hand 1: Bob to deal" in text(owner.get(again))
    assert stranger.get(news, headers=HTMX)["HX-Redirect"] == again
    looking_back = soup(stranger.get(url)).select_one("#follow")["hx-get"]
    assert stranger.get(looking_back, headers=HTMX).status_code == 204


def test_names_stay_text_in_a_spreadsheet(player, owner):
    url = pad_of(player, hands=1, names=['=1+1,"x"', "Zoë"]).get_absolute_url()
    send(owner, url, "#penalty-form", side=1, points=200, note="@cmd")
    content = owner.get(url + "score.csv").content.decode("utf-8-sig")
    head, hand, penalty = csv.reader(io.StringIO(content))
    assert (head[4], head[8]) == ('\'=1+1,"x" meld', "Zoë meld")
    assert hand[1:12] == [
        '\'=1+1,"x" bid 250',
        "hearts",
        "made",
        *"190 150 340 340 60 100 160 160".split(),
    ]
    assert penalty[10:12] == ["-200", "-40"]


def test_a_full_pad_and_a_line_corrected_too_often_say_so(player, owner, monkeypatch):
    monkeypatch.setattr(services, "MOST_LINES", 2)
    monkeypatch.setattr(services, "MOST_CORRECTIONS", 1)
    url = pad_of(player, hands=2).get_absolute_url()
    assert "A pad holds 2 lines" in text(send(owner, url, **MADE))
    assert send(owner, url + "lines/1/", **MADE | {"bid": 260}).status_code == 200
    assert "Remove it instead" in text(send(owner, url + "lines/1/", **MADE | {"bid": 270}))


def test_pads_merge_into_an_account_and_are_in_its_download(player, owner):
    players.sign_up(guest=None, name="Jo", password="queen of spades", email="")
    url = pad_of(player, hands=1).get_absolute_url()
    owner.post("/account/sign-in/", {"username": "Jo", "password": "queen of spades"})
    assert totals(soup(send(owner, url, **MADE))) == [680, 320]
    (kept,) = downloaded(owner)["score_pads"]
    assert (kept["sides"][0], kept["standing"]["scores"]) == ("Ann & Cora", [680, 320])


def test_a_pad_is_deleted_with_the_last_who_kept_its_score(family):
    ann, bob = family[:2]
    pad = pad_of(ann, hands=1)
    services.take_over(pad=pad, player=bob)
    players.delete_player(player=bob)
    assert Pad.objects.get().scorer == ann
    for _tap in range(2):
        assert client_of(ann).post(pad.get_absolute_url() + "delete/").url == "/history/pads/"
    assert not Pad.objects.exists()


def test_clearing_out_takes_only_the_pads_of_guests_long_gone(family):
    gone, here = (pad_of(player, hands=1) for player in family[:2])
    long_ago = timezone.now() - timedelta(days=500)
    Player.objects.update(created_at=long_ago)
    Player.objects.filter(pk=gone.scorer_id).update(active_at=long_ago)
    Pad.objects.update(written_at=long_ago)
    before, said = stored(), io.StringIO()
    call_command("clear_out", "--dry-run", stdout=said)
    assert (stored() == before, "1" in said.getvalue()) == (True, True)
    call_command("clear_out", stdout=said)
    assert list(Pad.objects.all()) == [here]


def test_the_admin_shows_the_sheet(player, admin_user):
    pad, host = pad_of(player, hands=1), Client()
    host.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    assert "Ann & Cora 340, Bob & Dev 160" in text(host.get("/admin/pad/pad/"))
    assert "meld 190, 60; tricks 150, 100" in text(host.get(f"/admin/pad/pad/{pad.pk}/change/"))
