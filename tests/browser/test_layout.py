"""Every screen, in every engine, viewport and text size."""

import pytest

from games.engine.rules import PRESETS
from games.presenters.table.browser_position import Pause, pause_at
from games.services import rule_sets
from tests.browser.family_tables import family_tables, seated
from tests.browser.geometry import PHONE, TEXT_SIZES, faults_in_every_viewport
from tests.browser.playing import axe_violations, layout_faults, photograph
from tests.factories import PlayerFactory, daily_deal, daily_result, game_at, table_of
from tests.hands import random_hand, random_rules
from tests.pads import pad_of
from tests.puzzles import reviewed
from tests.table_positions import blundered, positions

POSITIONS = positions()
SHEETS = ("meld", "bids", "trick", "score", "hands", "people", "menu")
every_text_size = pytest.mark.parametrize("text_size", TEXT_SIZES)


def faults_at_the_table(device, name):
    """With whatever covers it, and then without."""
    faults = faults_in_every_viewport(device, name)
    if device.has("dialog.cover[open]"):
        device.press("dialog.cover button")
        device.wait_for("dialog.cover[open]", present=False)
        faults += faults_in_every_viewport(device, f"{name}-dismissed")
    return faults


@every_text_size
def test_the_table(new_device, live_server, player, text_size):
    device, faults = new_device(text_size), []
    game_at(POSITIONS["game-over"], player)  # so that none of these is a first game
    device.sit_down(player, live_server.url)
    for name, state in POSITIONS.items():
        device.open(live_server.url + game_at(state, player).get_absolute_url())
        assert device.run("return document.querySelectorAll('[data-played]').length") == len(
            state.trick
        )
        faults += faults_at_the_table(device, name)
    assert not faults, "\n".join(faults)


@every_text_size
def test_a_first_table_and_a_claim(new_device, live_server, text_size):
    device, faults = new_device(text_size), []
    for name in (
        "bidding",
        "auction-bidding",
        "double-bidding",
        "two-hand-lead",
        "game-over",
        "claim",
    ):
        newcomer = PlayerFactory()
        table = game_at(POSITIONS[name], newcomer).get_absolute_url()
        device.sit_down(newcomer, live_server.url + table)
        if name == "claim":
            device.run(
                "htmx.on('htmx:confirm', e => e.target.id == 'follow' && e.preventDefault())"
            )
            device.press("dialog.cover button")
            device.press("[form=shortcut]")
        device.wait_for(".tips, .suggestion, .claim")
        faults += faults_in_every_viewport(device, f"first-{name}")
    assert not faults, "\n".join(faults)


@every_text_size
def test_the_pauses_of_two_hand(new_device, live_server, player, text_size):
    device, faults = new_device(text_size), []
    game = game_at(POSITIONS["two-hand-score"], player)
    hand = game.hands.get()
    paused = {pause_at(hand.replay(n).view(0)): n for n in range(hand.moves)}
    for pause in (Pause.DECLARED, Pause.STOCK_GONE):
        device.sit_down(player, live_server.url + game.get_absolute_url())
        device.run("htmx.on('htmx:confirm', e => e.target.id == 'follow' && e.preventDefault())")
        frame = f"{game.get_absolute_url()}redraw/?at=1.{paused[pause]}p"
        device.run("htmx.ajax('GET', arguments[0], '#stage')", frame)
        device.wait_for(".panel")
        faults += faults_in_every_viewport(device, f"two-hand-{pause}")
    assert not faults, "\n".join(faults)


@every_text_size
def test_family_tables(new_device, live_server, text_size):
    device, faults = new_device(text_size), []
    for name, game, player in family_tables():
        device.sit_down(player, live_server.url + game.get_absolute_url())
        faults += faults_at_the_table(device, name)
    assert not faults, "\n".join(faults)


@every_text_size
def test_sheets_and_questions(new_device, live_server, text_size):
    device, faults = new_device(text_size), []
    openers = {
        "score": [f"[href$='/sheets/{name}/']" for name in SHEETS],
        "auction-score": ["[href$='/sheets/score/']"],
        "cutthroat-score": ["[href$='/sheets/score/']"],
        "auction-bidding": [".toolbar button"],
        "auction-bury": ["[data-opens]"],
    }
    for position, selectors in openers.items():
        game, people = seated(position)
        device.sit_down(people[0], live_server.url + game.get_absolute_url())
        for number, selector in enumerate(selectors):
            device.press(selector)
            device.wait_for("dialog[open]")
            faults += faults_in_every_viewport(device, f"sheet-{position}-{number}")
            device.press("dialog[open] :is(.sheet-head button, [data-closes])")
            device.wait_for("dialog[open]", present=False)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("preset", PRESETS)
def test_positions_from_random_hands_fit_a_small_phone(new_page, player, preset):
    page, faults = new_page((360, 553), player, "forced=never", reduced_motion="reduce"), {}
    for seed in range(12):
        mine = [
            hand for hand in random_hand(PRESETS[preset], seed) if hand.turn == 0 or hand.result
        ]
        for hand in {hand.phase: hand for hand in reversed(mine)}.values():
            page.goto(game_at(hand, player).get_absolute_url())
            if found := layout_faults(page):
                faults[seed, hand.phase.value] = found
                photograph(page, f"random-{preset}-{seed}-{hand.phase}", full_page=True)
    assert not faults


def pages(player):
    """The name and address of each page away from the table, with something on it."""
    daily_result(daily_deal(), player, -270, bid=250)
    game_at(POSITIONS["game-over"], player), game_at(POSITIONS["auction-play"], player)
    table, lobby = game_at(blundered(), player).get_absolute_url(), table_of(player)
    reviewed(player)
    ours = rule_sets.create(player=player, title="Grandpa’s rules", rules=random_rules(3))
    yield "rule-set", ours.get_absolute_url()
    paths = """/ /settings/ /friends/ /rules/ /rules/auction/ /rules/double-deck/ /history/
        /rules/cutthroat/ /rules/two-hand/ /rule-sets/ /rule-sets/new/
        /history/statistics/ /account/ /account/sign-up/ /account/delete/ /replay/ /daily/
        /learn/ /puzzles/ /daily/leaderboard/ /meld/?cards=AH+TH+KH+QH+JH
        rules/ hands/ hands/1/ hands/1/replay/?step=12"""
    for path in paths.split():
        name = path.split("?")[0].strip("/").replace("/", "-") or "home"
        yield (name, path) if path.startswith("/") else (f"game-{name}", table + path)
    for_two = game_at(POSITIONS["two-hand-score"], player).get_absolute_url()
    yield "two-hand-tricks", for_two + "hands/1/"
    yield "two-hand-replay", for_two + "hands/1/replay/?step=30&cards=all"
    won = pad_of(player, hands=5).get_absolute_url()
    yield from {"pad-new": "/pad/", "pad-list": "/history/pads/", "pad-won": won}.items()
    for path in ("lines/1/", "names/", "share/", "print/", "meld/0/0/?cards=QS+JD"):
        yield f"pad-{path.split('/')[0]}", won + path
    yield "lobby", lobby.get_absolute_url()
    yield "latecomer", f"/join/{table_of(PlayerFactory(), state=POSITIONS['bidding']).code}/"


@every_text_size
def test_pages_away_from_the_table(new_device, live_server, player, text_size):
    device, faults = new_device(text_size), []
    device.sit_down(player, live_server.url)
    for name, path in pages(player):
        device.open(live_server.url + path)
        faults += faults_in_every_viewport(device, f"page-{name}", is_table=False)
    assert not faults, "\n".join(faults)


def test_axe_finds_nothing(new_page, player):
    page = new_page(PHONE, player, reduced_motion="reduce")
    tables = [game_at(state, player).get_absolute_url() for state in POSITIONS.values()]
    for path in [*tables, *(path for _, path in pages(player))]:
        page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert not axe_violations(page), path
    page.goto(game_at(POSITIONS["auction-score"], player).get_absolute_url())
    for link in ("Meld", "Bids", "Last trick", "Score", "Menu", "All the cards"):
        page.get_by_role("link", name=link, exact=True).click()
        page.locator("#sheet[open]").wait_for()
        assert not axe_violations(page), link
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("trick.style.height = '40px'", "a played card is"),
        ("hand.style.marginLeft = '200px'", "a card is off the screen"),
        ("hand.style.marginTop = '-80px'", "overlaps hand"),
        ("side.style.cssText = 'flex: 0 0 20px; overflow: hidden'", "cut: 1240"),
        ("hand.style.setProperty('--strip', '30px')", "under 44 px: a card"),
        ("hand.style.height = '600px'", "scrolls down"),
    ],
)
def test_the_rules_notice_a_broken_layout(new_page, player, damage, fault):
    page = new_page(PHONE, player, reduced_motion="reduce")
    page.goto(game_at(POSITIONS["play"], player).get_absolute_url())
    assert not layout_faults(page)
    find = "const [trick, side] = ['.trick', '.side'].map(name => document.querySelector(name))"
    page.evaluate(f"() => {{ {find}; {damage} }}")
    assert fault in " ".join(layout_faults(page))
