"""What makes a hand brisk, as a finger meets it."""

import pytest
from playwright.sync_api import expect

from games.models import Hand
from games.presenters.table import table_settings
from tests.browser.playing import CORNER, PHONE, held, next_step, photograph, sit_down
from tests.table_positions import before_a_claim, forced

TOUCH = {"size": PHONE, "has_touch": True, "is_mobile": True}


@pytest.fixture
def endless_pauses(monkeypatch):
    monkeypatch.setitem(table_settings.PACE, "fast", (600_000, 600_000))


def at_the_lead(new_page, **options):
    page = sit_down(new_page, "meld", **TOUCH, **options)
    page.get_by_role("button", name="Continue").tap()
    return page


def test_a_forced_card_waits_for_what_is_being_read_and_then_plays_itself(new_page):
    page = sit_down(new_page, forced(), **TOUCH)
    page.wait_for_timeout(1200)
    assert Hand.objects.get().moves == len(forced().actions)
    page.get_by_role("button", name="Continue").tap()
    expect(page.locator('[data-card="AS"]')).to_have_count(0)
    assert Hand.objects.get().actions[len(forced().actions)] == "play AS"


def test_one_tap_plays_once_it_is_chosen_in_the_menu(new_page):
    page = at_the_lead(new_page)
    page.get_by_role("link", name="Menu").tap()
    page.get_by_label("One tap").check()
    page.get_by_label("Trump first").check()
    expect(page.locator("[data-taps=one] [data-card]").first).to_have_attribute("data-card", "AH")
    page.get_by_role("button", name="Close").tap()
    page.locator('[data-card="AH"]').tap(position=CORNER)
    expect(page.locator('[data-card="AH"]')).to_have_count(0)


def test_a_tap_on_the_felt_skips_one_pause(new_page, endless_pauses):
    page = at_the_lead(new_page, settings="speed=fast&taps=one")
    page.locator('[data-card="AH"]').tap(position=CORNER)
    expect(page.locator('[data-card="AH"]')).to_have_count(0)
    for cards in (2, 3, 4):
        page.locator(".middle").tap(position=CORNER)
        expect(page.locator("[data-played]")).to_have_count(cards)


def test_tapping_through_the_pauses_makes_no_bid(new_page, endless_pauses):
    page = sit_down(new_page, "bidding", settings="speed=fast&tips=off", **TOUCH)
    page.clock.set_fixed_time(0)  # so that every tap follows closely on the last
    box = page.get_by_role("button", name="Bid 270").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    expect(page.locator("#prompt")).to_have_text("You bid 270.")
    moves = Hand.objects.get().moves
    for _ in range(6):
        page.touchscreen.tap(*spot)
        page.wait_for_timeout(200)
    assert page.evaluate("at => !!document.elementFromPoint(...at).closest('.panel button')", spot)
    assert Hand.objects.get().moves == moves
    page.clock.set_fixed_time(60)
    page.touchscreen.tap(*spot)
    expect(page.locator(".panel")).to_have_count(0)


def test_a_card_leaves_the_hand_before_the_server_answers_and_returns_if_refused(new_page):
    page, waiting = at_the_lead(new_page, settings="speed=fast&taps=one"), []
    cards = held(page)
    page.route("**/move/*", lambda route: waiting.append(route))
    page.evaluate("""() => { const animate = Element.prototype.animate; window.slid = [];
        Element.prototype.animate = function (...how) {
          slid.push(this.parentElement.dataset.played ? 'out' : 'back');
          return animate.apply(this, how); } }""")
    with page.expect_request("**/move/*"):
        page.locator('[data-card="AH"]').tap(position=CORNER)
    expect(page.locator('.south[data-played="AH"] .card')).to_be_visible()
    expect(page.locator('[data-card="AH"] .card')).to_have_count(0)
    assert page.evaluate("slid") == ["out"]
    waiting[0].continue_(post_data=waiting[0].request.post_data.replace("play%20AH", "pass"))
    expect(page.locator("#prompt.notice")).to_be_visible()
    expect(page.locator('[data-card="AH"] .card')).to_be_visible()
    assert (held(page), page.evaluate("slid")) == (cards, ["out", "back"])
    expect(page.locator("[data-played]")).to_have_count(0)


def test_claiming_and_finishing(new_page):
    page = sit_down(new_page, "claim", **TOUCH)
    page.get_by_role("button", name="Continue").tap()
    page.get_by_role("button", name="The rest are mine").tap()
    expect(page.locator(".summary")).to_contain_text(
        "You claim the last 12 tricks, being sure to win them."
    )

    page = sit_down(new_page, "decided", settings="speed=slow&forced=never", **TOUCH)
    page.get_by_role("button", name="Finish this hand for me").tap()
    expect(page.get_by_role("button", name="Next hand")).to_be_visible()


def test_a_computers_claim_is_shown_before_the_score(new_page):
    page = sit_down(new_page, before_a_claim(), **TOUCH)
    page.get_by_role("button", name="Got it").tap()
    expect(page.locator(".tips")).to_have_count(0)
    page.get_by_role("button", name="Pass").tap()
    page.get_by_role("button", name="Continue").tap()
    expect(page.locator(".claim .card")).to_have_count(12)
    photograph(page, "claimed")
    assert next_step(page).text_content() == "Next hand"
