import pytest
from playwright.sync_api import expect

from games.bots.search import warm_up
from games.models import Game, Hand
from tests.browser.playing import (
    CORNER,
    PHONE,
    axe_violations,
    held,
    next_step,
    phase,
    photograph,
    play_until,
    sit_down,
)

# For a test that counts the cards: a forced one could play itself before they were counted.
NO_FORCED_CARDS = "speed=fast&forced=never"


def test_a_whole_game_by_mouse(new_page, no_waiting):
    page = new_page(settings="speed=fast&partnership.target=500&sound=on")
    page.goto("/")
    page.get_by_role("button", name="Play", exact=True).click()
    play_until(page, ["game-over"])
    assert Game.objects.get().is_over
    expect(page.locator(".victory")).to_contain_text("win")
    assert not axe_violations(page)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator("#hand [data-card]")).to_have_count(12)


def test_a_whole_auction_match_on_a_phone(new_page, no_waiting):
    page = new_page(PHONE, settings="speed=fast&auction.match_hands=6", reduced_motion="reduce")
    page.goto("/")
    page.get_by_role("button", name="Three-hand auction").click()
    play_until(page, ["game-over"])
    photograph(page, "auction-game-over")
    standing = Game.objects.get().standing
    assert sum(standing.chips) + standing.kitty == 200


def test_a_hand_by_two_taps(new_page, no_waiting):
    page = sit_down(new_page, "trump", size=PHONE, has_touch=True, is_mobile=True)
    page.get_by_role("button", name="Hearts").tap()
    page.get_by_role("button", name="Continue").tap()
    moves = Hand.objects.get().moves
    for card in ("AS", "AH"):  # tapping another card lifts that one instead
        page.locator(f'button[data-card="{card}"]').tap(position=CORNER)
        expect(page.locator(".lifted")).to_have_attribute("data-card", card)
    expect(page.locator("#prompt")).to_have_text("Tap again to play the ace of hearts.")
    photograph(page, "lifted")
    assert Hand.objects.get().moves == moves
    page.locator(".lifted").tap(position=CORNER)
    expect(page.locator('[data-card="AH"]')).to_have_count(0)

    play_until(page, ["over"], press=lambda card: [card.tap(position=CORNER) for _ in range(2)])
    assert Hand.objects.get().actions[moves] == "play AH"


def test_a_hand_by_keyboard(new_page, no_waiting):
    page = sit_down(new_page, "trump")
    page.keyboard.press("Tab")
    while phase(page) != "over":
        step = next_step(page)
        page.wait_for_function("step => step === document.activeElement", arg=step)
        if phase(page) == "over":
            break
        if len(held(page)) == 6:
            page.keyboard.press("ArrowRight")
            assert page.evaluate("step => step !== document.activeElement", step)
            page.keyboard.press("ArrowLeft")
        page.keyboard.press("Enter")
        step.wait_for_element_state("hidden")
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("against a bid of 300")


def test_the_computers_cards_need_no_request_and_wait_for_an_open_sheet(new_page):
    page, asked = sit_down(new_page, "meld", settings="speed=normal"), []
    page.get_by_role("button", name="Continue").click()
    page.on("request", lambda request: "/follow/" in request.url and asked.append(request))
    page.locator('[data-card="AH"]').click(position=CORNER)
    expect(page.locator(".trick li")).not_to_have_count(0)
    page.get_by_role("link", name="Bids").click()
    page.locator("#sheet[open]").wait_for()
    at = page.locator("#at").input_value()
    page.wait_for_timeout(2000)
    assert page.locator("#at").input_value() == at
    page.keyboard.press("Escape")
    next_step(page)
    expect(page).to_have_title("Your turn · Pinochle")
    expect(page.locator("#announcer")).to_contain_text("Your")
    assert not asked


def test_a_dimmed_card_says_why(new_page):
    page = sit_down(new_page, "play")
    card = page.locator("#hand .dimmed").first
    card.click(position=CORNER)
    expect(page.locator("#prompt")).to_have_text(card.get_attribute("data-why"))


def test_reload_and_back_neither_repeat_nor_lose_a_move(new_page):
    page = sit_down(new_page, "play", settings="speed=slow&forced=never")
    before = held(page)
    step = next_step(page)
    before.remove(step.get_attribute("data-card"))
    step.dblclick(position=CORNER)
    step.wait_for_element_state("hidden")
    page.reload()
    assert sorted(held(page)) == sorted(before)
    page.goto("/rules/")
    page.go_back()
    assert sorted(held(page)) == sorted(before)


def test_a_lost_connection_heals_and_the_move_is_not_lost(new_page, complaints):
    page = sit_down(new_page, "meld", settings=NO_FORCED_CARDS)
    page.get_by_role("button", name="Continue").click()
    count = len(held(page))
    page.context.set_offline(True)
    next_step(page).click(position=CORNER)
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    expect(page.locator("#prompt")).to_contain_text("Playing the")
    lifted = page.locator(".lifted").get_attribute("data-card")
    page.locator("#hand button:not(.lifted, .dimmed)").last.evaluate("card => card.click()")
    expect(page.locator(".lifted")).to_have_attribute("data-card", lifted)
    page.context.set_offline(False)
    expect(page.locator("#hand [data-card]")).to_have_count(count - 1, timeout=15_000)
    expect(page.locator("#connection")).to_be_empty()
    complaints.clear()  # the browser logs each request that failed


def test_burying_follows_the_choice(new_page):
    page = sit_down(new_page, "auction-bury", size=PHONE)
    for card in ("JH", "TC"):
        page.locator(f'[data-card="{card}"]').click(position=CORNER)
    expect(page.locator("#choosing")).to_contain_text("12 points buried, 1 to choose")
    expect(page.locator("#choosing")).to_contain_text("That breaks your run")
    photograph(page, "auction-warned")
    page.get_by_role("button", name="Concede").click()
    photograph(page, "auction-conceding")
    assert not axe_violations(page)
    page.locator("#ask-concede").get_by_role("button", name="Concede").click()
    expect(page.locator("#outcome")).to_contain_text("single bete")


@pytest.mark.parametrize("position", ["meld", "auction-bury"])
def test_without_javascript(new_page, position):
    page = sit_down(new_page, position, java_script_enabled=False)
    if position == "meld":
        page.get_by_role("button", name="Continue").click()
        page.locator('[data-card="AH"]').click(position=CORNER)
    else:
        page.get_by_role("button", name="Concede").click()
        page.get_by_role("button", name="Play on").click()
        for card in ("TC", "KC", "9C"):
            page.locator(f'[data-card="{card}"]').click(position=CORNER)
        page.get_by_role("button", name="Bury").click()
    expect(page.locator("#hand [data-card]")).to_have_count(11 if position == "meld" else 15)


def test_the_menus_settings_take_effect_at_once(new_page):
    page = sit_down(new_page, "play")
    page.get_by_role("link", name="Menu").click()
    for label in ("Slow", "Four"):
        with page.expect_response("**/settings/"):
            page.get_by_label(label).check()
    page.get_by_role("button", name="Close").click()
    for _ in range(2):
        expect(page.locator(".four-colour .table.speed-slow")).to_have_count(1)
        page.reload()


def test_a_card_makes_a_sound_once_sounds_are_on(new_page):
    page = sit_down(new_page, "play", settings="speed=fast&sound=on")
    page.evaluate("""() => { window.tones = 0; OscillatorNode.prototype.start = () => tones++;
        OscillatorNode.prototype.stop = () => {}; }""")
    next_step(page).click(position=CORNER)
    page.wait_for_function("() => tones > 0")


def test_with_large_text_the_page_follows_the_focus(new_page):
    page = sit_down(new_page, "trump", size=(1366, 650), reduced_motion="reduce")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.get_by_role("button", name="Hearts").click()
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#hand :focus")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("scrollY")


def test_a_second_tap_sends_no_second_form(new_page):
    page, sent = new_page(), []
    page.goto("/")
    page.route("**/games/new/", lambda route: sent.append(route))
    page.evaluate("""() => { const play = document.querySelector('.huge');
        for (const wait of [0, 250]) setTimeout(() => play.click(), wait); }""")
    page.wait_for_timeout(1000)
    assert len(sent) == 1
    sent[0].continue_()
    expect(page.locator("#hand [data-card]")).to_have_count(12)


def test_what_waits_for_sharp_carries_on_by_itself(new_page):
    hinted, daily = sit_down(new_page, "play"), new_page()
    moved = sit_down(new_page, "play", settings=NO_FORCED_CARDS)
    Game.objects.filter(pk=Game.objects.latest("pk").pk).update(level="sharp")
    count = len(held(moved))
    daily.goto("/daily/")
    warm_up.warming_up.set()
    try:
        hinted.get_by_role("button", name="Hint").click()
        daily.get_by_role("button", name="Deal me in").click()
        next_step(moved).click(position=CORNER)
        for page in (hinted, daily, moved):
            expect(page.locator("body")).to_contain_text("is getting ready")
    finally:
        warm_up.warming_up.clear()
    expect(hinted.locator("#sheet[open]")).to_contain_text("Play the", timeout=30_000)
    expect(daily.locator("#hand [data-card]")).to_have_count(12, timeout=30_000)
    expect(moved.locator("#hand [data-card]")).to_have_count(count - 1, timeout=30_000)
