"""Naming rules and printing them, in a real browser."""

import re

import pytest

from games.engine.options import options_of
from games.engine.rules import PRESETS
from games.models import RuleSet
from games.services import rule_sets
from tests.browser.engines import PRESSED_AT
from tests.browser.geometry import PHONE
from tests.browser.playing import photograph
from tests.hands import random_rules


def test_a_tap_on_other_goes_to_its_box_in_every_browser(new_device, live_server, player):
    device, choice = new_device(16), "[name='partnership.target'][value=own]"
    device.sit_down(player, live_server.url + "/rule-sets/new/")
    device.run("for (const each of document.querySelectorAll('details')) each.open = true")
    x, y = device.run(PRESSED_AT, choice)
    device.click(x + 30, y - 10)  # the word beside the radio button
    assert device.run("return document.activeElement.name") == "partnership.target.own"
    assert device.has(f"{choice}:checked")


def test_the_longest_number_fits_its_box_with_large_text(new_device, live_server, player):
    device, box = new_device(32), "document.getElementsByName('partnership.target.own')[0]"
    device.sit_down(player, live_server.url + "/rule-sets/new/")
    device.run(
        f"{box}.value = '10,000'; {box}.dispatchEvent(new Event('input', {{bubbles: true}}))"
    )
    device.resize(*PHONE)
    assert 0 < device.run(f"return {box}.scrollWidth") <= device.run(f"return {box}.clientWidth")


def test_own_numbers_are_typed_and_named_on_a_phone(new_page, player):
    page = new_page(PHONE, player)
    page.goto("/rule-sets/new/")
    page.get_by_label("What do you call them?").fill("Sunday rules")
    page.check("[name=rules][value=cutthroat]")
    page.locator("summary:visible", has_text="House rules").click()
    page.check("[name='cutthroat.target'][value=own]")
    page.keyboard.type("1,250")
    page.locator("summary:visible", has_text="Meld values").click()
    page.fill("[name='cutthroat.meld.run.1']", "250")
    photograph(page, "own-numbers", full_page=True)
    page.get_by_role("button", name="Save these rules").click()
    page.get_by_role("button", name="Print").wait_for()
    rules = RuleSet.objects.get().rules
    assert (rules.target, options_of(rules)["meld"]["run"][0]) == (1250, 250)


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_any_rules_print_on_one_page(new_page, player, paper):
    page = new_page(player=player)
    for seed in range(3 * len(PRESETS)):
        title = f"{seed} " + "Great-grandmother’s own Sunday rules"
        ours = rule_sets.create(player=player, title=title, rules=random_rules(seed, PRESETS))
        page.goto(ours.get_absolute_url())
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
