import pytest

from games.engine.options import options_of
from games.engine.record import from_record
from games.engine.rules import PASSING
from games.models import Game
from games.services import dealing
from games.web import preferences
from tests.factories import game_at
from tests.hands import after, dealt, random_rules
from tests.html_pages import held, offered, phase, play_hand, press, soup, text
from tests.table_positions import positions

pytestmark = pytest.mark.django_db
POSITIONS = positions()
OURS = {"rules": "passing", "passing.cards_passed": "3", "passing.lowest_bid": "150"}


def table_text(owner, player, position):
    return text(owner.get(game_at(POSITIONS[position], player).get_absolute_url()))


def test_house_rules_are_remembered_for_their_game_and_shown_everywhere(client):
    client.post("/settings/", OURS)
    table = client.post("/games/new/", {"friends": "on"}).url
    assert options_of(Game.objects.get().rules) == {"cards_passed": 3, "lowest_bid": 150}
    lobby = client.get(table)
    press(client, soup(lobby), "start")
    paths = ("/rules/passing/", table + "rules/", table + "sheets/menu/")
    for page in (lobby, *map(client.get, paths)):
        assert "Cards passed: Three Lowest bid: 150" in text(page)
    assert "passes 3 cards across" in text(client.get("/rules/passing/"))
    assert "Bids start at 250" in text(client.get("/rules/"))
    assert soup(client.get("/settings/")).select(
        "[name='passing.cards_passed'][value='3'][checked]"
    )


def test_a_senseless_combination_is_refused_and_the_form_kept(client):
    wanted = {"partnership.target": "0", "partnership.bidder_out": "true"}
    response = client.post("/settings/", {**wanted, "play": ""})
    assert "Partnership: Bidder out needs a score to reach" in text(response)
    assert soup(response).select(
        "details[open] [name='partnership.bidder_out'][value=true][checked]"
    )
    assert not Game.objects.exists()
    assert preferences.COOKIE not in response.cookies


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.long
def test_a_hand_under_any_rules_through_to_its_pages(owner, player, admin_client, seed):
    game = dealing.start_game(player=player, rules=random_rules(seed), level="normal")
    url = game.get_absolute_url()
    play_hand(owner, url)
    assert from_record(owner.get(url + "hands/1/record.json").json()).rules == game.rules
    for path in ("rules/", "hands/", "hands/1/", "hands/1/replay/?step=99", "sheets/score/"):
        assert owner.get(url + path).status_code == 200
    assert admin_client.get(f"/admin/games/hand/{game.hands.get().pk}/change/").status_code == 200


def test_passing_at_the_table(owner, player):
    url = game_at(POSITIONS["passing-return"], player).get_absolute_url()
    page = soup(owner.get(url))
    assert (phase(page), len(held(page)), len(page.select(".is-new"))) == ("give", 16, 4)
    assert "breaks your run" in text(owner.get(url + "choosing/", {"card": "JH"}))
    assert "exactly 4 cards, not 1" in text(press(owner, page, "give", card=["9C"]))
    assert "throw-in" in offered(soup(press(owner, page, "give", card=["9C", "TC", "AC", "9H"])))


def test_scores_without_the_last_zero(owner, player):
    page = table_text(owner, player, "passing-lead")
    for said in ("Game to 150", "You bid 25 ", "Run 15,", "lose 25.", "you score 25 extra"):
        assert said in page
    assert "against a bid of 25." in table_text(owner, player, "passing-thrown-in")


def test_the_table_explains_a_meld_bid(owner, player):
    url = game_at(POSITIONS["double-bidding"], player).get_absolute_url()
    page = soup(owner.get(url))
    assert [each.text for each in page.select(".signal")] == ["wants trump", "30 meld", "20 meld"]
    assert page.select_one("option").text == "57: 20 meld"
    assert "Marge’s 53 said: “30 meld”" in text(owner.get(url + "sheets/bids/"))


def test_only_a_suit_with_a_marriage_is_offered(owner, player):
    page = soup(owner.get(game_at(POSITIONS["double-trump"], player).get_absolute_url()))
    assert [b["value"] for b in page.select("[name=action]:not([disabled])")] == [
        "trump S",
        "trump H",
    ]


def test_a_redeal_is_the_same_dealers(owner, player):
    game = game_at(after(POSITIONS["five-nines"], "redeal"), player)
    page = soup(owner.get(game.get_absolute_url()))
    assert "You had five nines" in page.text
    press(owner, page, "next")
    assert [hand.dealer for hand in game.hands.all()] == [3, 3]


def test_being_set_unplayed_says_why(owner, player):
    rules = POSITIONS["double-trump"].rules
    hand = after(dealt("KH QH", rules=rules), "bid 400, pass, pass, pass, trump H")
    page = text(owner.get(game_at(hand, player).get_absolute_url()))
    assert "went set without playing" in page
    assert "not reach the bid of 400" in page


FIELDS_WITHOUT_HOUSE_RULES = """
    preset seats sides ranks copies widow lowest_bid bid_step highest_bid dealer_is_stuck
    run royal_marriage marriage aces kings queens jacks pinochle dix only_bidder_melds
    meld_alone_can_win meld_needs_a_trick concessions must_always_beat card_points
    last_trick target match_hands starting_chips
""".split()


@pytest.mark.parametrize("position", ["play", "auction-bury"])
def test_a_game_stored_with_no_house_rules_in_its_fields_continues(owner, player, position):
    game = game_at(POSITIONS[position], player)
    Game.objects.update(stored_rules={f: game.stored_rules[f] for f in FIELDS_WITHOUT_HOUSE_RULES})
    assert Game.objects.get().rules == game.rules
    assert phase(play_hand(owner, game.get_absolute_url())) in ("over", "game-over")


def test_a_bid_out_of_reach_is_called_so(owner, player):
    start = dealt("AH KH", "", "9S 9S JC JC", rules=PASSING)
    hand = after(start, "bid 900, pass, pass, pass, trump H, give 9S 9S JC JC, give 9S 9S JC JC")
    page = text(owner.get(game_at(hand, player).get_absolute_url()))
    assert "You bid 900 can’t make it" in page
    assert f"leave you {650 - hand.meld_of(0)} short" in page
