"""Forced cards, claims and "Finish this hand for me"."""

import pytest

from games.engine.options import rules_for
from games.models import Game, Hand, HandPlayed
from games.services import coaching
from games.web import preferences
from tests.factories import client_of, daily_deal, daily_result, game_at, stand_at, table_of
from tests.hands import after, dealt, played_until
from tests.html_pages import HTMX, cards_drawn, frames_after, held, phase, press, soup, text
from tests.table_positions import SURE, before_a_claim, forced, positions


def look(client, game, settings=""):
    client.cookies[preferences.COOKIE] = settings
    return soup(client.get(game.get_absolute_url()))


def plays_itself(page):
    return page.select_one(".mine").get("data-forced")


def shortcut(page):
    button = page.select_one("[form=shortcut]")
    return button and button.text


def take_shortcut(client, page, headers=HTMX):
    return client.post(page.select_one("#shortcut")["action"], headers=headers, follow=True)


@pytest.mark.parametrize(
    ("setting", "alone", "with_family"),
    [("", "AS", None), ("forced=always", "AS", "AS"), ("forced=never", None, None)],
)
def test_the_only_legal_card_plays_itself_by_setting(family, setting, alone, with_family):
    client = client_of(family[0])
    page = look(client, game_at(forced(), family[0]), setting)
    assert plays_itself(page) == alone
    assert ("Your turn" in page.title.text) == (not alone)
    assert page.select_one("button[name=action]")["value"] == "play AS"
    assert plays_itself(look(client, table_of(*family, state=forced()), setting)) == with_family


def test_the_last_card_always_plays_itself(family):
    last = played_until(forced(), lambda hand: hand.turn == 0 and len(hand.held[0]) == 1)
    page = look(client_of(family[0]), table_of(*family, state=last), "forced=never")
    assert plays_itself(page) == last.held[0][0]


@pytest.mark.parametrize("name", ["stuck", "passing-lead", "auction-lead", "meld"])
def test_no_choice_is_made_for_the_player(owner, player, name):
    assert not plays_itself(look(owner, game_at(positions()[name], player)))


def test_a_claim_lays_the_cards_down_and_then_scores(owner, player):
    game = game_at(positions()["claim"], player)
    page = look(owner, game)
    assert shortcut(page) == "The rest are mine"
    laid_down, score = frames_after(owner, take_shortcut(owner, page))
    assert cards_drawn(laid_down.select_one(".claim")) == SURE.split()
    assert not held(laid_down)
    assert (
        "You claim the last 12 tricks, being sure to win them." in score.select_one(".summary").text
    )
    hand = Hand.objects.get()
    assert {move.split()[0] for move in hand.actions[5:]} == {"play"}
    assert hand.replay().taken_by(0) == 250
    assert coaching.review_further(hand=hand, seat=0, steps=0).decisions == 2

    assert phase(soup(take_shortcut(owner, page, headers=None))) in ("over", "game-over")
    assert Hand.objects.get().actions == hand.actions


def test_a_claim_that_cannot_be_proved_is_refused(owner, player):
    game = game_at(positions()["meld"], player)
    assert shortcut(look(owner, game)) is None
    moves = Hand.objects.get().moves
    refused = owner.post(f"{game.get_absolute_url()}claim/?at=1.{moves}")
    assert "The rest aren’t sure to be yours yet." in text(refused)
    assert Hand.objects.get().moves == moves


def test_no_claim_is_offered_in_place_of_the_moon(owner, player):
    rules = rules_for("partnership", {"shooting_the_moon": True})
    lead = after(dealt(SURE, rules=rules), "bid 250, pass, pass, pass, trump H")
    assert shortcut(look(owner, game_at(lead, player))) is None
    assert shortcut(look(owner, game_at(after(lead, "moon"), player))) == "The rest are mine"


def test_a_computer_player_claims_and_shows_its_cards(owner, player):
    page = look(owner, game_at(before_a_claim(), player))
    *_, meld, laid_down, score = frames_after(owner, press(owner, page, "pass", HTMX))
    assert meld.select(".cover")
    assert laid_down.select_one(".claim h2").text == "Cliff: “The rest are mine.”"
    assert cards_drawn(laid_down.select_one(".claim")) == SURE.split()
    assert len(held(laid_down)) == 12
    assert (
        "Cliff claims the last 12 tricks, being sure to win them."
        in score.select_one(".summary").text
    )


def test_everyone_at_a_family_table_sees_a_claim(family):
    game = table_of(*family, state=positions()["claim"])
    ann, bob = map(client_of, family[:2])
    waiting = look(bob, game)
    take_shortcut(ann, look(ann, game))
    shown = soup(bob.get(waiting.select_one("#follow")["hx-get"], headers=HTMX))
    assert shown.select_one(".claim h2").text == "Ann: “The rest are mine.”"
    assert soup(bob.get(shown.select_one("#follow")["hx-get"], headers=HTMX)).select(".summary")


def finish_from_the_menu(client, game):
    menu = soup(client.get(f"{game.get_absolute_url()}sheets/menu/"))
    return client.post(menu.select_one("form[action*='/finish/']")["action"], follow=True)


def test_a_decided_hand_offers_to_finish_and_goes_straight_to_the_score(owner, player):
    page = look(owner, game_at(positions()["decided"], player), "forced=never")
    assert shortcut(page) == "Finish this hand for me"
    (score,) = frames_after(owner, take_shortcut(owner, page))
    assert score.select(".summary")
    assert HandPlayed.objects.values_list("made", "points").get() == (True, None)

    press(owner, score, "next")
    take_shortcut(owner, page)  # from a tab left open
    assert not Hand.objects.get(number=2).handed_over


def test_statistics_and_the_review_leave_out_what_was_handed_over(owner, player):
    game = game_at(positions()["meld"], player)
    assert phase(soup(finish_from_the_menu(owner, game))) == "over"
    hand = Hand.objects.get()
    assert hand.replay().result == played_until(positions()["meld"], level="normal").result
    assert coaching.review_further(hand=hand, seat=0, steps=0).decisions == 3
    assert "Hands 1 1 finished for you" in text(owner.get("/history/statistics/"))
    assert "Bids made 0 of 0" in text(owner.get("/history/statistics/"))
    assert "Best hand –" in text(owner.get("/history/statistics/"))


def test_among_family_the_others_still_play_their_own_cards(family):
    game = table_of(*family[:2], state=positions()["meld"])
    page = soup(finish_from_the_menu(client_of(family[0]), game))
    assert "Your cards are being played for you." in page.select_one("#prompt").text
    bob = client_of(family[1])
    assert look(bob, game).select_one("#plate-0 .absent").text == "computer"
    while phase(page := look(bob, game)) == "play":
        press(bob, page, page.select_one("button[name=action]")["value"])
    points = dict(HandPlayed.objects.values_list("seat__number", "points"))
    assert (points[0], points[1]) == (None, Hand.objects.get().points[1])


def test_a_ranked_try_is_never_finished_for_its_player(owner, player):
    game = Game.objects.get(result=daily_result(daily_deal(), player))
    stand_at(game, positions()["decided"])
    assert shortcut(look(owner, game, "forced=never")) is None
    assert "Finish this" not in text(owner.get(f"{game.get_absolute_url()}sheets/menu/"))
    refused = owner.post(f"{game.get_absolute_url()}finish/?at=1.0")
    assert "yours to play to the end" in text(refused)
    assert not game.hands.get().finished_at


def test_a_bidder_who_may_still_throw_in_cannot_hand_over(owner, player):
    game = game_at(positions()["passing-lead"], player)
    assert "Finish this" not in text(owner.get(f"{game.get_absolute_url()}sheets/menu/"))
    owner.post(f"{game.get_absolute_url()}finish/?at=1.9")
    assert not Hand.objects.get().finished_at


@pytest.mark.parametrize("route", ["claim", "finish"])
def test_neither_is_taken_before_the_cards_are_played(owner, player, route):
    for game in (game_at(positions()["bidding"], player), table_of(player)):
        answer = owner.post(f"{game.get_absolute_url()}{route}/?at=1.3")
        assert soup(answer).select(".notice, .alert")
    assert Hand.objects.values_list("moves", "handed_over").get() == (3, {})
