import random

from playwright.sync_api import expect

from games import daily_clock
from games.services import shared_deals
from tests.browser.playing import PHONE, layout_faults, look_over, photograph, play_until
from tests.factories import daily_deal, daily_result


def test_from_the_home_page_to_your_name_on_the_leaderboard(new_page, no_waiting):
    deal, rng = shared_deals.daily_deal(daily_clock.today()), random.Random(1)
    daily_deal(daily_clock.today() - 2 * daily_clock.ONE_DAY)
    for _ in range(40):
        daily_result(deal, score=10 * round(rng.gauss(20, 15)), bid=rng.choice([0, 0, 250, 280]))
    page = new_page(
        PHONE, reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"]
    )
    page.goto("/")
    page.get_by_role("link", name="Today’s hand").click()
    look_over(page, "daily")
    page.get_by_role("button", name="Deal me in").click()
    expect(page.locator(".goal")).to_have_text("Daily Deal")
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    play_until(page, ["game-over"])
    photograph(page, "daily-over")
    assert not layout_faults(page)

    page.get_by_role("link", name="See your rank").click()
    look_over(page, "daily-result")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "of 41" in page.evaluate("navigator.clipboard.readText()")

    page.get_by_role("link", name="See the leaderboard").click()
    page.get_by_label("Your name").fill("  Grandma Jo ")
    page.get_by_role("button", name="Change").click()
    expect(page.locator(".leaderboard .mine")).to_contain_text("Grandma Jo (you)")
    expect(page.locator(".leaderboard .mine")).to_be_in_viewport()
    look_over(page, "leaderboard")
    page.get_by_role("link", name="Past days").click()
    look_over(page, "archive")
