"""A hand of every game, played by real clicks on a small phone, in each engine."""

import time

import pytest

from games.models import Game
from tests.browser.geometry import PHONE
from tests.factories import client_of, game_at, table_of
from tests.html_pages import offered, soup, take_turn
from tests.table_positions import positions

pytestmark = pytest.mark.usefixtures("no_waiting")
POSITIONS = positions()
STEPS = (
    "dialog.cover[open] [data-focus]",
    "#table:not(.sending) button[value=pass]",
    "#table:not(.sending) [data-focus]:not(dialog *, .summary *, [data-forced] *)",
)
TICKED = "return [...document.querySelectorAll('#hand .tick')].filter(t => t.offsetWidth).length"


@pytest.fixture
def phone(new_device, live_server):
    device = new_device()
    device.resize(*PHONE)
    device.join = lambda game, player: device.sit_down(
        player, live_server.url + game.get_absolute_url()
    )
    return device


def choose(phone, count):
    for _ in range(count):
        phone.press("#hand input:not(:checked)")
    assert phone.run(TICKED) == count
    phone.press(".my-buttons .primary")
    phone.wait_for("#hand input", present=False)


def play_to_the_score(phone, others=lambda: None):
    deadline = time.monotonic() + 180
    while not phone.has(".summary"):
        assert time.monotonic() < deadline
        if step := next(filter(phone.has, STEPS), None):
            phone.run("document.querySelector(arguments[0]).dataset.pressed = ''", step)
            phone.press(step)
            phone.wait_for("[data-pressed]:not(dialog:not([open]) *)", present=False)
        else:
            others()
            time.sleep(0.02)
    assert Game.objects.latest("pk").hands.get().finished_at


def open_and_close(phone, opener, words):
    phone.press(opener)
    phone.wait_for("#sheet[open]")
    assert words in phone.run("return document.getElementById('sheet').textContent")
    phone.press(".sheet-head button")
    phone.wait_for("#sheet[open]", present=False)


def test_partnership_with_a_hint_and_every_sheet(phone, player):
    phone.join(game_at(POSITIONS["bidding"], player), player)
    open_and_close(phone, ".toolbar button", "to make it")
    play_to_the_score(phone)
    sheets = {"meld": "Marge", "bids": "dealt", "trick": "took it", "score": "Game to 1500"}
    for name, words in (sheets | {"hands": "Floyd", "menu": "Speed of play"}).items():
        open_and_close(phone, f"[href$='/sheets/{name}/']", words)


def test_auction_with_burying_and_conceding(phone, player):
    phone.join(game_at(POSITIONS["auction-bury"], player), player)
    concede = "return document.querySelector('[value=concede][name=action]').offsetWidth"
    assert not phone.run(concede)
    phone.press("[data-opens]")
    phone.press("dialog[open] [data-closes]")
    phone.wait_for("dialog[open]", present=False)
    choose(phone, 3)
    play_to_the_score(phone)

    phone.join(game_at(POSITIONS["auction-bury"], player), player)
    phone.press("[data-opens]")
    phone.press("dialog[open] [name=action]")
    phone.wait_for(".summary")
    assert Game.objects.latest("pk").hands.get().outcome == "single-bete"


@pytest.mark.parametrize(
    ("position", "passed"),
    [("passing-return", 4), ("double-bidding", 0), ("cutthroat-bury", 3), ("two-hand-offers", 0)],
)
def test_the_other_games(phone, player, position, passed):
    phone.join(game_at(POSITIONS[position], player), player)
    if passed:
        choose(phone, passed)
    play_to_the_score(phone)


def test_a_family_table(phone, family):
    game, bob = table_of(*family[:2], state=POSITIONS["bidding"]), client_of(family[1])

    def bobs_turn():
        if offered(page := soup(bob.get(game.get_absolute_url()))) and not page.select(".summary"):
            take_turn(bob, page)

    phone.join(game, family[0])
    open_and_close(phone, "[href$='/sheets/people/']", "Bob")
    play_to_the_score(phone, bobs_turn)
    phone.press("#next")
    phone.wait_for(".awaited")
    take_turn(bob, soup(bob.get(game.get_absolute_url())))
    phone.wait_for("[data-phase=bidding]")
