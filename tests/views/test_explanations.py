"""Where a player could be surprised or misled, the page says what happened."""

from dataclasses import replace

import pytest

from games.engine.options import rules_for
from games.engine.rules import AUCTION, PARTNERSHIP
from games.engine.standing import Standing
from games.models import Game, Review
from games.presenters.hand import summary
from games.presenters.players import Person, Players
from games.presenters.rulebook import Rulebook
from games.services import dealing, moves
from tests.factories import game_at
from tests.hands import after, dealt
from tests.html_pages import soup, text
from tests.table_positions import positions

BIDDER_OUT = rules_for("partnership", {"bidder_out": True})


@pytest.mark.parametrize(
    ("rules", "standing", "said"),
    [
        (BIDDER_OUT, Standing((900, 1770)), "Bob and Dev have reached 1500, but under bidder out"),
        (PARTNERSHIP, Standing((1510, 1600)), "Both sides reached 1500"),
        (PARTNERSHIP, Standing((1510, 900)), ""),
        (AUCTION, Standing((0, 0, 0), (90, -2, 60), 52, 4), "Bob ran out of chips"),
        (AUCTION, Standing((0, 9, 0), (60, 60, 30), 50, 9), "the points decide"),
        (AUCTION, Standing((0, 9, 0), (70, 50, 30), 50, 9), ""),
    ],
)
def test_a_surprising_ending_gets_a_sentence(rules, standing, said):
    hand = replace(positions()["auction-score" if rules.widow else "score"], rules=rules)
    players = Players(rules, tuple(map(Person, ["Ann", "Bob", "Cora", "Dev"])), 0)
    notes = summary.summary(hand.view(0), hand.result, players, standing).notes
    endings = [note for note in notes if "took no trick" not in note]
    assert [said in note for note in endings] == ([True] if said else [])


def test_house_rules_drop_the_last_zero_too():
    options = {"drop_last_zero": True, "lowest_bid": 200, "double_run": 1500, "target": 500}
    book = Rulebook(rules_for("partnership", options))
    listed = dict(book.house_rules)
    assert (book.length, listed["Lowest bid"], listed["Double run"]) == ("game to 50", "20", "150")


def test_the_score_sheet_numbers_only_the_hands_that_count(owner, player):
    game = game_at(after(dealt(rules=AUCTION), "pass, pass, pass"), player)
    second = dealing.deal_next(finished=game.hands.get())
    lost = after(dealt(rules=AUCTION), "bid 300, pass, pass, concede")
    vars(second).update(second.columns(lost.deal))
    second.save()
    moves._store(second, lost)
    sheet = owner.get(game.get_absolute_url() + "sheets/score/")
    assert "Hand 1 of 9" in text(sheet)
    rows = [" ".join(row.get_text(" ").split()) for row in soup(sheet).select("tbody tr")]
    assert (rows[0][:11], rows[1][:10], "+1 chip 0" in rows[1]) == (
        "Not counted",
        "1. You 300",
        True,
    )
    assert soup(owner.get(second.get_absolute_url())).h1.text == "Hand 1"


def test_a_review_shows_every_mistake_that_it_counts(owner, player):
    hand = game_at(positions()["score"], player).hands.get()
    mine = [n for n in range(hand.moves) if hand.replay(n).turn == 0][-5:]
    verdict = {"cost": 20, "flagged": True, "gain": 0, "costs": {}}
    verdicts = [
        verdict | {"index": n, "played": hand.actions[n], "best": hand.actions[n]} for n in mine
    ]
    Review.objects.create(hand=hand, seat=0, verdicts=verdicts, decisions=5, judged=5)
    assert len(soup(owner.get(hand.get_absolute_url() + "review/")).select(".reviewed")) == 5


def test_play_again_follows_only_rules_saved_since_the_game_began(owner, player):
    def again(game):
        owner.post(game.get_absolute_url() + "again/")
        return Game.objects.values_list("preset", "level").latest("pk")

    owner.post("/settings/", {"rules": "passing", "level": "normal", "play": ""})
    game = game_at(positions()["game-over"], player)
    owner.post("/settings/", {"speed": "slow"})
    assert again(game) == ("partnership", "normal")
    owner.post("/settings/", {"rules": "auction", "level": "easy"})
    assert again(game) == ("auction", "easy")


def test_the_rules_page_keeps_the_way_back_to_the_table(owner, player):
    table = game_at(positions()["play"], player).get_absolute_url()
    tab = soup(owner.get(table + "rules/")).find("a", string="Double deck")["href"]
    page = soup(owner.get(table + "rules/" + tab))
    assert page.select_one("[aria-current]").text == "Double deck"
    assert (page.main.a["href"], page.select("form")) == (table, [])


def test_a_home_screen_icon_opens_the_browser_which_has_the_cookies(client):
    assert client.get("/manifest.webmanifest").text.count('"display": "browser"') == 1
