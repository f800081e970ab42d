"""The score pad at a kitchen table: by its own keys, on two devices, and with no signal."""

import re
import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.engine.rules import AUCTION, CUTTHROAT, PARTNERSHIP
from games.pad import services
from games.pad.models import Line, Pad
from games.pad.views.watching import ROWS_IN_FULL
from tests.browser.geometry import PHONE, TEXT_SIZES, faults_in_every_viewport
from tests.browser.playing import axe_violations
from tests.factories import PlayerFactory
from tests.pads import pad_of

LONG_NAMES = ["Grandma Rose & Uncle Christopher", "Bob & Dev", "Margaret", "Al"]
DOUBLE_TAP_MS = 650


def tap(page, selector):
    """Tap something that may lie where the last tap was, and not as half of a double tap."""
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.locator(selector).first.click()


def keys(page, *figures):
    """Type each figure, and then tap Next."""
    for figure in figures:
        page.keyboard.type(str(figure))
        tap(page, ".keys [data-key=next]")


def up_to_the_tricks(page, bid=250):
    tap(page, "[name=bidder]")
    keys(page, bid)
    tap(page, "[name=trump][value=H]")
    keys(page, 190, 60)


def expect_totals(page, *totals):
    expect(page.locator("[data-total]")).to_have_text([str(total) for total in totals])


@pytest.fixture
def scorer(new_page, player):
    page = new_page(PHONE, player)
    page.goto(pad_of(player).get_absolute_url())
    return page


def test_a_hand_is_tapped_in_across_a_reload_while_a_tablet_watches(new_page, scorer):
    tablet = new_page((768, 954))
    tablet.goto(scorer.url)
    up_to_the_tricks(scorer, bid=330)
    for page in (scorer, tablet):
        expect(page.locator(".now")).to_contain_text("They need 140 in tricks.")
    for digit in "15":
        tap(scorer, f"[data-key='{digit}']")
    scorer.reload()
    expect(scorer.locator("#tricks-0")).to_have_value("15")
    scorer.keyboard.type("150")
    expect(scorer.locator("#tricks-1")).to_have_value("100")
    scorer.wait_for_timeout(DOUBLE_TAP_MS)
    scorer.get_by_role("button", name="Write it", exact=True).dblclick()
    for page in (scorer, tablet):
        expect_totals(page, 340, 160)
    expect(scorer.locator("#bid")).to_have_value("")
    assert Line.objects.count() == 1


def test_a_wrong_figure_is_caught_at_its_step_and_can_be_mended(scorer, complaints):
    tap(scorer, "[name=bidder][value='1']")
    keys(scorer, 255)
    expect(scorer.locator(".alert")).to_contain_text("255 can’t be bid")
    expect(scorer.locator("#bid")).to_have_value("255")
    assert not axe_violations(scorer)
    keys(scorer, 260)
    expect(scorer.locator(".now")).to_contain_text("Bob & Dev bid 260")
    complaints.clear()


def test_hands_written_with_no_signal_are_sent_later_even_after_the_page_is_closed(
    scorer, complaints
):
    context, url = scorer.context, scorer.url
    context.set_offline(True)
    for kept in ("One entry is kept", "2 entries are kept"):
        up_to_the_tricks(scorer)
        keys(scorer, 150)
        expect(scorer.locator("#outbox")).to_contain_text(kept)
    scorer.close()
    context.set_offline(False)
    later = context.new_page()
    later.goto(url)
    expect_totals(later, 680, 320)
    expect(later.locator("#outbox")).to_be_hidden()
    complaints.clear()


def test_two_windows_cannot_overwrite_each_other(new_page, player, scorer, complaints):
    other = new_page(PHONE, player)
    other.goto(scorer.url)
    up_to_the_tricks(other, bid=260)
    up_to_the_tricks(scorer)
    keys(scorer, 150)
    expect_totals(scorer, 340, 160)
    keys(other, 100)
    expect(other.locator(".alert")).to_contain_text("A different entry has just been written")
    expect_totals(other, 340, 160)
    keys(other, "")
    expect_totals(other, 630, 370)
    complaints.clear()


def test_meld_is_tapped_in_through_the_counter(scorer, complaints):
    tap(scorer, "[name=bidder]")
    keys(scorer, 250)
    tap(scorer, "[name=trump][value=H]")
    scorer.context.set_offline(True)
    tap(scorer, "[name=count][value='1']")
    expect(scorer.locator(".alert")).to_contain_text("The counter needs a signal")
    scorer.context.set_offline(False)
    complaints.clear()
    tap(scorer, "[name=count][value='1']")
    for card in ("king of hearts", "queen of hearts"):
        scorer.get_by_role("button", name=card).first.click()
    scorer.get_by_role("button", name="Add it to the pad").click()
    expect(scorer.locator("#meld-1")).to_have_value("40")
    complaints.clear()


def test_the_second_half_of_a_double_tap_presses_nothing(scorer):
    tap(scorer, "[name=bidder]")
    keys(scorer, 250)
    scorer.wait_for_timeout(DOUBLE_TAP_MS)
    scorer.locator("[name=trump]").last.dblclick()
    expect(scorer.locator("#meld-0")).to_be_focused()
    expect(scorer.locator("#meld-0")).to_have_value("")
    scorer.wait_for_timeout(DOUBLE_TAP_MS)
    scorer.locator(".keys [data-key=next]").dblclick()
    expect(scorer.locator("#meld-1")).to_be_focused()


def test_the_box_and_its_keys_are_in_sight_together_on_a_small_phone(new_page, player):
    page = new_page((375, 553), player)
    page.goto(pad_of(player, 1, CUTTHROAT, LONG_NAMES).get_absolute_url())
    tap(page, "[name=bidder]")
    for figure in (300, None, 20, 20, 20, 20, 100):
        if figure is None:
            tap(page, "[name=trump]")
            continue
        for selector in (".is-current", ".keys"):
            expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
        keys(page, figure)


def test_a_hand_kept_with_no_signal_can_be_read_out_after_the_score_is_handed_on(
    scorer, complaints
):
    scorer.context.set_offline(True)
    up_to_the_tricks(scorer)
    keys(scorer, 150)
    expect(scorer.locator("#unsent")).to_contain_text("Ann & Cora, bid 250, Hearts")
    services.take_over(pad=Pad.objects.get(), player=PlayerFactory())
    scorer.context.set_offline(False)
    scorer.reload()
    expect(scorer.locator("#never-sent")).to_contain_text("Bob & Dev: tricks 100")
    scorer.get_by_role("button", name="They have it").click()
    expect(scorer.locator("#never-sent")).to_be_hidden()
    complaints.clear()


@pytest.mark.parametrize("lines", [ROWS_IN_FULL, services.MOST_LINES])
def test_the_fullest_sheets_print_on_one_page(new_page, player, lines):
    pad = pad_of(player, lines, replace(PARTNERSHIP, target=0, match_hands=lines), LONG_NAMES)
    page = new_page(player=player)
    page.goto(pad.get_absolute_url() + "print/")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_every_step_in_every_browser(new_device, live_server, player, text_size):
    device, faults = new_device(text_size), []
    pads = {
        "pairs": pad_of(player, 2),
        "four": pad_of(player, 2, CUTTHROAT, LONG_NAMES),
        "chips": pad_of(player, 1, AUCTION, ["Grandma Rose", "Bob", "Cora"]),
    }

    def press(selector):
        time.sleep(DOUBLE_TAP_MS / 1000)
        device.press(selector)

    for name, pad in pads.items():
        device.sit_down(player, live_server.url + pad.get_absolute_url())
        taps = {
            "bid": ["[name=bidder]", "[data-key='3']", "[data-key='0']", "[data-key='0']"],
            "trump": [".keys [data-key=next]"],
            "meld": ["[name=trump]", "[data-key='8']", "[data-key='0']"],
        }
        for step, selectors in taps.items():
            for selector in selectors:
                press(selector)
            device.wait_for(f"[data-at={step}]")
            faults += faults_in_every_viewport(device, f"pad-{name}-{step}", is_table=False)
        while not device.has("[data-at=tricks]"):
            press(".keys [data-key=next]")
        device.wait_for(".needs:not(:empty)")
        faults += faults_in_every_viewport(device, f"pad-{name}-tricks", is_table=False)
        for selector in ("[data-key='9']", "[data-key='0']"):
            press(selector)
        assert device.run("return document.getElementById('tricks-0').value") == "90"
        device.sit_down(PlayerFactory(), live_server.url + pad.get_absolute_url())
        faults += faults_in_every_viewport(device, f"pad-{name}-watching", is_table=False)
    assert not faults, "\n".join(faults)
