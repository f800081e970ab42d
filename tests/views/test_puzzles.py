from dataclasses import asdict, replace

import pytest
from django.test import Client

from games.coach import review
from games.coach.puzzles import shipped, withdrawn
from games.engine.rules import PRESETS
from games.learning import puzzle_choice, ratings
from games.learning.models import MistakeTry, PuzzleRating, PuzzleTry, Rating
from games.models import Review
from games.services import players
from tests.accounts import sign_in, sign_up
from tests.factories import client_of, game_at, table_of
from tests.hands import random_hand, view_on_turn
from tests.html_pages import (
    HTMX,
    cards_drawn,
    downloaded,
    held,
    offered,
    soup,
    text,
    without_tokens,
)
from tests.puzzles import one_of_each, puzzles_of, reviewed, wrong_answer
from tests.table_positions import blundered

pytestmark = pytest.mark.django_db
LEADS = puzzles_of("lead", "partnership")


def answer(client, puzzle, is_right=True):
    action = puzzle.answers[0] if is_right else wrong_answer(puzzle)
    return client.post(f"/puzzles/{puzzle.code}/", {"action": action}, follow=True)


def rating(client):
    return int(soup(client.get("/puzzles/")).select_one(".big-figure").text)


def served(client, **wanted):
    return shipped().get(client.get("/puzzles/next/", wanted).url.split("/")[2])


@pytest.mark.parametrize("puzzle", one_of_each(), ids=lambda each: f"{each.game}-{each.kind}")
def test_a_puzzle_gives_nothing_away_until_it_is_answered(client, puzzle, monkeypatch):
    url, view = f"/puzzles/{puzzle.code}/", view_on_turn(puzzle.hand)
    queries = ["", "?sheet=meld", "?sheet=bids", "?sheet=tricks"]
    pages = [without_tokens(client.get(url + query)) for query in queries]
    page = soup(client.get(url))
    assert set(offered(page)) == set(puzzle.costs)
    assert sorted(held(page)) == sorted(view.cards)
    assert set(cards_drawn(page)) <= {*view.cards, *(play.card for play in view.trick)}
    assert client.get(f"{url}answer/", {"chose": puzzle.answers[0]}).url == url

    costs = dict(zip(reversed(puzzle.costs), puzzle.costs.values(), strict=True))
    other = replace(puzzle, answers=[wrong_answer(puzzle)], costs=costs, reason="?", bid_made={})
    with monkeypatch.context() as patch:
        patch.setitem(shipped(), puzzle.code, other)
        assert [without_tokens(client.get(url + query)) for query in queries] == pages

    shown = soup(answer(client, puzzle))
    assert shown.h1.text == "Right!"
    assert puzzle.reason in shown.text
    assert len(shown.select(".choices tbody tr")) == len(puzzle.costs)
    everyones = sorted(card for cards in puzzle.hand.held for card in cards)
    assert sorted(cards_drawn(shown.select(".board .place"))) == everyones
    assert shown.select_one("#link")["value"] == f"http://testserver{url}"


def test_a_move_that_is_as_good_is_accepted(client):
    puzzle = next(each for each in LEADS if len(each.answers) > 1)
    reply = client.post(f"/puzzles/{puzzle.code}/", {"action": puzzle.answers[1]}, headers=HTMX)
    assert "Right!" in text(client.get(reply["HX-Redirect"]))


def test_only_a_first_try_moves_the_ratings(client):
    puzzle = LEADS[0]
    assert "There was better" in text(answer(client, puzzle, is_right=False))
    lowered, raised = rating(client), PuzzleRating.objects.get().mean
    assert lowered < ratings.NEW_PLAYER.mean
    assert raised > ratings.first_rating(puzzle).mean
    assert "Only your first try counted, and it was wrong" in text(answer(client, puzzle))
    assert (rating(client), PuzzleRating.objects.get().mean) == (lowered, raised)
    answer(client, LEADS[1])
    assert rating(client) > lowered


def test_a_move_that_is_not_on_offer_is_no_try(client):
    reply = client.post(f"/puzzles/{LEADS[0].code}/", {"action": "bid 250"})
    assert "Choose one of the moves" in text(reply)
    assert not PuzzleTry.objects.exists()


def test_a_rating_settles_where_half_the_puzzles_are_solved():
    player = ratings.NEW_PLAYER
    for n in range(60):
        player, _ = ratings.after_a_try(player, Rating(1700, 80), is_right=n % 2 == 0)
    assert abs(player.mean - 1700) < 50
    assert player.deviation < ratings.SETTLED


def test_the_next_puzzle_is_new_and_near_the_players_rating(owner, player):
    answer(owner, LEADS[0])
    level = puzzle_choice.rating_of(player).mean
    near = {LEADS[0].code: level, LEADS[1].code: level + 200}
    PuzzleRating.objects.all().delete()
    PuzzleRating.objects.bulk_create(
        PuzzleRating(puzzle=code, mean=near.get(code, level - 400), deviation=50)
        for code in shipped()
    )
    assert {served(owner).code for _ in range(5)} == {LEADS[1].code}


def test_next_keeps_to_the_game_and_the_kind_asked_for_until_they_run_out(client):
    assert served(client).game == "partnership"
    assert served(client, kind="burying").game == "cutthroat"
    assert served(client, game="double-deck", kind="ending")
    endings = puzzles_of("ending", "double-deck")
    for puzzle in endings[1:]:
        client.post(f"/puzzles/{puzzle.code}/", {"action": puzzle.answers[0]})
    assert served(client) == endings[0]
    answer(client, endings[0])
    assert "tried every one" in text(client.get("/puzzles/next/", follow=True))


def test_tries_merge_as_if_one_player_had_made_them(client):
    phone = Client()
    answer(phone, LEADS[0], is_right=False)
    answer(client, LEADS[0]), answer(client, LEADS[1]), sign_up(client)
    answer(phone, LEADS[2]), sign_in(phone)
    data = downloaded(client)
    tried = [(each["puzzle"], each["is_right"]) for each in data["puzzles"]]
    assert tried == [(LEADS[0].code, False), (LEADS[1].code, True), (LEADS[2].code, True)]
    expected = ratings.NEW_PLAYER
    for puzzle, is_right in zip(LEADS, (False, True, True), strict=False):
        expected, _ = ratings.after_a_try(expected, ratings.first_rating(puzzle), is_right=is_right)
    assert rating(phone) == data["puzzle_rating"] == round(expected.mean)
    client.post("/account/delete/", {"sure": "yes"})
    assert not PuzzleTry.objects.exists()


def test_a_mistake_comes_back_until_it_is_solved(owner, player, stranger):
    reviewed(player)

    def waiting():
        return owner.get("/puzzles/mistakes/").url

    def tried(action):
        return text(owner.post(waiting(), {"action": action}, follow=True))

    trump = waiting()
    assert offered(soup(owner.get(trump))) == ["trump C", "trump D", "trump H", "trump S"]
    assert stranger.get(trump).status_code == 403
    assert "That is what you did at the table. This one will come back." in tried("trump C")
    assert waiting() != trump
    assert "with 1 to go" in tried("play 9H")
    assert waiting() == trump
    assert "the last of your mistakes" in tried("trump S")  # which costs too little to fault
    owner.post(trump, {"action": "trump C"})
    assert waiting() == "/puzzles/"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_mistake_of_any_kind_can_be_tried_again(owner, player, preset):
    ends = (list(random_hand(PRESETS[preset], seed))[-1] for seed in range(50))
    end = next(each for each in ends if each.tricks)
    hand = game_at(end, player).hands.get()
    for number in range(end.rules.seats):  # so that the bidder's decisions are among them
        hand.game.seats.update(player=None)
        hand.game.seats.filter(number=number).update(player=player)
        by_phase = {each[1].phase: each for each in review.decisions(end, number)}
        for index, view, played in by_phase.values():
            moves = [str(move) for move in review._candidates(view) if move != played]
            costs = dict.fromkeys(moves, 30) | {moves[0]: 0, str(played): 50}
            verdict = asdict(review.Verdict(index, str(played), moves[0], 50, True, 0, costs))
            stored = {"verdicts": [verdict], "judged": 1, "decisions": 1}
            hand.reviews.update_or_create(seat=number, defaults=stored)
            url = f"{hand.get_absolute_url()}review/{index}/"
            assert {moves[0], str(played)} <= set(offered(soup(owner.get(url))))
            assert "Right!" in text(owner.post(url, {"action": moves[0]}, follow=True))


def test_a_puzzle_on_bidding_says_which_game_it_is(client):
    for game, title in (("partnership", "Partnership"), ("passing", "Passing cards")):
        page = client.get(f"/puzzles/{puzzles_of('bid', game)[0].code}/")
        assert f"Bid or pass? The game is {title}." in text(page)


def test_mistakes_merge_download_and_go_with_the_player(client, owner, player):
    reviewed(player)
    owner.post(owner.get("/puzzles/mistakes/").url, {"action": "trump H"})
    sign_up(client), sign_in(owner)
    assert "found 1 in your hands" in text(client.get("/puzzles/"))
    data = downloaded(client)
    (kept,), (tried,) = data["games"][0]["reviews"], data["mistakes_tried"]
    assert (tried["review"], tried["index"]) == (kept["id"], kept["verdicts"][0]["index"])
    client.post("/account/delete/", {"sure": "yes"})
    assert Review.objects.count() == MistakeTry.objects.count() == 0


def test_at_a_family_table_a_review_is_its_own_players_and_goes_with_them(family):
    hand = table_of(*family[:2], state=blundered()).hands.get()
    verdicts = reviewed(family[2]).verdicts
    hand.reviews.create(seat=0, verdicts=verdicts, judged=2, decisions=2)
    due = [client_of(each).get("/puzzles/mistakes/").url != "/puzzles/" for each in family[:2]]
    assert due == [True, False]
    players.delete_player(player=family[0])
    assert not hand.reviews.exists()


@pytest.mark.parametrize("page", ["", "answer/?chose=pass"])
def test_the_link_to_a_withdrawn_puzzle_says_so(client, page):
    response = client.get(f"/puzzles/{min(withdrawn())}/{page}", follow=True)
    assert response.redirect_chain[-1][0] == "/puzzles/"
    assert "That puzzle was withdrawn" in response.text
