"""The score pad at a kitchen table: by its own keys, on two devices, and with no signal."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.engine.rules import AUCTION, CUTTHROAT, PARTNERSHIP
from games.pad import services
from games.pad.models import Line
from games.pad.views.watching import ROWS_IN_FULL
from tests.browser.geometry import PHONE, TEXT_SIZES, faults_in_every_viewport
from tests.browser.playing import axe_violations
from tests.factories import PlayerFactory
from tests.pads import pad_of

LONG_NAMES = ["Grandma Rose & Uncle Christopher", "Bob & Dev", "Margaret", "Al"]


def keys(page, *figures):
    """Tap each figure in, and then Next."""
    for figure in figures:
        for digit in str(figure):
            page.locator(f"[data-key='{digit}']").click()
        page.wait_for_timeout(400)  # or the pad takes it for a double tap
        page.locator(".keys [data-key=next]").click()


def up_to_the_tricks(page, bid=250):
    page.locator("[name=bidder]").first.click()
    keys(page, bid)
    page.locator("[name=trump][value=H]").click()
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
        scorer.locator(f"[data-key='{digit}']").click()
    scorer.reload()
    expect(scorer.locator("#tricks-0")).to_have_value("15")
    scorer.keyboard.type("150")
    expect(scorer.locator("#tricks-1")).to_have_value("100")
    scorer.get_by_role("button", name="Write it", exact=True).dblclick()
    for page in (scorer, tablet):
        expect_totals(page, 340, 160)
    expect(scorer.locator("#bid")).to_have_value("")
    assert Line.objects.count() == 1


def test_a_wrong_figure_is_caught_at_its_step_and_can_be_mended(scorer, complaints):
    scorer.locator("[name=bidder]").last.click()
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


def test_meld_is_tapped_in_through_the_counter(scorer):
    scorer.locator("[name=bidder]").first.click()
    keys(scorer, 250)
    scorer.locator("[name=trump][value=H]").click()
    scorer.locator("[name=count]").last.click()
    for card in ("king of hearts", "queen of hearts"):
        scorer.get_by_role("button", name=card).first.click()
    scorer.get_by_role("button", name="Add it to the pad").click()
    expect(scorer.locator("#meld-1")).to_have_value("40")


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
    for name, pad in pads.items():
        device.sit_down(player, live_server.url + pad.get_absolute_url())
        taps = {
            "bid": ["[name=bidder]", "[data-key='3']", "[data-key='0']", "[data-key='0']"],
            "trump": [".keys [data-key=next]"],
            "meld": ["[name=trump]", "[data-key='8']", "[data-key='0']"],
        }
        for step, selectors in taps.items():
            for selector in selectors:
                device.press(selector)
            device.wait_for(f"[data-at={step}]")
            faults += faults_in_every_viewport(device, f"pad-{name}-{step}", is_table=False)
        while not device.has("[data-at=tricks]"):
            device.press(".keys [data-key=next]")
        device.wait_for(".needs:not(:empty)")
        faults += faults_in_every_viewport(device, f"pad-{name}-tricks", is_table=False)
        for selector in ("[data-key='9']", "[data-key='0']"):
            device.press(selector)
        assert device.run("return document.getElementById('tricks-0').value") == "90"
        device.sit_down(PlayerFactory(), live_server.url + pad.get_absolute_url())
        faults += faults_in_every_viewport(device, f"pad-{name}-watching", is_table=False)
    assert not faults, "\n".join(faults)
