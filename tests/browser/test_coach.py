import json

from playwright.sync_api import expect

from games.engine.record import to_record
from games.models import Hand
from tests.browser.playing import DESKTOP, PHONE, axe_violations, look_over, photograph
from tests.factories import game_at
from tests.table_positions import blundered, positions


def test_a_hint_and_the_bid_adviser(new_page, player):
    page = new_page(PHONE, player=player)
    for position, expected in (("play", "Play the"), ("bidding", "to make it")):
        page.goto(game_at(positions()[position], player).get_absolute_url())
        page.get_by_role("button", name="Hint").click()
        expect(page.locator("#sheet[open]")).to_contain_text(expected)
        photograph(page, f"hint-{position}")
        assert not axe_violations(page)
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    photograph(page, "hint-bidding")
    expect(page.locator("#sheet .chart")).to_have_count(4)
    assert set(Hand.objects.values_list("hinted", flat=True)) == {1}


def test_review_then_try_it_again(new_page, player):
    page = new_page(PHONE, player=player)
    page.goto(game_at(blundered(), player).get_absolute_url())
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", name="Worth another look")).to_be_visible(timeout=30_000)
    expect(page.locator("details .advice").first).to_be_hidden()
    look_over(page, "review")
    page.get_by_role("link", name="Try it again").first.click()
    costliest = max(Hand.objects.get().reviews.get().verdicts, key=lambda each: each["cost"])
    page.locator(f'button[value="{costliest["played"]}"]').click()
    expect(page.locator(".answer")).to_contain_text("what you did at the table")
    look_over(page, "retry")
    page.go_back()
    page.locator(f'button[value="{costliest["best"]}"]').click()
    expect(page.get_by_role("heading", name="Right!")).to_be_visible()


def test_replay_by_keys_and_from_a_file(new_page, player, tmp_path):
    page = new_page(player=player)
    page.goto(game_at(positions()["score"], player).get_absolute_url() + "hands/1/replay/?step=8")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".under")).to_contain_text("Step 9 of")
    look_over(page, "replay-own")
    page.get_by_role("link", name="Show all the cards").click()
    expect(page.locator(".hidden-hand")).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".under")).to_contain_text("Step 8 of")
    look_over(page, "replay-face-up")

    saved = tmp_path / "hand.json"
    saved.write_text(json.dumps(to_record(positions()["double-score"]), indent=2), "utf-16")
    page.goto("/replay/")
    page.get_by_label("The file").set_input_files(saved)
    page.get_by_role("button", name="Replay it").click()
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#caption")).to_contain_text("Seat 2 bids 50")
    look_over(page, "replay-double")


def test_the_meld_counter(new_page):
    page = new_page(PHONE)
    page.goto("/meld/")
    # All at once, as quick fingers on a slow line would.
    page.evaluate("for (const rank of 'ATKQJ') document.getElementById(`add-${rank}H`).click()")
    expect(page.locator("#meld-total")).to_have_text("150")
    page.get_by_label("Or type them").fill("a♥️, 10h; KH qh jh\nQ♠ ♦J")
    page.get_by_role("button", name="Count").click()
    expect(page.locator("#meld-total")).to_have_text("190")
    look_over(page, "meld")
    page.locator("#trump-S").check()
    expect(page.locator("#meld-total")).to_have_text("60")
    page.get_by_role("button", name="Take out the jack of diamonds").click()
    expect(page.locator("#meld-total")).to_have_text("20")
    page.reload()
    expect(page.locator("#meld-total")).to_have_text("20")
    page.get_by_role("button", name="Count").click()
    expect(page.locator("#meld-total")).to_be_in_viewport()
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("[name=trump]:checked")).to_have_count(0)


def test_the_meld_counter_keeps_a_tap_made_offline(new_page, complaints):
    page = new_page(PHONE)
    page.goto("/meld/?cards=QS")
    page.context.set_offline(True)
    page.get_by_role("button", name="Add the jack of diamonds").click()
    expect(page.locator("#connection")).to_have_text("Reconnecting…")
    page.context.set_offline(False)
    expect(page.locator("#meld-total")).to_have_text("40", timeout=15_000)
    complaints.clear()  # the browser logs each request that failed


def test_a_review_outlives_a_lost_request(new_page, player, complaints):
    page = new_page(PHONE, player=player)
    page.goto(game_at(blundered(), player).get_absolute_url())
    lost = []

    def lose_the_first(route):
        if route.request.method == "POST" and not lost:
            lost.append(route.abort())
        else:
            route.continue_()

    page.route("**/review/", lose_the_first)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", name="Worth another look")).to_be_visible(timeout=30_000)
    assert lost
    complaints.clear()
